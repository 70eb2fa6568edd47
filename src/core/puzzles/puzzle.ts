import { type Cell, formatCsv } from '../csv';
import type { CheckerView, FormerView } from '../links/activity';
import type { PuzzleDisplay } from '../links/display';
import { range } from '../math';
import { inPlainEnglish, t } from '../messages/t';
import type { Page } from '../setups/page';
import type { Values } from '../setups/param';
import type { Language } from './program';

/** A solved set-up. It is plain data, so that it can cross from a worker. */
export interface Run<Setup extends Values = Values> {
  setup: Setup;
  lastStep: number;
}

/** All that the screen needs to know about one step of a run. */
export interface Frame {
  step: number;
}

/** One step of a run. */
export interface Moment<R extends Run = Run, F extends Frame = Frame> {
  run: R;
  frame: F;
}

/** The narration of a step. The parts stay apart so that an exercise can withhold the second. */
export interface Narration {
  made: string;
  next: string;
}

/** What a puzzle sets: its whole rule, and what to find out. */
export interface Task {
  rule: string;
  question: string;
}

export type Medium = 'file' | 'sheet';

/** The list of steps away from the screen. Nothing is shortened, and the note says what is left out. */
export interface StepTable<F extends Frame = Frame> {
  columns: string[];
  row(frame: F): Cell[];
  note?: string;
}

/**
 * The rules of a puzzle. Its functions are methods, not properties, because that lets any
 * puzzle stand in a plain `Puzzle[]`.
 */
export interface Puzzle<
  Setup extends Values = Values,
  R extends Run<Setup> = Run<Setup>,
  F extends Frame = Frame,
  View extends string = string,
> extends Page<Setup, PuzzleDisplay> {
  /** The tabs under the stage, and the languages of the solution. The first is the default. */
  views: readonly (View | 'list' | CheckerView | FormerView)[];
  languages: readonly Language[];
  describe(setup: Setup): Task;
  /** Set if the length of a run is its answer, and so must be hidden with it. */
  asksForLength?: boolean;
  /** Whether solving takes only a few milliseconds, and so needs no worker. */
  isQuick(setup: Setup): boolean;
  solve(setup: Setup): R;
  /** Cheap at any step from 0 to `run.lastStep`. */
  frameAt(run: R, step: number): F;
  narrate(run: R, frame: F): Narration;
  /** The rule as it applies to the coming move, for someone who tried another. */
  explain(run: R, frame: F): string;
  /** The list of steps: its headings after “Step”, and the cells for the move just made. */
  columns(run: R): string[];
  row(run: R, frame: F): Cell[];
  /** Needed only where `row` shortens a cell. */
  tableFor?(run: R, medium: Medium): StepTable<F>;
  /** The result for scripts, and for people. */
  outcome(run: R): Values;
  conclude(run: R): string;
}

export function stepRows(puzzle: Puzzle, run: Run, first: number, last: number): Cell[][] {
  const steps = range(first, Math.min(last, run.lastStep));
  return steps.map((step) => [step, ...puzzle.row(run, puzzle.frameAt(run, step))]);
}

export const stepColumns = (puzzle: Puzzle, run: Run): string[] => [
  t('Step'),
  ...puzzle.columns(run),
];

export const CSV_STEP_LIMIT = 100_000;

/** The first steps for a file or a sheet, under their headings. */
export function wholeSteps(
  puzzle: Puzzle,
  run: Run,
  medium: Medium,
  most: number,
): { columns: string[]; rows: Cell[][]; note?: string } {
  const table: StepTable = puzzle.tableFor?.(run, medium) ?? {
    columns: puzzle.columns(run),
    row: (frame) => puzzle.row(run, frame),
  };
  const steps = range(1, Math.min(most, run.lastStep));
  return {
    columns: [t('Step'), ...table.columns],
    rows: steps.map((step) => [step, ...table.row(puzzle.frameAt(run, step))]),
    note: table.note,
  };
}

export function stepsAsCsv(puzzle: Puzzle, run: Run): string {
  const { columns, rows } = inPlainEnglish(() => wholeSteps(puzzle, run, 'file', CSV_STEP_LIMIT));
  return formatCsv([columns, ...rows]);
}
