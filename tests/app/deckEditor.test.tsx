import { fireEvent } from '@testing-library/react';
import { expect, test } from 'vitest';
import {
  address,
  all,
  button,
  cards,
  click,
  field,
  isDisabled,
  keys,
  narration,
  one,
  open,
  press,
  result,
  retype,
  slider,
  textsOf,
} from '../support/app';

const DECK = 'Deck, top card first';
const deck = () => field(DECK);
const card = (place) => button(new RegExp(`place ${place}$`));

async function edit(start) {
  await open(start);
  await click('Edit deck');
}

test('the deck is edited by keyboard and by pointer, until it matches the record', async () => {
  await open('colors?step=3');
  button('Edit deck').focus();
  await keys('{Shift>}{Tab}{/Shift}{Tab}');
  await press('Enter');
  await press('ArrowRight', 3);
  await keys('1');
  expect(deck()).toHaveValue('01112');
  expect(result()).toHaveTextContent(/6 transient ?matches the record/);
  await press('Delete');
  await keys('++');
  expect(deck()).toHaveValue('011222');

  await click(card(1));
  await click('Color 3');
  await click('Remove the card');
  await click('Add a card');
  await click('Done');
  await expect.poll(address).toMatch(/deck=111222$/);
  expect(button('Edit deck')).toHaveFocus();
  await press('ArrowRight');
  expect(slider()).toHaveValue('1');
});

test('a deck of words keeps its colors in the editor, and takes a typed word', async () => {
  const paints = () =>
    all('listitem', undefined, one('list', 'Deck')).map((item) =>
      [...item.querySelectorAll('rect')].at(-1).getAttribute('fill'),
    );
  await open('colors?deck=cat,dog,cat,bird');
  const before = paints();
  expect(new Set(before).size).toBe(3);
  await click('Edit deck');
  for (const key of 'dog') await keys(key);
  expect(deck()).toHaveValue('dog,dog,cat,bird');
  expect(paints()).toEqual(before.with(0, before[1]));
});

test('Undo after a record brings back the deck that it replaced', async () => {
  await edit('colors?deck=01201');
  await keys('2');
  expect(deck()).toHaveValue('21201');
  await click(all('button', /^record/)[0]);
  expect(deck()).not.toHaveValue('21201');
  await click('Undo');
  expect(deck()).toHaveValue('21201');
  await click('Undo');
  expect(deck()).toHaveValue('01201');
  expect(isDisabled(button('Undo'))).toBe(true);
});

test('the editor leaves the focus in the deck’s field', async () => {
  await edit('colors');
  await click(card(4));
  await retype(DECK, '0120323');
  expect(deck()).toHaveFocus();
  expect(cards()).toEqual(Array.from('0120323'));
});

test('the editor keeps its keys and its swatches after a click, and undoes each change', async () => {
  await edit('colors');
  await click(card(4));
  await press('End');
  await click('Color 3');
  expect(deck()).toHaveValue('01103');
  expect(textsOf(all('button', /^Color \d/))).toEqual(['0', '1', '2', '3']);
  for (const color of '012') {
    await press('ArrowUp');
    expect(deck()).toHaveValue(`0110${color}`);
  }

  await keys('{Control>}zz{/Control}');
  expect(deck()).toHaveValue('01100');
  await click('Undo');
  await click('Undo');
  expect(deck()).toHaveValue('01102');
  expect(isDisabled(button('Undo'))).toBe(true);
});

test('a challenge is built in the editor, and judged once it is dealt', async () => {
  await open('colors?deck=01222&hide=1&goal=cycle-4');
  expect(button('Done')).toBeVisible();
  await click('Deal');
  await press('End');
  expect(narration().textContent).toBe('This deck has a cycle of 2, not 4.');
  await click('Edit deck');
  await click('2, place 4');
  await click('Color 1');
  await click('Deal');
  await press('End');
  expect(narration().textContent).toBe('A cycle of 4. You did it!');
  expect(button(/Now try/)).toBeVisible();
});

test('one Undo takes back a whole typed deck', async () => {
  await edit('colors?deck=01201');
  await retype(DECK, '0120323');
  await click('Undo');
  expect(deck()).toHaveValue('01201');
  expect(isDisabled(button('Undo'))).toBe(true);
});

test.each([
  ['Caps Lock', 'Z', 'KeyZ', '01201'],
  ['a Ukrainian layout', 'я', 'KeyZ', '01201'],
  ['a German layout', 'z', 'KeyY', '01201'],
  ['the Y of a German layout', 'y', 'KeyZ', '21201'],
])('Ctrl with %s (%s on %s) leaves the deck %s', async (_, key, code, expected) => {
  await edit('colors?deck=01201');
  await keys('2');
  fireEvent.keyDown(document.activeElement, { key, code, ctrlKey: true });
  expect(deck()).toHaveValue(expected);
});
