import { useEffect, useEffectEvent } from 'react';

export type Shortcuts = Record<string, ((key: string) => void) | undefined>;

/** Who gets a key first: a panel open over the page, then the page, then its lesson. */
const PRIORITIES = ['overlay', 'page', 'lesson'] as const;

type Priority = (typeof PRIORITIES)[number];

const listeners = new Set<{ priority: Priority; press: (key: string) => boolean }>();

/** Whether the focus was last moved by a pointer, and not by Tab. */
let clicked = false;

const SIDEWAYS = ['ArrowLeft', 'ArrowRight'];
const SLIDER_KEYS = [...SIDEWAYS, 'Home', 'End'];

/** Whether the focused control has its own use for a key. One that was clicked has none. */
function isClaimed(key: string, target: Element): boolean {
  if (target.closest('dialog, :popover-open, [data-editor]')) return true;
  if (key === 'Escape') return target.matches('[data-cancels=true]');
  if (target.matches('textarea')) return !key.startsWith('Page');
  // A one-line field does not need Up and Down, and an empty one needs no arrow key.
  if (target instanceof HTMLInputElement && target.matches('input:not([type])'))
    return !(target.value ? /^(Page|ArrowUp|ArrowDown)/ : /^(Page|Arrow)/).test(key);
  if (clicked) return false;
  if (target.matches('select')) return !key.startsWith('Ctrl+');
  if (target.matches('[role=tab]')) return [...SLIDER_KEYS, ' ', 'Enter'].includes(key);
  if (target.matches('[type=range]')) return SLIDER_KEYS.includes(key);
  if (target.matches('[type=radio]')) return key.startsWith('Arrow');
  if (target.matches('button, summary, input, [role=button]')) return [' ', 'Enter'].includes(key);
  if (target.matches('a')) return key === 'Enter';
  return (
    target.matches('[tabindex="0"]') &&
    target.scrollWidth > target.clientWidth &&
    SIDEWAYS.includes(key)
  );
}

/**
 * Names a key that is pressed with Ctrl or ⌘, as in `Ctrl+z` or `Ctrl+Shift+z`. A letter of another
 * alphabet, such as the Ukrainian я, counts as the Latin letter at its place on the keyboard.
 */
function chordOf({ key, code, shiftKey }: KeyboardEvent): string {
  const letter = /^[ -~]+$/.test(key) ? key : code.replace('Key', '');
  return `Ctrl+${shiftKey ? 'Shift+' : ''}${letter.toLowerCase()}`;
}

function dispatch(event: KeyboardEvent): void {
  const { target, altKey, ctrlKey, metaKey } = event;
  // These keys belong to an input method. Safari marks the last one only by keyCode 229.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === 'Tab') clicked = false;
  // Each Esc closes one thing, however long it is held.
  if (event.key === 'Escape' && event.repeat) return;
  const key = ctrlKey || metaKey ? chordOf(event) : event.key;
  if (altKey || !(target instanceof Element) || isClaimed(key, target)) return;
  const inOrder = PRIORITIES.flatMap((priority) =>
    [...listeners].filter((listener) => listener.priority === priority),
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
export function useKeys(shortcuts: Shortcuts, priority: Priority = 'page'): void {
  const onKey = useEffectEvent((key: string) => {
    const act = shortcuts[/^[\p{L}\d]$/u.test(key) ? 'Character' : key];
    act?.(key);
    return act !== undefined;
  });

  useEffect(() => {
    // Adding these again does nothing. They capture, to take a key before a control's own handler.
    addEventListener('keydown', dispatch, { capture: true });
    addEventListener('pointerdown', notePointer, { capture: true });
    const listener = { priority, press: (key: string) => onKey(key) };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [priority]);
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
