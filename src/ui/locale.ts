// A change of language renders the page again. These hooks keep stored sentences from going stale.
import { createContext, type DependencyList, useContext, useMemo, useState } from 'react';

export const LocaleContext = createContext('en');

/** The page's language. A `memo` component that has sentences calls this, to render again with it. */
export const useLocale = (): string => useContext(LocaleContext);

/** `useMemo` for a value that holds sentences: it is also worked out again in a new language. */
export function useLocalized<T>(compute: () => T, dependencies: DependencyList): T {
  const locale = useLocale();
  // oxlint-disable-next-line react/exhaustive-deps, react/use-memo -- The linter checks the list where this hook is called.
  return useMemo(compute, [...dependencies, locale]);
}

/** `useState` for a temporary message, such as an error. A change of language clears it. */
export function useMessage<T = string>(): [T | undefined, (message?: T) => void] {
  const locale = useLocale();
  const [said, setSaid] = useState<{ locale: string; message?: T }>();
  return [
    said?.locale === locale ? said.message : undefined,
    (message) => setSaid({ locale, message }),
  ];
}
