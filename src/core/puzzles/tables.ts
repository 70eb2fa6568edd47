import { type Cell, formatCsv } from '../csv';
import { range } from '../math';
import { inPlainEnglish, t } from '../messages/t';
import type { Puzzle, Run } from './puzzle';
import { CSV_STEP_LIMIT, type Medium, type StepTable } from './table';

export function stepRows(puzzle: Puzzle, run: Run, first: number, last: number): Cell[][] {
  const steps = range(first, Math.min(last, run.lastStep));
  return steps.map((step) => [step, ...puzzle.table.row(run, puzzle.frameAt(run, step))]);
}

export const stepColumns = (puzzle: Puzzle, run: Run): string[] => [
  t('Step'),
  ...puzzle.table.columns(run),
];

/** The first steps for a file or a sheet, under their headings. */
export function fullStepTable(
  puzzle: Puzzle,
  run: Run,
  medium: Medium,
  most: number,
): { columns: string[]; rows: Cell[][]; note?: string } {
  const table: StepTable = puzzle.table.tableFor?.(run, medium) ?? {
    columns: puzzle.table.columns(run),
    row: (frame) => puzzle.table.row(run, frame),
  };
  const steps = range(1, Math.min(most, run.lastStep));
  return {
    columns: [t('Step'), ...table.columns],
    rows: steps.map((step) => [step, ...table.row(puzzle.frameAt(run, step))]),
    note: table.note,
  };
}

export function stepsAsCsv(puzzle: Puzzle, run: Run): string {
  const { columns, rows } = inPlainEnglish(() =>
    fullStepTable(puzzle, run, 'file', CSV_STEP_LIMIT),
  );
  return formatCsv([columns, ...rows]);
}
