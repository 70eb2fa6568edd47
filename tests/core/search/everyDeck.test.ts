import { expect, test } from 'vitest';
import { measure } from '../../../src/core/puzzles/colors/rules';
import { bell } from '../../../src/core/search/bell';
import { takeCensus } from '../../../src/core/search/census';
import { searchEveryDeck } from '../../../src/core/search/everyDeck';
import { allDecks } from './decks';

// Unpublished: from a separate implementation of the search.
test.each([
  { n: 7, decks: '877', byCycle: { 1: 1, 2: 526, 4: 299, 8: 51 } },
  { n: 10, decks: '115975', byCycle: { 1: 1, 2: 64999, 4: 14875, 8: 27396, 16: 8704 } },
])('counts the decks of $n cards by cycle', ({ n, decks, byCycle }) => {
  const { row, cycle } = takeCensus(n, 1);
  expect(row.decks).toBe(decks);
  expect(Object.fromEntries(cycle.map((tally) => [tally.value, tally.decks]))).toEqual(byCycle);
});

test('counts decks by transient as the ordinary rules do', () => {
  const byTransient = takeCensus(8, 1).transient;
  const transients = allDecks(8).map((deck) => measure(deck, 1000)?.transient ?? NaN);
  expect(byTransient.flatMap(({ value, decks }) => Array(decks).fill(value))).toEqual(
    transients.sort((a, b) => a - b),
  );
});

test('reports the fraction of the decks played', () => {
  const fractions: number[] = [];
  searchEveryDeck(11, 1, (fraction) => fractions.push(fraction));
  expect(fractions.length).toBeGreaterThan(10);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

test('refuses more cards than it has colors for', () => {
  expect(() => searchEveryDeck(17)).toThrow('1 to 16 cards');
});

// OEIS A000110.
test.each([
  [0, 1n],
  [5, 52n],
  [14, 190_899_322n],
  [20, 51_724_158_235_372n],
  [23, 44_152_005_855_084_346n],
])('%i cards make %d decks', (n, decks) => {
  expect(bell(n)).toBe(decks);
});
