import { changeSetup } from '../../core/links/change';
import { SPEEDS } from '../../core/links/display';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import type { NextRound } from '../../core/puzzles/levels';
import type { Puzzle } from '../../core/puzzles/puzzle';
import type { Values } from '../../core/setups/param';

/** A round should take no longer than this to play. */
const PATIENCE_SECONDS = 25;

/** The link to a nextRound of the levels, unless its set-up is past a limit. */
export function linkToRound(
  link: PuzzleLink,
  puzzle: Puzzle,
  { setup, goal }: NextRound<Values>,
): PuzzleLink | undefined {
  const changed = changeSetup(link, setup);
  if (!changed.ok) return undefined;
  const { lastStep } = puzzle.isQuick(changed.value.setup)
    ? puzzle.solve(changed.value.setup)
    : { lastStep: 0 };
  const speed = SPEEDS.find(
    (one) => one >= link.display.speed && lastStep / one <= PATIENCE_SECONDS,
  );
  return withDisplay(changed.value, {
    step: 0,
    speed: speed ?? link.display.speed,
    goal: goal ?? 'none',
  });
}
