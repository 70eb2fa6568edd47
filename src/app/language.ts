import { string } from 'valibot';
import type { Link } from '../core/links/link';
import { loadLocale } from '../core/messages/load';
import { firstKnown } from '../core/messages/locales';
import { currentLocale, isRightToLeft, speak } from '../core/messages/t';
import { usesStorage } from '../player/host';
import { storageRecord } from '../ui/storage';
import { createStore, type Store } from '../ui/store';

const savedChoice = storageRecord('deckstep.locale', 1, string());

export interface PageLanguage {
  /** The language of the page, and one that was wanted but could not be fetched. */
  state: Store<{ locale: string; failed?: string }>;
  /** The link's own language, or else the viewer's choice, or else the browser's. */
  wantedFor: (link: Link) => string;
  /** Whether the page is in a language, and not on its way to another. */
  isIn: (locale: string) => boolean;
  load: (locale: string) => Promise<void>;
  remember: (locale: string) => void;
}

export function createLanguage(): PageLanguage {
  let loading = 'en';
  speak(loading, {});
  const state: PageLanguage['state'] = createStore({ locale: loading });
  let chosen: string | undefined;
  return {
    state,
    wantedFor: (link) => {
      if (usesStorage(link)) chosen ??= savedChoice.read();
      return firstKnown([link.display.locale, chosen ?? '', ...navigator.languages]) ?? 'en';
    },
    isIn: (locale) => locale === loading && locale === currentLocale(),
    async load(locale) {
      loading = locale;
      const failed = await loadLocale(locale).then(
        () => undefined,
        () => locale,
      );
      document.documentElement.lang = currentLocale();
      document.documentElement.dir = isRightToLeft() ? 'rtl' : 'ltr';
      state.set({ locale: currentLocale(), failed });
    },
    remember: (locale) => savedChoice.write((chosen = locale)),
  };
}
