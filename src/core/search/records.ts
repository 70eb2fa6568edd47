import { range } from '../math';
import type { Deck } from '../puzzles/colors/deck';
import { weave } from '../puzzles/colors/layers';
import { bestKnownDeck, formula } from './bestKnown';
import { earlierRecords } from './earlier';
import { publishedRecords } from './published';
import type { Measure } from './row';

/** The highest known value for one deck size, a deck that reaches it, and how it is known. */
export interface SizeRecord {
  value: bigint;
  deck: Deck;
  source: 'theorem' | 'oeis' | 'search' | 'conjecture';
}

/** Theorem 2 of docs/cycles.md. */
export const longestCycle = (n: number): number => (n === 2 ? 2 : 2 ** Math.floor((n - 1) / 2));

/** Every power of 2 up to the longest occurs, since cards below a smaller deck's base stay still. */
export const cycleLengthsOf = (n: number): number[] =>
  range(0, Math.log2(longestCycle(n))).map((power) => 2 ** power);

/** A deck of n cards on a longest cycle: two colors that swap, under layers of two cards or one. */
export function longestCycleDeck(n: number): Deck {
  if (n < 4) return Array.from('011'.slice(0, n));
  const woven = range(2, Math.ceil(n / 2) - 1).reduce<Deck>(
    (deck, color) => weave(deck, String(color), Math.min(2, n - deck.length)),
    ['0', '1', '0', '1'],
  );
  const byAppearance = [...new Set(woven)];
  return woven.map((color) => String(byAppearance.indexOf(color)));
}

export function recordFor(measure: Measure, n: number): SizeRecord {
  if (measure === 'cycle')
    return { value: BigInt(longestCycle(n)), deck: longestCycleDeck(n), source: 'theorem' };
  const published = publishedRecords(n);
  const { value, deck } = (published ?? earlierRecords(n))?.[measure] ?? {};
  if (value === undefined || deck === undefined)
    return { value: formula(n)[measure], deck: bestKnownDeck(n), source: 'conjecture' };
  return { value: BigInt(value), deck: Array.from(deck), source: published ? 'oeis' : 'search' };
}
