import { string } from 'valibot';
import urls from 'virtual:catalogs';
import type { Link } from '../core/links/link';
import { firstKnown } from '../core/messages/locales';
import { type Catalog, currentLocale, isRightToLeft, speak } from '../core/messages/t';
import { usesStorage } from '../player/host';
import { storageRecord } from '../ui/storage';
import { createStore, type Store } from '../ui/store';

const savedChoice = storageRecord('deckstep.locale', 1, string());

/** How long the page waits for a catalog before it goes on in the language that it has. */
const PATIENCE_MS = 2000;

const catalogs: Record<string, Catalog> = { en: {} };

const fetchCatalog = async (locale: string): Promise<Catalog> =>
  (catalogs[locale] ??= (await (await fetch(urls[locale])).json()) as Catalog);

export interface PageLanguage {
  /** The language of the page, and one that was wanted but could not be fetched. */
  state: Store<{ locale: string; failed?: string }>;
  /** The link's own language, or else the viewer's choice, or else the browser's. */
  wantedFor: (link: Link) => string;
  /** Whether `load` has nothing to wait for: the page is in this language, or its catalog is overdue. */
  isIn: (locale: string) => boolean;
  /** Resolves once the language has changed, or failed, or is overdue. A late catalog still applies. */
  load: (locale: string) => Promise<void>;
  remember: (locale: string) => void;
}

export function createLanguage(): PageLanguage {
  let wanted = 'en';
  let overdue: string | undefined;
  let chosen: string | undefined;
  speak(wanted, {});
  const state: PageLanguage['state'] = createStore({ locale: wanted });

  async function switchTo(locale: string): Promise<void> {
    const catalog = await fetchCatalog(locale).catch(() => undefined);
    if (wanted !== locale) return;
    if (catalog) speak(locale, catalog);
    overdue = undefined;
    document.documentElement.lang = currentLocale();
    document.documentElement.dir = isRightToLeft() ? 'rtl' : 'ltr';
    state.set({ locale: currentLocale(), failed: catalog ? undefined : locale });
  }

  return {
    state,
    wantedFor: (link) => {
      if (usesStorage(link)) chosen ??= savedChoice.read();
      // boot.js preloads a catalog by the same order.
      return firstKnown([link.display.locale, chosen ?? '', ...navigator.languages]) ?? 'en';
    },
    isIn: (locale) => locale === wanted && [currentLocale(), overdue].includes(locale),
    load: (locale) =>
      new Promise((resolve) => {
        wanted = locale;
        const timer = setTimeout(() => {
          overdue = locale;
          resolve();
        }, PATIENCE_MS);
        void switchTo(locale).then(() => {
          clearTimeout(timer);
          resolve();
        });
      }),
    remember: (locale) => savedChoice.write((chosen = locale)),
  };
}
