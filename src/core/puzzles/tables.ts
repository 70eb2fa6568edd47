import { type Cell, formatCsv } from '../csv';
import { range } from '../math';
import { inPlainEnglish, t } from '../messages/t';
import { table as colors } from './colors/table';
import { table as count } from './counting/table';
import type { Puzzle, Run } from './puzzle';
import { CSV_STEP_LIMIT, type Medium, type RunTable, type StepTable } from './table';
import { table as throwing } from './throwing/table';

/** The tables are listed apart from the puzzles, which keeps them out of the page's first load. */
const TABLES: Record<string, RunTable> = { throw: throwing, count, colors };

export const tableOf = ({ id }: Puzzle): RunTable => TABLES[id];

export function stepRows(puzzle: Puzzle, run: Run, first: number, last: number): Cell[][] {
  const steps = range(first, Math.min(last, run.lastStep));
  return steps.map((step) => [step, ...tableOf(puzzle).row(run, puzzle.frameAt(run, step))]);
}

export const stepColumns = (puzzle: Puzzle, run: Run): string[] => [
  t('Step'),
  ...tableOf(puzzle).columns(run),
];

/** The first steps for a file or a sheet, under their headings. */
export function wholeSteps(
  puzzle: Puzzle,
  run: Run,
  medium: Medium,
  most: number,
): { columns: string[]; rows: Cell[][]; note?: string } {
  const table: StepTable = tableOf(puzzle).tableFor?.(run, medium) ?? {
    columns: tableOf(puzzle).columns(run),
    row: (frame) => tableOf(puzzle).row(run, frame),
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
