// The parts of a browser's tab that happy-dom lacks. tests/dom.ts puts them in place.

/** The files that the page has saved, each as `{ name, blob }`. */
export const downloads = [];

const show = history.replaceState.bind(history);
const entries = [];
let current = -1;

/** happy-dom's own `replaceState` drops the entries that Forward leads to. */
export const historyMethods = {
  replaceState(state, _, url) {
    show(state, '', url);
    entries[current] = { state, url: location.href };
  },
  pushState(state, _, url) {
    entries.length = ++current;
    history.replaceState(state, '', url);
  },
  go(steps) {
    current += steps;
    show(entries[current].state, '', entries[current].url);
    dispatchEvent(new PopStateEvent('popstate'));
  },
};

/** Goes to a fragment such as `#/throw`, as when it is pasted into the address bar. */
export function goTo(fragment) {
  if (fragment === location.hash) history.replaceState(null, '');
  else history.pushState(null, '', fragment);
  dispatchEvent(new PopStateEvent('popstate'));
}

export function followLink(click) {
  const fragment = click.target.closest?.('a[href^="#"]')?.getAttribute('href');
  if (fragment) queueMicrotask(() => click.defaultPrevented || goTo(fragment));
}
