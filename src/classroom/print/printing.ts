import { activityOf } from '../../core/links/activity';
import type { PuzzleLink } from '../../core/links/link';
import type { Levels } from '../../core/puzzles/levels';
import type { Puzzle, Run } from '../../core/puzzles/puzzle';
import type { Quiz } from '../../core/puzzles/quiz';
import { type Sheets, versionsOf } from '../../core/puzzles/sheets';
import type { Values } from '../../core/setups/param';
import type { Snapshot } from '../../player/snapshot';

/** What a puzzle's pages are made from. */
export interface Printing {
  snapshot: Snapshot;
  levels: Levels;
  quiz: Quiz;
  sheets: Sheets;
}

/** The steps on a sheet: enough to finish the default deck of ten, and few enough for one page. */
export const MOVES = 18;

/** Guess prints a table of findings. Versions, or asking every move, need a table of steps. */
export function isDiscovery({ link: { display } }: Snapshot): boolean {
  return activityOf(display) === 'guess' && !display.predict && display.versions === 1;
}

/** Paper cannot wait for a worker, so a large set-up has no other versions. */
export function versionsToPrint(puzzle: Puzzle, link: PuzzleLink, sheets: Sheets): Values[] {
  return versionsOf(link, sheets, puzzle.isQuick(link.setup) ? link.display.versions : 1);
}

/** All that is needed to work a run on paper, in paragraphs. */
export const wholeRule = ({ snapshot, quiz }: Printing, run: Run): string[] => [
  snapshot.panel.puzzle.describe(run.setup).rule,
  ...quiz.briefing(run),
];
