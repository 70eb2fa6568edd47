/** The page's languages, each in its own name. All but English have a file in `locales`. */
export const LOCALES: Record<string, { name: string; rtl?: boolean }> = {
  en: { name: 'English' },
  es: { name: 'Español' },
  pt: { name: 'Português' },
  uk: { name: 'Українська' },
  ko: { name: '한국어' },
  zh: { name: '简体中文' },
  ar: { name: 'العربية', rtl: true },
};

/** The first of some wishes that the page can meet. `pt-BR` and `pt_br` are both met by `pt`. */
export const firstKnown = (tags: readonly string[]): string | undefined =>
  tags
    .map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0])
    .find((code) => Object.hasOwn(LOCALES, code));
