import type { PuzzleDisplay, SheetKind } from '../../core/links/display';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import type { Snapshot } from '../../player/snapshot';

/** Until a kind is chosen, Guess prints discovery sheets and every other activity prints steps. */
export const kindOf = ({ sheet, activity }: PuzzleDisplay): SheetKind =>
  sheet === 'auto' ? (activity === 'guess' ? 'discovery' : 'steps') : sheet;

/** A sheet has a number only if a class gets several. */
export const sheetTitle = (title: string, index: number, count: number): string =>
  count > 1 ? t('{title}, sheet {sheet}', { title, sheet: index + 1 }) : title;

export const keyTitle = (title: string, count: number): string =>
  count > 1
    ? t('{title}: key to {count, plural, one {# sheet} other {# sheets}}', { title, count })
    : t('{title}: answer key', { title });

/** All that is needed to work a run on paper, in paragraphs. */
export const wholeRule = ({ panel }: Snapshot, run: Run): string[] => [
  panel.puzzle.describe(run.setup).rule,
  ...panel.puzzle.quiz.briefing(run),
];
