import { type RefObject, useEffect, useRef } from 'react';

/** A control that opens another screen goes with the old one. This gives its focus to an element. */
export function useFocusKeeper(screen: string): RefObject<HTMLElement | null> {
  const keeper = useRef<HTMLElement>(null);
  const last = useRef(screen);
  useEffect(() => {
    if (last.current !== screen && document.activeElement === document.body)
      keeper.current?.focus({ preventScroll: true });
    last.current = screen;
  }, [screen]);
  return keeper;
}
