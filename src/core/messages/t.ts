// Every sentence of the page passes through `t`. See docs/languages.md.
import format, { type CompiledMessage, type FormatValues } from 'icu-minify/format';
import { cached } from './cached.ts';
import { compiled } from './compiled.ts';
import { LOCALES } from './locales.ts';

/** A message to translate later, as in `() => t('Guess')`. At import, no language is set yet. */
export type Text = () => string;

/** Translations, by the `keyOf` their English. */
export type Catalog = Record<string, CompiledMessage | undefined>;

interface LanguageState {
  locale: string;
  catalog: Catalog;
  /** Whether to add invisible bidi marks. The page needs them; files and the command line do not. */
  isolates: boolean;
}

const PLAIN_ENGLISH: LanguageState = { locale: 'en', catalog: {}, isolates: false };
let active = PLAIN_ENGLISH;

export const currentLocale = (): string => active.locale;

export const currentCatalog = (): Catalog => active.catalog;

export const isRightToLeft = (): boolean => LOCALES[active.locale].rtl === true;

export function speak(locale: string, catalog: Catalog): void {
  active = { locale, catalog, isolates: true };
}

/** For file formats, which are the same in every language. */
export function inPlainEnglish<T>(write: () => T): T {
  const before = active;
  active = PLAIN_ENGLISH;
  try {
    return write();
  } finally {
    active = before;
  }
}

/** The blocks of the scripts that run right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

/** Wraps a text in bidi isolates, so that it keeps its place in a right-to-left sentence. */
export const isolated = (text: string, ltr = false): string =>
  active.isolates && (isRightToLeft() || RIGHT_TO_LEFT.test(text))
    ? `${ltr ? '\u2066' : '\u2068'}${text}\u2069`
    : text;

const numberFormat = cached((locale) => new Intl.NumberFormat(`${locale}-u-nu-latn`));
const cardinals = cached((locale) => new Intl.PluralRules(locale));
const ordinals = cached((locale) => new Intl.PluralRules(locale, { type: 'ordinal' }));

/** Groups digits, as in 1,000. A dot becomes a space, since fields refuse 1.000 as ambiguous. */
export const grouped = (value: number | bigint): string =>
  numberFormat(active.locale).format(value).replaceAll('.', '\u202f');

const formatters = {
  getNumberFormat: () => ({ format: grouped }) as Intl.NumberFormat,
  getPluralRules: (_: unknown, options?: Intl.PluralRulesOptions) =>
    (options?.type === 'ordinal' ? ordinals : cardinals)(active.locale),
  getDateTimeFormat: Intl.DateTimeFormat,
};

/** A short hash, so that a catalog need not repeat the English. */
export function keyOf(message: CompiledMessage, context = ''): string {
  let hash = 0;
  for (const character of context + JSON.stringify(message))
    hash = Math.imul(hash ^ character.charCodeAt(0), 16_777_619);
  return (hash >>> 2).toString(36);
}

/** A message in the page's language, as text and whatever its tags are turned into. */
export function formatToParts<Tagged>(
  message: string,
  values: FormatValues<Tagged> = {},
  context?: string,
): (string | Tagged)[] {
  const { locale, catalog } = active;
  const english = compiled(message);
  const chosen = (locale !== 'en' && catalog[keyOf(english, context)]) || english;
  const safe = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'string' ? isolated(value) : value,
  ]);
  const parts = format(chosen, locale, Object.fromEntries(safe), { formatters });
  return Array.isArray(parts) ? parts : [parts];
}

/** A whole message in ICU syntax. `context` tells apart two uses of the same English. */
export const t = (
  message: string,
  values?: Record<string, string | number>,
  context?: string,
): string => formatToParts<never>(message, values, context).join('');
