import type { Cell } from '../csv';
import type { Values } from '../setups/param';
import type { Frame, Run } from './puzzle';

export const CSV_STEP_LIMIT = 100_000;

export type Medium = 'file' | 'sheet';

/** The list of steps for a file or a printed sheet. The note says what it leaves out. */
export interface StepTable<F extends Frame = Frame> {
  columns: string[];
  row(frame: F): Cell[];
  note?: string;
}

/** A run as data: its list of steps, and its result for scripts. */
export interface RunTable<R extends Run = Run, F extends Frame = Frame> {
  /** The headings after “Step”, and the cells for the move just made. */
  columns(run: R): string[];
  row(run: R, frame: F): Cell[];
  /** Needed only where `row` shortens a cell. */
  tableFor?(run: R, medium: Medium): StepTable<F>;
  outcome(run: R): Values;
}
