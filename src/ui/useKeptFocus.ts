import { type RefCallback, useCallback } from 'react';

/** For a region with `tabIndex={-1}`: it takes the focus when its focused control is removed. */
export const useKeptFocus = (): RefCallback<HTMLElement> =>
  useCallback((region: HTMLElement) => {
    let focused: Element | undefined;
    region.addEventListener('focusin', () => (focused = document.activeElement ?? undefined));
    const observer = new MutationObserver(() => {
      if (focused?.isConnected === false && document.activeElement === document.body)
        region.focus({ preventScroll: true });
    });
    observer.observe(region, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
