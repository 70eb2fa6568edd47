/** Finds slow decks far past the exact search, and proves nothing: docs/search-method.md. */
import { range } from '../../math';
import { bell } from '../bell';
import { cycleLengthsOf } from '../records';
import { beats, byMeasure, type DeckRecord, type Measure, type SearchRow, writeDeck } from '../row';
import { poolFrom } from './pool';
import { LAYER_SIZES, type Measured, measured, weaveAlong } from './seeds';
import { everyDeck } from './written';

/** A color is written as one digit or letter, and those run out soon after this. */
export const MOST_GROWN = 64;

/** Up to this many cards, every deck is a seed. */
const MOST_IN_FULL = 9;

function seedsFor(n: number, pools: Measured[][]): Measured[] {
  if (n <= MOST_IN_FULL) return everyDeck(n).map(measured);
  const seeds = new Map<string, Measured>();
  for (const size of LAYER_SIZES) {
    for (const { deck } of pools[n - size]) weaveAlong(deck, size, seeds);
  }
  return [...seeds.values()];
}

/** Growing does not look for long cycles. This is the pattern of the exact search's decks. */
function cycleDeck(n: number): string {
  const colorAt = (place: number): number => {
    if (place < 2) return 0;
    if (n % 2 === 0) return Math.floor((place - 1) / 2);
    return place % 2 === 0 ? Math.max(1, place / 2 - 1) : (place + 1) / 2;
  };
  return writeDeck(range(0, n - 1).map(colorAt));
}

const bestOf = (decks: Measured[], measure: Measure): DeckRecord =>
  decks
    .map(({ deck, [measure]: value }) => ({ value, deck }))
    .reduce((best, next) => (beats(next, best) ? next : best));

/** A row for each number of cards from 1 up, since each size grows from those before it. */
export function* growRows(mostCards: number): Generator<SearchRow> {
  const pools: Measured[][] = [[]];
  for (const n of range(1, mostCards)) {
    const seeds = seedsFor(n, pools);
    pools[n] = poolFrom(seeds);
    const decks = [...seeds, ...pools[n], measured(cycleDeck(n))];
    const records = byMeasure((measure) => bestOf(decks, measure));
    yield { n, decks: String(bell(n)), ...records, cycleLengths: cycleLengthsOf(n) };
  }
}
