import { countOf, type Pattern, placeAfter } from './pattern';

/** The cards written into memory by two ways to keep a queue. Loading the deck is not counted. */
export interface Writes {
  /** Taking the front card moves every other card up a slot, and a card put under is one more. */
  array: bigint;
  /** Taking the front card only moves the head, so the cards put under are all there is. */
  ring: bigint;
}

const triangle = (count: bigint): bigint => (count * (count - 1n)) / 2n;

/** For each of a round's first `moves` moves, counts the discards before it, and adds those up. */
function sumOfDiscards(pattern: Pattern, moves: number): bigint {
  let [sum, discards, left] = [0n, 0n, moves];
  for (const { letter, count } of pattern) {
    const made = BigInt(Math.min(count, left));
    sum += discards * made + (letter === 'D' ? triangle(made) : 0n);
    if (letter === 'D') discards += made;
    left -= Number(made);
  }
  return sum;
}

/** In closed form, since a run can have trillions of steps. */
export function writesAfter(pattern: Pattern, n: number, steps: number): Writes {
  const length = countOf(pattern);
  const [rounds, rest] = [BigInt(Math.floor(steps / length)), steps % length];
  const discards = BigInt(placeAfter(pattern, steps).discards);
  const inEarlierRounds =
    BigInt(countOf(pattern, 'D')) * (triangle(rounds) * BigInt(length) + rounds * BigInt(rest));
  const inOwnRound = rounds * sumOfDiscards(pattern, length) + sumOfDiscards(pattern, rest);
  // A move writes as many cards as the deck had before it, or one fewer if it discards.
  const sizes = BigInt(n) * BigInt(steps) - inEarlierRounds - inOwnRound;
  return { array: sizes - discards, ring: BigInt(steps) - discards };
}

/** In a ring buffer of n slots, from 0: the slot of the front card, and the next slot to fill. */
export const ringEnds = (n: number, step: number, size: number): [head: number, tail: number] => [
  step % n,
  (step + size) % n,
];
