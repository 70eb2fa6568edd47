import { type Cell, formatCsv } from '../csv';
import { range } from '../math';
import { inPlainEnglish, t } from '../messages/t';
import type { Values } from '../setups/param';
import type { Frame, Puzzle, Run } from './puzzle';

export const CSV_STEP_LIMIT = 100_000;

export type Medium = 'screen' | 'file' | 'sheet';

/** The headings after “Step”, and the cells for the move just made. The note says what is left out. */
export interface StepTable<F extends Frame = Frame> {
  columns: string[];
  row(frame: F): Cell[];
  note?: string;
}

/** A run as data: its list of steps, and its result for scripts. */
export interface RunTable<R extends Run = Run, F extends Frame = Frame> {
  tableFor(run: R, medium: Medium): StepTable<F>;
  outcome(run: R): Values;
}

/** The steps from `first` to `last`, under their headings. */
export function stepTable(
  puzzle: Puzzle,
  run: Run,
  [first, last]: [number, number],
  medium: Medium = 'screen',
): { columns: string[]; rows: Cell[][]; note?: string } {
  const form = puzzle.table.tableFor(run, medium);
  const steps = range(first, Math.min(last, run.lastStep));
  const rows = steps.map((step) => [step, ...form.row(puzzle.frameAt(run, step))]);
  return { columns: [t('Step'), ...form.columns], rows, note: form.note };
}

export function stepsAsCsv(puzzle: Puzzle, run: Run): string {
  const table = inPlainEnglish(() => stepTable(puzzle, run, [1, CSV_STEP_LIMIT], 'file'));
  return formatCsv([table.columns, ...table.rows]);
}
