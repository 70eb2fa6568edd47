import urls from 'virtual:catalogs';
import { type Catalog, speak } from '../core/messages/t';

const catalogs: Record<string, Catalog> = { en: {} };
let wanted = 'en';

/** Changes the language once its catalog is here, unless another was asked for meanwhile. */
export async function loadLocale(locale: string): Promise<void> {
  wanted = locale;
  catalogs[locale] ??= (await (await fetch(urls[locale])).json()) as Catalog;
  if (wanted === locale) speak(locale, catalogs[locale]);
}
