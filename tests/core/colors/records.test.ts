import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { measureBySkipping } from '../../../src/core/puzzles/colors/skip';
import { EARLIER_SIZES, earlierRecords } from '../../../src/core/search/earlier';
import { longestCycle, longestCycleDeck, recordFor } from '../../../src/core/search/records';
import { replay } from '../../../src/core/search/replay';
import { MEASURES } from '../../../src/core/search/row';
import { grouped } from '../../../src/core/words';
import { playByHand } from './byHand';

test('the theorem gives the terms of OEIS A360360', () => {
  expect(range(1, 14).map(longestCycle).join(' ')).toBe('1 2 2 2 4 4 8 8 16 16 32 32 64 64');
});

test('a deck of each size starts on the longest cycle', () => {
  for (const n of range(1, 104)) {
    const deck = longestCycleDeck(n);
    expect(deck).toHaveLength(n);
    expect(measureBySkipping(deck)).toMatchObject({
      transient: 0n,
      cycle: BigInt(longestCycle(n)),
    });
  }
});

test.each(MEASURES)(
  'each %s record up to 22 cards is what its deck scores in plain play',
  (measure) => {
    for (const n of range(1, 22)) {
      const { value, deck } = recordFor(measure, n);
      expect(deck).toHaveLength(n);
      expect(BigInt(playByHand(deck).measures[measure])).toBe(value);
    }
  },
);

test('records say whose they are', () => {
  expect([14, 15, 22, 23].map((n) => recordFor('transient', n).source)).toEqual([
    'oeis',
    'search',
    'search',
    'conjecture',
  ]);
  expect(recordFor('cycle', 104)).toMatchObject({ value: 2n ** 51n, source: 'theorem' });
});

test.each(EARLIER_SIZES)('the earlier row of %i cards replays, and is the manual’s', (n) => {
  const records = earlierRecords(n);
  for (const measure of MEASURES)
    expect(replay(records[measure].deck)[measure]).toBe(records[measure].value);
  const cells = MEASURES.map((name) => `${grouped(records[name].value)}|\`${records[name].deck}\``);
  expect(readFileSync('docs/search.md', 'utf8').replaceAll(' ', '')).toContain(
    `|${n}|${cells.join('|')}|`,
  );
});
