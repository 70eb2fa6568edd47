import { type RefObject, useEffect, useRef } from 'react';

/**
 * Starts a new screen at its top. The control that opened it may have gone with the old one, and
 * then the element with this ref gets its focus.
 */
export function useArrival(screen: string): RefObject<HTMLElement | null> {
  const keeper = useRef<HTMLElement>(null);
  const last = useRef(screen);
  useEffect(() => {
    if (last.current === screen) return;
    last.current = screen;
    scrollTo(0, 0);
    if (document.activeElement === document.body) keeper.current?.focus({ preventScroll: true });
  }, [screen]);
  return keeper;
}
