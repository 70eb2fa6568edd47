import type { Finding, Ladder } from '../../core/puzzles/ladder';
import type { Values } from '../../core/setups/param';
import type { Guess, PlayedRound } from '../../player/rounds';

export interface FindingRow extends Finding, PlayedRound {
  /** Undefined where no guess was made. */
  right?: boolean;
}

/** The rounds that were played under the same rule as this set-up, oldest first. */
export const findingsOf = (ladder: Ladder, setup: Values, played: PlayedRound[]): FindingRow[] =>
  played
    .filter((round) => ladder.family(round.setup) === ladder.family(setup))
    .map((round) => {
      const finding = ladder.find(round.setup);
      return {
        ...round,
        ...finding,
        right: round.pick === undefined ? undefined : round.pick === finding.answer,
      };
    })
    // The same cards in a circle, or under other names, are no new finding.
    .filter(
      (row, index, all) =>
        all.findIndex(({ given }) => given.join() === row.given.join()) === index,
    );

/** Smallest first, where the set-ups are numbers. Any others stay in the order of play. */
export const inOrder = (rows: FindingRow[]): FindingRow[] =>
  rows.toSorted((a, b) =>
    a.given.reduce<number>(
      (order, cell, at) => order || (typeof cell === 'number' ? cell - Number(b.given[at]) : 0),
      0,
    ),
  );

/** How many guesses in a row were right, if the latest finding is this link's. */
export const streakOf = (rows: FindingRow[], link: string): number =>
  rows.at(-1)?.link === link ? rows.length - 1 - rows.findLastIndex(({ right }) => !right) : 0;

export function verdictOn(guess: Guess | undefined, answer: number, streak: number): string {
  if (!guess) return '';
  if (guess.pick !== answer) return `You said ${guess.name}.`;
  if (streak < 2) return 'You were right!';
  return streak === 2
    ? 'You were right, twice in a row!'
    : `You were right, ${streak} times in a row!`;
}
