import type { Cell } from '../../core/csv';
import { changeSetup, makeLink, trySetup } from '../../core/links/change';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import type { Finding, Levels, Place } from '../../core/puzzles/levels';
import type { Puzzle, Run } from '../../core/puzzles/puzzle';
import type { Values } from '../../core/setups/param';
import type { PlayedRound } from '../../player/rounds';

export interface PlayedFinding extends Finding, PlayedRound {
  /** Undefined where no guess was made. */
  right?: boolean;
}

/** A column of the findings: one that was found, an empty place, or just the current set-up. */
export interface Column {
  given: Cell[];
  finding?: PlayedFinding;
  place?: Place<Values>;
  isCurrent: boolean;
}

export const isSame = (a: Cell[], b: Cell[]): boolean => a.join() === b.join();

/** The same cards in a circle, or under other names, are no new finding. */
const distinct = <T extends { given: Cell[] }>(all: T[]): T[] =>
  all.filter((one, index) => all.findIndex(({ given }) => isSame(given, one.given)) === index);

/** The rounds that were played under the same rule as this set-up, oldest first. */
export const findingsOf = (levels: Levels, setup: Values, played: PlayedRound[]): PlayedFinding[] =>
  distinct(
    played
      .filter((round) => levels.family(round.setup) === levels.family(setup))
      .map((round) => {
        const finding = levels.find(round.setup);
        const right = round.pick === undefined ? undefined : round.pick === finding.answer;
        return { ...round, ...finding, right };
      }),
  );

/** A number's size is its value, and a deck's is its length. */
const sizeOf = (cell: Cell): number => (typeof cell === 'string' ? cell.length : cell);

const bySize = ({ given: a }: { given: Cell[] }, { given: b }: { given: Cell[] }): number =>
  a.reduce<number>((order, cell, at) => order || sizeOf(cell) - sizeOf(b[at]), 0);

export const smallestFirst = <T extends { given: Cell[] }>(all: T[]): T[] => all.toSorted(bySize);

/** The findings among the empty places, smallest first, with any challenges at the end. */
export function columnsOf(
  puzzle: Puzzle,
  run: Run,
  findings: PlayedFinding[],
  goal?: string,
): Column[] {
  const link = { ...makeLink(puzzle), setup: run.setup };
  const played = findings.map(({ setup }) => setup);
  const offered = puzzle.levels
    .places(run, played)
    .filter(({ setup }) => changeSetup(link, setup).ok)
    .map((place) => ({
      given: place.given,
      place,
      isCurrent: !!place.goal && place.goal === goal,
    }));
  const challenges = offered.filter(({ place }) => place.goal);
  const now = challenges.some(({ isCurrent }) => isCurrent) ? [] : [puzzle.levels.find(run.setup)];
  const all = [
    ...findings.map((finding) => ({ given: finding.given, finding })),
    ...offered.filter(({ place }) => !place.goal),
    ...now.map(({ given }) => ({ given })),
  ];
  const columns = distinct(all).map((one) => ({
    ...one,
    isCurrent: now.some(({ given }) => isSame(given, one.given)),
  }));
  return [...smallestFirst(columns), ...challenges];
}

/** The first empty place after the current one, or else the first of all. */
export function nextIn(columns: Column[]): Place<Values> | undefined {
  const at = columns.findIndex(({ isCurrent }) => isCurrent);
  return [...columns.slice(at + 1), ...columns.slice(0, at)].find(({ place }) => place)?.place;
}

export const linkToPlace = (
  link: PuzzleLink,
  { setup, goal = 'none' }: Place<Values>,
): PuzzleLink => withDisplay(trySetup(link, setup), { step: 0, goal });

/** How many guesses in a row were right, if the latest finding is this link's. */
export const streakOf = (rows: PlayedFinding[], link: string): number =>
  rows.at(-1)?.link === link ? rows.length - 1 - rows.findLastIndex(({ right }) => !right) : 0;
