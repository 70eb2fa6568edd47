import type { Finding, Levels } from '../../core/puzzles/levels';
import type { Values } from '../../core/setups/param';
import type { PlayedRound } from '../../player/rounds';
import type { Player } from '../../player/usePlayer';

export interface FindingRow extends Finding, PlayedRound {
  /** Undefined where no guess was made. */
  right?: boolean;
}

/** The rounds that were played under the same rule as this set-up, oldest first. */
export const findingsOf = (levels: Levels, setup: Values, played: PlayedRound[]): FindingRow[] =>
  played
    .filter((round) => levels.family(round.setup) === levels.family(setup))
    .map((round) => {
      const finding = levels.find(round.setup);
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

const known = new WeakMap<PlayedRound[], { family: string; rows: FindingRow[] }>();

/** A player's findings. They are worked out once for the stage, its button and the table. */
export function findingsIn({ panel, run, round: { played } }: Player): FindingRow[] {
  const { levels } = panel.puzzle;
  const family = levels.family(run.setup);
  const last = known.get(played);
  if (last?.family === family) return last.rows;
  const rows = findingsOf(levels, run.setup, played);
  known.set(played, { family, rows });
  return rows;
}

/** Smallest first, where the set-ups are numbers. Any others stay in the order of play. */
export const smallestFirst = (rows: FindingRow[]): FindingRow[] =>
  rows.toSorted((a, b) =>
    a.given.reduce<number>(
      (order, cell, at) => order || (typeof cell === 'number' ? cell - Number(b.given[at]) : 0),
      0,
    ),
  );

/** How many guesses in a row were right, if the latest finding is this link's. */
export const streakOf = (rows: FindingRow[], link: string): number =>
  rows.at(-1)?.link === link ? rows.length - 1 - rows.findLastIndex(({ right }) => !right) : 0;
