// A language comes in parts, one for each script, so a viewer fetches only what the page can say.
import { type Catalog, currentLocale, speak } from './t';

declare global {
  /** The build has each script add the name of its part here. */
  var messageParts: string[] | undefined;
}

const catalogs: Record<string, Catalog> = {};
const fetched = new Set<string>();
let wanted = 'en';

async function fetchPart(locale: string, part: string): Promise<void> {
  const file = `messages/${locale}-${part}.json`;
  if (fetched.has(file)) return;
  const response = await fetch(new URL(/* @vite-ignore */ file, import.meta.url));
  Object.assign(catalogs[locale], await response.json());
  fetched.add(file);
}

/** Changes the language, once its words are here. If they cannot be fetched, it stays. */
export async function loadLocale(locale: string): Promise<void> {
  wanted = locale;
  catalogs[locale] ??= {};
  const parts = locale === 'en' ? [] : (globalThis.messageParts ?? []);
  try {
    await Promise.all(parts.map((part) => fetchPart(locale, part)));
  } catch (error) {
    if (wanted === locale) wanted = currentLocale();
    throw error;
  }
  if (wanted === locale) speak(locale, catalogs[locale]);
}

/** Code that is loaded on demand, once its messages have come too. */
export async function withMessages<Code>(loading: Promise<Code>): Promise<Code> {
  const code = await loading;
  await loadLocale(wanted);
  return code;
}
