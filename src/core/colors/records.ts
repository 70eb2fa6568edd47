import { range } from '../math';
import type { Deck } from './deck';
import { weave } from './layers';
import { earlierRecords } from './search/earlier';
import { publishedRecords } from './search/published';
import type { Measure } from './search/row';

/** The most that a deck of some size can score, a deck that does, and whose result that is. */
export interface SizeRecord {
  value: number;
  deck: Deck;
  source: 'theorem' | 'oeis' | 'search';
}

/** Theorem 2 of docs/cycles.md. */
export const longestCycle = (n: number): number => (n === 2 ? 2 : 2 ** Math.floor((n - 1) / 2));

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

/** Undefined for a transient or a first repeat of more cards than have been searched. */
export function recordFor(measure: Measure, n: number): SizeRecord | undefined {
  if (measure === 'cycle')
    return { value: longestCycle(n), deck: longestCycleDeck(n), source: 'theorem' };
  const published = publishedRecords(n);
  const { value, deck } = (published ?? earlierRecords(n))?.[measure] ?? {};
  if (value === undefined || deck === undefined) return undefined;
  return { value, deck: Array.from(deck), source: published ? 'oeis' : 'search' };
}
