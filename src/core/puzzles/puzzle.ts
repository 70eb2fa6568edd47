import type { PuzzleDisplay } from '../links/display';
import type { CheckerView } from '../links/display.ts';
import type { Assignment } from '../programs/assignment';
import type { Page } from '../setups/page';
import type { Values } from '../setups/param';
import type { Levels } from './levels';
import type { Quiz } from './quiz';
import type { Sheets } from './sheets';
import type { Language, Solution } from './solution';
import type { RunTable } from './table';

/** A puzzle's route, as in `#/throw`. Add an id here, and the compiler asks for the rest. */
export type PuzzleId = 'throw' | 'count' | 'colors';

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

/** A step in words: the move just made, and the next move, which Ask me every move hides. */
export interface Narration {
  made: string;
  next: string;
}

/** A puzzle in words: its rule, and what to find out. */
export interface Description {
  rule: string;
  question: string;
}

/**
 * All of a puzzle but its looks, which are in its `Panel`. The functions are written as methods,
 * because TypeScript then accepts a `Puzzle<ThrowSetup>` wherever a plain `Puzzle` is wanted.
 */
export interface Puzzle<
  Setup extends Values = Values,
  R extends Run<Setup> = Run<Setup>,
  F extends Frame = Frame,
  View extends string = string,
> extends Page<Setup, PuzzleDisplay> {
  id: PuzzleId;
  /** The tabs under the stage, and the languages of the solution, from `puzzleDisplay`. */
  views: readonly (View | 'list' | CheckerView)[];
  languages: readonly Language[];
  describe(setup: Setup): Description;
  /** Set if the length of a run is its answer, and so must be hidden with it. */
  asksForLength?: boolean;
  /** Whether solving takes only a few milliseconds, and so needs no worker. */
  isQuick(setup: Setup): boolean;
  solve(setup: Setup): R;
  /** The `lastStep` of the set-up's run. Quick for any set-up. */
  countSteps(setup: Setup): number;
  /** Cheap at any step from 0 to `run.lastStep`. */
  frameAt(run: R, step: number): F;
  narrate(run: R, frame: F): Narration;
  /** The rule as it applies to the coming move, for someone who tried another. */
  explain(run: R, frame: F): string;
  /** The result, in sentences. */
  conclude(run: R): string;
  table: RunTable<R, F>;
  quiz: Quiz<R, F>;
  levels: Levels<R>;
  sheets: Sheets<R>;
  solution: Solution<R, F>;
  /** Only Code and the command line need it, so the page fetches it on demand. */
  loadAssignment(): Promise<{ assignment: Assignment<Setup> }>;
}
