/**
 * A click can take its own button away, as Present and Delete do. The rest of a double click must
 * not reach whatever takes that place.
 */
export function guardDoubleClicks(): void {
  let first: Element | undefined;
  document.addEventListener(
    'click',
    (event) => {
      if (event.detail > 1 && first?.isConnected === false) {
        event.preventDefault();
        event.stopPropagation();
      } else if (event.target instanceof Element) {
        first = event.target.closest('a, button') ?? undefined;
      }
    },
    { capture: true },
  );
}
