import type { CheckerView, FormerView } from '../links/activity';
import type { PuzzleDisplay } from '../links/display';
import type { Page } from '../setups/page';
import type { Values } from '../setups/param';
import type { Language } from './solution';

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
export interface Description {
  rule: string;
  question: string;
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
  describe(setup: Setup): Description;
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
  /** The result, in sentences. */
  conclude(run: R): string;
}
