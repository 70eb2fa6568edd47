import type { PuzzleLink } from '../../core/links/link';
import type { Run } from '../../core/puzzles/puzzle';
import { versionsOf } from '../../core/puzzles/sheets';
import type { Values } from '../../core/setups/param';
import type { Snapshot } from '../../player/snapshot';

/** The steps on a sheet: enough to finish the default deck of ten, and few enough for one page. */
export const SHEET_STEPS = 18;

/** Guess prints a table of findings. Versions, or asking every move, need a table of steps. */
export const isDiscovery = ({ link: { display } }: Snapshot): boolean =>
  display.activity === 'guess' && display.versions === 1;

/** Printing cannot wait for a worker, so a large set-up has no other versions. */
export const versionsToPrint = (link: PuzzleLink): Values[] =>
  versionsOf(link, link.page.isQuick(link.setup) ? link.display.versions : 1);

/** All that is needed to work a run on paper, in paragraphs. */
export const wholeRule = ({ panel }: Snapshot, run: Run): string[] => [
  panel.puzzle.describe(run.setup).rule,
  ...panel.puzzle.quiz.briefing(run),
];
