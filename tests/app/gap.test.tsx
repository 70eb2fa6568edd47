import { expect, test } from 'vitest';
import {
  address,
  alert,
  button,
  cards,
  click,
  example,
  field,
  fill,
  has,
  isDisabled,
  open,
  result,
  tab,
  unfold,
  wordsIn,
} from '../support/app';

const DECK = 'Deck, top card first';
const FULL = '0123'.repeat(8);

test('the gap changes the rule, the move and the program', async () => {
  await open('colors?deck=0102345');
  await fill('Gap', '3');
  await expect.poll(address).toBe('colors?deck=0102345&gap=3');
  expect(wordsIn(document.body)).toMatch(/and 3 cards more\..*last \+ 4/);
  await open('colors?deck=0102345&gap=3&step=1');
  expect(cards().join('')).toBe('1023405');
});

test('what is known only for a gap of 1 is absent at another', async () => {
  const known = [/OEIS/, /Layers/, /proved/, /Slowest/, /Longest cycle/, /record \d/];
  await open('colors?deck=0120323&view=layers');
  for (const words of known) expect(wordsIn(document.body)).toMatch(words);
  await open('colors?deck=0120323&view=layers&gap=2');
  for (const words of known) expect(wordsIn(document.body)).not.toMatch(words);
  expect(tab('Every move')).toHaveAttribute('aria-selected', 'true');
  expect(result()).toHaveTextContent(/1 transient ?9 cycle ?10 first repeat/);
});

test.each([
  ['Random', 10],
  ['Shuffled pack', 32],
])('the example %s keeps the gap', async (name, count) => {
  await open('colors?gap=3');
  await example(name);
  expect(field('Gap')).toHaveValue('3');
  expect(cards()).toHaveLength(count);
});

test('a gap that the deck is too large for is refused, and applies once the deck fits', async () => {
  await open(`colors?deck=${FULL}0`);
  await fill('Gap', '2');
  expect(field('Gap')).toHaveAccessibleDescription(/at most 32 cards, not 33/);
  expect(cards()).toHaveLength(33);
  await fill(DECK, FULL);
  await expect.poll(address).toBe(`colors?deck=${FULL}&gap=2`);
});

test('a refused link keeps its deck in the field, and plays it at a gap of 1', async () => {
  await open(`colors?deck=${FULL}0&gap=2`);
  expect(field(DECK)).toHaveValue(`${FULL}0`);
  await fill('Gap', '1');
  expect(cards()).toHaveLength(33);
});

test('the editor says why it adds no 33rd card, and has nothing to undo', async () => {
  await open(`colors?deck=${FULL}&gap=2`);
  await click('Edit deck');
  await click('Add a card');
  expect(alert()).toHaveTextContent('at most 32 cards');
  expect(field(DECK)).toHaveValue(FULL);
  expect(isDisabled(button('Undo'))).toBe(true);
  await click('Remove the card');
  expect(has('alert')).toBe(false);
});

const drafts = () => JSON.parse(localStorage.getItem('deckstep.programs')).data;
const typed = (source) => ({ source, typed: true, replaced: [] });
const storeDrafts = (data) =>
  localStorage.setItem('deckstep.programs', JSON.stringify({ version: 1, data }));

test('each gap has its own draft, which can start from that of another', async () => {
  storeDrafts({ 'colors python': typed('mine') });
  await open('colors?code=1&gap=2');
  expect(wordsIn(document.body)).toContain('Your other programs are kept');
  await click('My program for a gap of 1');
  expect(drafts()['colors python gap=2'].source).toBe('mine');
  await click('The solution');
  expect(drafts()['colors python gap=2'].source).toContain('last + 3');
  expect(drafts()['colors python']).toEqual(typed('mine'));
});

test('a link’s program that is taken to another gap loses no draft there', async () => {
  storeDrafts({ 'colors python gap=2': typed('mine') });
  await open('colors?code=1&program=linked');
  await unfold('Change the set-up');
  await fill('Gap', '2');
  expect(drafts()['colors python gap=2']).toMatchObject({ source: 'linked', replaced: ['mine'] });
  expect(has('button', 'Undo')).toBe(true);
});
