import type { ProgramFrame } from '../core/programs/frame';
import type { ProgramRun } from '../core/programs/review';
import type { Frame, Moment, Run } from '../core/puzzles/puzzle';

/** A step of a learner's program between its neighbors, and the matching step of the right run. */
export interface TraceMoment<R extends Run = Run, F extends Frame = Frame> {
  before: ProgramFrame;
  now: ProgramFrame;
  after: ProgramFrame;
  tracked: ProgramRun['decks'][number];
  /** The cards that the program's deck started with, as it names them. */
  start: string[];
  right: Moment<R, F>;
}
