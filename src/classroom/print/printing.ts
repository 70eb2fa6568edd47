import type { PuzzleLink } from '../../core/links/link';
import type { Run } from '../../core/puzzles/puzzle';
import { versionsOf } from '../../core/puzzles/sheets';
import type { Values } from '../../core/setups/param';
import type { Snapshot } from '../../player/snapshot';

/** What a puzzle's pages are made from. */
export interface Printing {
  snapshot: Snapshot;
}

/** The steps on a sheet: enough to finish the default deck of ten, and few enough for one page. */
export const MOVES = 18;

/** Guess prints a table of findings. Versions, or asking every move, need a table of steps. */
export function isDiscovery({ link: { display } }: Snapshot): boolean {
  return display.activity === 'guess' && display.versions === 1;
}

/** Paper cannot wait for a worker, so a large set-up has no other versions. */
export function versionsToPrint(link: PuzzleLink): Values[] {
  return versionsOf(
    link,
    link.page.sheets,
    link.page.isQuick(link.setup) ? link.display.versions : 1,
  );
}

/** All that is needed to work a run on paper, in paragraphs. */
export const wholeRule = ({ snapshot }: Printing, run: Run): string[] => [
  snapshot.panel.puzzle.describe(run.setup).rule,
  ...snapshot.panel.puzzle.quiz.briefing(run),
];
