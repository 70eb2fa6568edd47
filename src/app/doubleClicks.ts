const TOGGLES = '[aria-pressed], [data-toggle], label:has([type=checkbox])';

/**
 * Ignores the second click of a double click if it would undo the first (on a toggle), or hit
 * something new: a dialog that the first click opened, or whatever replaced the clicked button.
 */
export function guardDoubleClicks(): void {
  let first: Element | null = null;
  let clicks = 0;

  function isStray(target: Element): boolean {
    if (clicks < 2 || !first) return false;
    if (first.contains(target)) return first.matches(TOGGLES);
    const isGone = first.getClientRects().length === 0;
    return isGone || target.closest('dialog')?.contains(first) === false;
  }

  function filter(event: Event): void {
    if (!(event.target instanceof Element)) return;
    if (isStray(event.target)) {
      event.preventDefault();
      event.stopPropagation();
    } else first = event.target.closest('a, button, label');
    if (event.type === 'click') clicks = 0;
  }

  const early = { capture: true };
  document.addEventListener('mousedown', ({ detail }) => (clicks = detail), early);
  // Two clicks with a key between them are no double click, however quick they are.
  document.addEventListener('keydown', () => (first = null), early);
  document.addEventListener('click', filter, early);
  // A press beside a dialog closes it before there is a click.
  document.addEventListener('cancel', filter, early);
}
