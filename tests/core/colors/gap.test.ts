import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink } from '../../../src/core/links/readLink';
import { range } from '../../../src/core/math';
import { measurePlainly } from '../../../src/core/puzzles/colors/plain';
import { colors } from '../../../src/core/puzzles/colors/puzzle';
import { mapMeasures } from '../../../src/core/puzzles/colors/rules';
import { frameAt, solve } from '../../../src/core/puzzles/colors/run';
import { allDecks } from '../search/decks';
import { decksUpTo, playByHand } from './byHand';

const runOf = (deck, gap) => solve({ deck: Array.from(deck, String), gap });
const measuresOf = (deck, gap) => mapMeasures(runOf(deck, gap).measures, Number);

/** The longest for 2 to 9 cards, by gap, from a separate program in C++. */
const LONGEST = {
  2: {
    cycle: [2, 3, 4, 6, 15, 18, 21, 27],
    transient: [0, 0, 2, 6, 9, 15, 24, 33],
    firstRepeat: [2, 3, 5, 10, 23, 30, 33, 42],
  },
  3: {
    cycle: [2, 3, 4, 16, 20, 20, 28, 32],
    transient: [0, 0, 0, 3, 13, 20, 24, 36],
    firstRepeat: [2, 3, 4, 17, 33, 40, 52, 57],
  },
  4: {
    cycle: [2, 3, 4, 5, 25, 25, 35, 35],
    transient: [0, 0, 0, 0, 4, 25, 31, 48],
    firstRepeat: [2, 3, 4, 5, 26, 50, 66, 83],
  },
};

test.each([2, 3, 4])('a gap of %i has its known longest runs', (gap) => {
  const bySize = range(2, 9).map((n) => allDecks(n).map((deck) => measuresOf(deck, gap)));
  for (const [name, values] of Object.entries(LONGEST[gap]))
    expect(bySize.map((all) => Math.max(...all.map((one) => one[name])))).toEqual(values);
});

test('the record decks of 10 cards reach their records at a gap of 2', () => {
  expect(measuresOf('0000111223', 2).cycle).toBe(63);
  expect(measuresOf('0122232443', 2).transient).toBe(45);
  expect(measuresOf('0102233332', 2).firstRepeat).toBe(85);
});

test('with a gap of 0, every deck comes to rest', () => {
  expect(new Set(decksUpTo(7).map((deck) => measuresOf(deck, 0).cycle))).toEqual(new Set([1]));
});

test('at any gap, any step has each card where plain play puts it', () => {
  const decks = fc.array(fc.nat(7).map(String), { minLength: 1, maxLength: 24, size: 'max' });
  fc.assert(
    fc.property(decks, fc.nat(4), fc.array(fc.nat(), { minLength: 5 }), (deck, gap, picks) => {
      const run = runOf(deck, gap);
      const { orders, measures } = playByHand(deck, gap);
      expect(mapMeasures(run.measures, Number)).toEqual(measures);
      for (const step of [run.lastStep, ...picks.map((pick) => pick % orders.length)])
        expect([...frameAt(run, step).cards]).toEqual(orders[step]);
    }),
    { seed: 360360, numRuns: 150 },
  );
});

test.each([
  ['012', 0, 'Next, the top 0 has no match, so it stays on top.'],
  ['0102', 0, 'Next, the last 0 is in place 3, so the top card goes in after place 3.'],
  ['0120', 0, 'Next, the last 0 is at the bottom, so the top card goes to the bottom.'],
  ['0123', 2, 'Next, the top 0 has no match, so it goes in after place 3.'],
  ['00123', 3, 'Next, the last 0 is in place 2, so the top card goes in after place 5.'],
  [
    '0102',
    2,
    'Next, the last 0 has fewer than 2 cards after it, so the top card goes to the bottom.',
  ],
  ['0', 4, 'Next, the only card stays where it is.'],
])('the first move of %s at a gap of %i is told as: %s', (deck, gap, sentence) => {
  const run = runOf(deck, gap);
  expect(colors.explain(run, frameAt(run, 0))).toBe(sentence);
  expect(colors.narrate(run, frameAt(run, 0)).next).toBe(sentence);
});

test('another gap takes 32 cards, and refuses 33 with the cause', () => {
  const faultsOf = (cards, gap) => readLink(`colors?deck=${'0'.repeat(cards)}&gap=${gap}`).faults;
  expect([faultsOf(32, 2), faultsOf(33, 1)]).toEqual([[], []]);
  expect(faultsOf(33, 2)).toMatchObject([
    { kind: 'setup', message: expect.stringContaining('at most 32 cards, not 33') },
  ]);
});

// No deck of 32 cards is known to reach the real limit.
test('a deck that has not repeated within the limit is refused with the cause', () => {
  const deck = Array.from('0102233332');
  expect(measurePlainly(deck, 2, 85).ok).toBe(true);
  expect(measurePlainly(deck, 2, 84).error).toContain('has not repeated within 84 moves');
});
