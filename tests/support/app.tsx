// Drives the whole app in happy-dom, by roles and names. Each action waits until the page has
// settled, so a plain `expect` can follow it. For what comes later, use `expect.poll`.
import { act, cleanup, configure, queryAllByRole, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished, vi } from 'vitest';
import { App } from '../../src/app/App';
import { createRouter } from '../../src/app/router';
import { downloads, goTo } from './tab';
import { running } from './workers';

// Printing the whole page into each error is slow.
configure({ getElementError: (message) => new Error(message.slice(0, 1_000)) });

/** Stands in for computed styles, which are slow here. A menu's items count as shown. */
const HIDDEN = '[hidden], [aria-hidden=true], details:not([open]) > :not(summary)';

/** Every element with a role, and with a name if one is given as a whole string or a pattern. */
export const all = (role, name, scope = document.body) =>
  queryAllByRole(scope, role, { name, hidden: true }).filter((found) => !found.closest(HIDDEN));

/** The only such element. An open dialog is searched first, as it covers the page. */
export function one(role, name, scope) {
  const dialog = !scope && document.querySelector('dialog[open]');
  const inDialog = dialog ? all(role, name, dialog) : [];
  const found = inDialog.length > 0 ? inDialog : all(role, name, scope);
  if (found.length !== 1) throw new Error(`Found ${found.length} of ${role} ${name ?? ''}`);
  return found[0];
}

export const has = (role, name) => all(role, name).length > 0;
export const button = (name) => one('button', name);
export const field = (name) => one('textbox', name);
export const link = (name) => one('link', name);
export const tab = (name) => one('tab', name);
export const checkbox = (name) => one('checkbox', name);
export const radio = (name) => one('radio', name);
export const select = (name) => one('combobox', name);
export const status = (name) => one('status', name);
export const alert = () => one('alert');
export const dialog = () => one('dialog');
export const main = () => one('main');
export const slider = () => one('slider', 'Step');
export const narration = () => status('Narration');
export const result = () => one('region', 'Result');
export const textsOf = (elements) => elements.map(({ textContent }) => textContent);
/** The texts of a list's items, such as `['2', '3']`. */
export const cards = (name = 'Deck') => textsOf(all('listitem', undefined, one('list', name)));
/** The rows of a table's body. */
export const rows = (name) => [...one('table', name).querySelectorAll('tbody tr')];
/** Guess's findings, a column each, such as `['6 4 ✓']` for a right guess at 6 cards. */
export function findings() {
  const lines = rows('Findings').map((row) => [...row.querySelectorAll('td')]);
  const columns = lines[0].map((_, at) => lines.map((cells) => cells[at]));
  return columns
    .filter((cells) => /\d/.test(cells.at(-1).textContent))
    .map(
      (cells) =>
        textsOf(cells).join(' ') + (cells.some((cell) => cell.querySelector('svg')) ? ' ✓' : ''),
    );
}
/** The link in the address bar, as `open` takes it. The app writes it late, so poll for it. */
export const address = () => location.hash.slice(2);
export const clipboard = () => navigator.clipboard.readText();

/** The file that was saved last. */
export const saved = async () => ({
  name: downloads.at(-1).name,
  text: await downloads.at(-1).blob.text(),
});

/** Aborted when the app is closed. */
let life;

/** Waits for lazy parts and workers, and for React to draw what they bring. */
export async function settled() {
  const isBusy = () => running.size > 0 || document.body.textContent.includes('Loading…');
  const begun = life;
  do {
    await act(() => vi.dynamicImportSettled());
    // A test that has timed out must not go on in the next one's page.
    begun?.signal.throwIfAborted();
  } while (isBusy());
}

/** Testing Library's user, for what the actions below leave out. It does not wait for the page. */
export let user;

function close() {
  dispatchEvent(new Event('pagehide'));
  cleanup();
  life?.abort();
  life = undefined;
}

async function mount() {
  life = new AbortController();
  const router = createRouter(life.signal);
  await router.ready;
  render(<App router={router} />);
  await settled();
}

/** Opens a link such as `throw?n=7`. A second link in one test is pasted into the same tab. */
export async function open(target) {
  if (life) {
    act(() => goTo(`#/${target}`));
    return settled();
  }
  onTestFinished(() => {
    life?.abort();
    life = undefined;
  });
  user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });
  history.pushState(null, '', `/#/${target}`);
  await mount();
}

/** Starts the app again, so that only the address and the storage are left. */
export async function reload() {
  close();
  await mount();
}

/** Opens a link as someone else would: in a new tab, with nothing stored. */
export async function openElsewhere(target) {
  close();
  localStorage.clear();
  sessionStorage.clear();
  history.pushState(null, '', `/#/${target}`);
  await mount();
}

const action =
  (perform) =>
  async (...details) => {
    await perform(...details);
    await settled();
  };

/** An action takes an element, or the name of one with the usual role. */
const found = (find, target) => (target instanceof Element ? target : find(target));

/** The app's buttons keep the focus while disabled, so `toBeDisabled` does not know of it. */
export const isDisabled = (control) => control.matches(':disabled, [aria-disabled=true]');

/** Waits for the control to be there and enabled, as it may not be while the stage catches up. */
export const click = action(async (target) => {
  let control;
  await expect.poll(() => isDisabled((control = found(button, target)))).toBe(false);
  await user.click(control);
});

/** Types key by key where the focus is, as in `keys('12{Enter}')`. */
export const keys = action((text) => user.keyboard(text));

export async function press(key, times = 1) {
  for (let count = 0; count < times; count++) await keys(`{${key}}`);
}

async function selectAll(target) {
  const input = found(field, target);
  await user.click(input);
  input.select();
}

/** Replaces a field's text in one change, as a paste does. */
export const fill = action(async (target, text) => {
  await selectAll(target);
  await (text ? user.paste(text) : user.keyboard('{Delete}'));
});

/** Replaces a field's text key by key. */
export async function retype(target, text) {
  await selectAll(target);
  for (const key of text) await keys(key);
}

/** Chooses an option by its value or its text. */
export const choose = action((target, option) => user.selectOptions(found(select, target), option));

export const unfold = (name) => click(screen.getByText(name));

const fromMenu = (menu) => async (name) => {
  const opener = button(menu);
  await click(opener);
  await click(one('button', name, document.getElementById(opener.getAttribute('popovertarget'))));
};
export const teach = fromMenu('Teach');
export const example = fromMenu('Examples');

/** Opens Share with all its fields unfolded. */
export async function share() {
  await click('Share');
  await unfold('Where Deckstep is hosted');
}

export const back = action(() => history.go(-1));
export const forward = action(() => history.go(1));

/** All that a part of the page says to the eye or to a screen reader. */
export function wordsIn(part) {
  const words = (node) =>
    node instanceof Element
      ? [
          node.getAttribute('aria-label'),
          node.getAttribute('data-arrow') === 'move' ? 'move-arrow' : '',
          ...[...node.childNodes].flatMap(words),
        ]
      : [node.data];
  return words(part).join(' ').replaceAll(/\s+/g, ' ');
}
