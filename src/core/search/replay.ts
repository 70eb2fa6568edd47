import { measure, type Measures } from '../puzzles/colors/rules';
import { bell } from './bell';
import { MAX_MOVES } from './limits';
import { MEASURES, type SearchRow } from './row';

/** Plays a written deck by the ordinary rules, which share no code with the search. */
export function replay(deck: string, gap?: number): Measures | undefined {
  return measure(
    Array.from(deck, (digit) => parseInt(digit, 36)),
    MAX_MOVES,
    gap,
  );
}

/**
 * Whether a row agrees with itself, and each of its decks scores what the row claims. That proves
 * the records can be reached; only a search proves that they cannot be beaten.
 */
export function verifyRow(row: SearchRow): boolean {
  const scoresAsClaimed = MEASURES.every((name) => {
    const { value, deck } = row[name];
    return (
      deck.length === row.n && /^[\da-z]+$/.test(deck) && replay(deck, row.gap)?.[name] === value
    );
  });
  return (
    scoresAsClaimed &&
    row.decks === String(bell(row.n)) &&
    row.cycleLengths.at(-1) === row.cycle.value
  );
}
