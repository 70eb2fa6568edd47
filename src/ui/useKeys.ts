import { useEffect, useEffectEvent } from 'react';

export type Shortcuts = Record<string, ((key: string) => void) | undefined>;

/** Who hears a key first: a part that is open over the page, then the page, then its lesson. */
const RANKS = ['over', 'page', 'around'] as const;

type Rank = (typeof RANKS)[number];

const listeners = new Set<{ rank: Rank; press: (key: string) => boolean }>();

/** Whether the focus is where a pointer left it, and not where Tab took it. */
let clicked = false;

const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];
const ALONG = [...SIDEWAYS, 'Home', 'End'];

/** Whether the focused control has its own use for a key. One that was clicked has none. */
function isClaimed(key: string, target: Element): boolean {
  if (target.closest('dialog, :popover-open, [data-editor]')) return true;
  if (key === 'Escape') return target.matches('[data-cancels=true]');
  if (target.matches('textarea')) return !key.startsWith('Page');
  // A line has no use for up and down, and an empty one none for any arrow.
  if (target instanceof HTMLInputElement && target.matches('input:not([type])'))
    return !(target.value ? /^(Page|ArrowUp|ArrowDown)/ : /^(Page|Arrow)/).test(key);
  if (clicked) return false;
  if (target.matches('select')) return true;
  if (target.matches('[role=tab]')) return [...ALONG, ' ', 'Enter'].includes(key);
  if (target.matches('[type=range]')) return ALONG.includes(key);
  if (target.matches('[type=radio]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, input, [role=button]')) return [' ', 'Enter'].includes(key);
  if (target.matches('a')) return key === 'Enter';
  return (
    target.matches('[tabindex="0"]') &&
    target.scrollWidth > target.clientWidth &&
    SIDEWAYS.includes(key)
  );
}

function dispatch(event: KeyboardEvent): void {
  const { target, altKey, ctrlKey, metaKey } = event;
  // These keys belong to an input method. Safari marks its last one only by the old code.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === 'Tab') clicked = false;
  // Each Esc closes one thing, however long it is held.
  if (event.key === 'Escape' && event.repeat) return;
  const key = ctrlKey || metaKey ? `Ctrl+${event.key}` : event.key;
  if (altKey || !(target instanceof Element) || isClaimed(key, target)) return;
  const inOrder = RANKS.flatMap((rank) =>
    [...listeners].filter((listener) => listener.rank === rank),
  );
  if (!inOrder.some(({ press }) => press(key))) return;
  event.preventDefault();
  event.stopPropagation();
  // The clicked control would otherwise gain a focus ring, and in Firefox act as Space comes up.
  if (
    clicked &&
    target.matches('button, select, summary, input[type]') &&
    target instanceof HTMLElement
  )
    target.blur();
}

function notePointer(): void {
  clicked = true;
}

/** Page-wide shortcuts, by key, as in `Home` or `Ctrl+z`. `Character` takes any letter or digit. */
export function useKeys(shortcuts: Shortcuts, rank: Rank = 'page'): void {
  const onKey = useEffectEvent((key: string) => {
    const act = shortcuts[/^[\p{L}\d]$/u.test(key) ? 'Character' : key];
    act?.(key);
    return act !== undefined;
  });

  useEffect(() => {
    // Adding these again does nothing. They capture, to take a key before a control's own handler.
    addEventListener('keydown', dispatch, { capture: true });
    addEventListener('pointerdown', notePointer, { capture: true });
    const listener = { rank, press: (key: string) => onKey(key) };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [rank]);
}

/** The keys that clickers send. Up and down are left alone on a page that scrolls. */
export const clickerKeys = (
  back: (() => void) | undefined,
  forward: (() => void) | undefined,
  scrolls = false,
): Shortcuts => ({
  ArrowLeft: back,
  PageUp: back,
  ArrowRight: forward,
  PageDown: forward,
  ...(!scrolls && { ArrowUp: back, ArrowDown: forward }),
});
