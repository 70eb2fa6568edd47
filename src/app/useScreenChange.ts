import { type RefObject, useEffect, useRef } from 'react';

/** Scrolls to the top when `screen` changes. If the focus was lost, the ref's element takes it. */
export function useScreenChange(screen: string, returned = false): RefObject<HTMLElement | null> {
  const fallbackFocus = useRef<HTMLElement>(null);
  const last = useRef(screen);
  useEffect(() => {
    if (last.current === screen) return;
    last.current = screen;
    // After Back, the browser scrolls to where the viewer was.
    if (!returned) scrollTo(0, 0);
    if (document.activeElement === document.body)
      fallbackFocus.current?.focus({ preventScroll: true });
  }, [screen, returned]);
  return fallbackFocus;
}
