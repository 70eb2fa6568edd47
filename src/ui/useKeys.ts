import { useEffect, useEffectEvent } from 'react';

export type Shortcuts = Record<string, (() => void) | undefined>;

const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];

/** Whether the focused control has its own use for a key. */
function isClaimed({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest('dialog')) return true;
  if (key === 'Escape') return false;
  if (target.matches('textarea, select')) return true;
  if (target.matches('button, summary, [type=checkbox]')) return key === ' ';
  if (target.matches('[type=range]')) return [...SIDEWAYS, 'Home', 'End'].includes(key);
  if (target.matches('input')) return !key.startsWith('Page');
  return target.tabIndex === 0 && target.scrollWidth > target.clientWidth && SIDEWAYS.includes(key);
}

/** Page-wide shortcuts. Those that are `first` hear a key before the others, and keep it. */
export function useKeys(shortcuts: Shortcuts, { first = false } = {}): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const act = shortcuts[event.key];
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!act || modified || event.defaultPrevented || isClaimed(event)) return;
    event.preventDefault();
    act();
  });

  useEffect(() => {
    const listening = new AbortController();
    // An event bubbles through the document on its way to the window.
    const target: GlobalEventHandlers = first ? document : window;
    target.addEventListener('keydown', (event) => press(event), { signal: listening.signal });
    return () => listening.abort();
  }, [first]);
}
