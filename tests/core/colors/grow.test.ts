import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { growRows } from '../../../src/core/search/grow/grow';
import { measured, weaveAlong } from '../../../src/core/search/grow/seeds';
import {
  everyDeck,
  landingPlaces,
  lifted,
  played,
  renamed,
} from '../../../src/core/search/grow/written';
import { searchLazily } from '../../../src/core/search/lazy';
import { verifyRow } from '../../../src/core/search/replay';
import { allDecks } from '../search/decks';

test('walking backward finds just the decks that a move comes from', () => {
  for (const n of range(2, 7)) {
    const decks = everyDeck(n);
    expect(decks).toEqual(allDecks(n).map((deck) => deck.join('')));
    const forward = decks.map((deck) => `${deck} to ${renamed(played(deck, 1))}`);
    const backward = decks.flatMap((deck) =>
      landingPlaces(deck).map((place) => `${lifted(deck, place)} to ${deck}`),
    );
    expect(new Set(backward)).toEqual(new Set(forward));
  }
});

test('woven decks that are scored without measuring are scored right', () => {
  const seeds = new Map();
  for (const deck of everyDeck(6)) for (const size of [1, 2, 3]) weaveAlong(deck, size, seeds);
  expect(seeds.size).toBeGreaterThan(203);
  expect([...seeds.values()]).toEqual([...seeds.keys()].map(measured));
});

test('growing finds the exact rows up to 12 cards, but for one transient', () => {
  const rows = [...growRows(12)];
  expect(rows.filter(verifyRow)).toHaveLength(12);
  for (const row of rows) {
    const exact = searchLazily(row.n).row;
    // The slowest deck of 11 cards has two colors of one card, a mix that is not grown.
    if (row.n === 11) expect(row).toMatchObject({ ...exact, transient: { value: 90 } });
    else expect(row).toEqual(exact);
  }
});
