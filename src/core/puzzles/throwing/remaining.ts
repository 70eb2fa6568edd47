import { countOf, formatPattern, type Pattern, stepOfMove } from './pattern';

/** Takes a card's place after some moves to its place before them. Places count from 0. */
type StepBack = (place: number) => number;

/**
 * The remaining card of 1 to n, without dealing: it shrinks the deck a whole pass at a time,
 * then follows the last card back to where it began.
 */
export function remainingCard(pattern: Pattern, n: number): number {
  const [length, unders] = [countOf(pattern), countOf(pattern, 'U')];
  const undos: StepBack[] = [];
  let size = n;

  while (size > length) {
    const rounds = Math.floor((size - 1) / length);
    const untouched = size - rounds * length;
    undos.push((place) =>
      place < untouched
        ? place + rounds * length
        : stepOfMove(pattern, 'U', place - untouched + 1) - 1,
    );
    size = untouched + rounds * unders;
  }

  // The deck is now shorter than a round, so it goes a group at a time.
  for (let group = 0; size > 1; group = (group + 1) % pattern.length) {
    const { letter, count } = pattern[group];
    const before = size;
    const moves = letter === 'D' ? Math.min(count, size - 1) : count % size;
    undos.push((place) => (place + moves) % before);
    if (letter === 'D') size -= moves;
  }
  return undos.reduceRight((place, undo) => undo(place), 0) + 1;
}

/** The closed form for DU and UD, where n = power + excess and power is a power of 2. */
interface Formula {
  power: bigint;
  excess: bigint;
  remaining: bigint;
}

/** The name of a pattern that halves the deck at each pass. No other has a formula. */
export const halvingName = (pattern: Pattern): 'DU' | 'UD' | undefined =>
  (['DU', 'UD'] as const).find((name) => name === formatPattern(pattern));

export function applyFormula(pattern: 'DU' | 'UD', n: bigint): Formula {
  const power = 1n << BigInt(n.toString(2).length - 1);
  const excess = n - power;
  if (pattern === 'UD') return { power, excess, remaining: 2n * excess + 1n };
  return { power, excess, remaining: excess === 0n ? n : 2n * excess };
}
