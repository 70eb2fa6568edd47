import { changeSetup } from '../../core/links/change';
import { SPEEDS } from '../../core/links/display';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import type { NextRound } from '../../core/puzzles/levels';
import type { Puzzle } from '../../core/puzzles/puzzle';
import type { Values } from '../../core/setups/param';

/** A round should take no longer than this to play. */
const MOST_SECONDS = 25;

/** The link to the next round, at a speed that suits its length. Undefined if it is invalid. */
export function linkToRound(
  link: PuzzleLink,
  puzzle: Puzzle,
  { setup, goal }: NextRound<Values>,
): PuzzleLink | undefined {
  const changed = changeSetup(link, setup);
  if (!changed.ok) return undefined;
  const next = changed.value.setup;
  const lastStep = puzzle.isQuick(next) ? puzzle.solve(next).lastStep : 0;
  const speed = SPEEDS.find((one) => one >= link.display.speed && lastStep / one <= MOST_SECONDS);
  return withDisplay(changed.value, {
    step: 0,
    speed: speed ?? link.display.speed,
    goal: goal ?? 'none',
  });
}
