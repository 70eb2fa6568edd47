/**
 * The slowest decks known past the exact search, and the formula that they follow. That no deck is
 * slower is a conjecture: see docs/search.md.
 */
import { range } from '../math';
import { type Deck, DECK_LIMIT } from '../puzzles/colors/deck';
import { EARLIER_SIZES } from './earlier';

export const LAST_EXACT = Math.max(...EARLIER_SIZES);
export const BEST_KNOWN_SIZES = range(LAST_EXACT + 1, DECK_LIMIT);

/** `deckstep search --method grow` finds the formula's values up to here, and then falls short. */
export const GROWN_UP_TO = 53;

export const FORMULA_FROM = 18;

/** What the formula adds after doubling, by the last digit of n. */
export const ADDED = [10, 18, 12, 22, 14, 26, 4, 30, 10, 12];

/** A deck for each size from 18 to 27. */
export const FIRST_DECKS = [
  '012322134567548768',
  '0122332134567548768',
  '01231143245678659879',
  '011123433245678659879',
  '012341154325678976a98a',
  '0111234225435678976a98a',
  '01112345326546789a87ba9b',
  '011123452265436789a87ba9b',
  '011102345643765789ab98cbac',
  '0122112345643765789ab98cbac',
];

/** Ten more cards for the bottom of a deck, in five new colors. */
export const BLOCK = 'ABCDBAEDCE';

function transientOf(n: number): bigint {
  if (n < FORMULA_FROM) return n === 16 ? 512n : 890n;
  return 2n * transientOf(n - 2) + BigInt(ADDED[n % 10]);
}

/** The conjectured records, for 18 cards or more. */
export function formula(n: number): { transient: bigint; firstRepeat: bigint } {
  const transient = transientOf(n);
  return { transient, firstRepeat: transient + 2n ** BigInt(Math.floor(n / 2) - 1) };
}

/** A deck of 18 cards or more that reaches the formula in both measures. */
export function bestKnownDeck(n: number): Deck {
  const blocks = Math.floor((n - FORMULA_FROM) / BLOCK.length);
  const cards = [
    ...Array.from(FIRST_DECKS[(n - FORMULA_FROM) % BLOCK.length]),
    ...range(1, blocks).flatMap((block) => Array.from(BLOCK, (color) => color + block)),
  ];
  // Colors are named as in the search's rows, unless there are too many for digits and letters.
  const colors = [...new Set(cards)];
  return cards.map((color) => colors.indexOf(color).toString(colors.length > 36 ? 10 : 36));
}
