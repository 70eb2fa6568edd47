import type { ReactNode } from 'react';
import type { Values } from '../core/param';
import type { Program, Trace } from '../core/program';
import type { Frame, Language, Puzzle, Run } from '../core/puzzle';
import type { Quiz } from '../core/quiz';
import type { Size } from '../ui/useSize';

/** What every part of a panel is drawn from. */
export interface Scene<R extends Run = Run, F extends Frame = Frame> {
  run: R;
  frame: F;
}

export interface ViewProps<R extends Run = Run, F extends Frame = Frame> extends Scene<R, F> {
  seek: (step: number) => void;
  /** Opens a changed set-up, at its start unless a step is given. */
  change: (setup: Partial<R['setup']>, step?: number) => void;
}

export interface StageProps<R extends Run = Run, F extends Frame = Frame> extends Scene<R, F> {
  size: Size;
  /** The step that was just taken: 1 forward, -1 back, 0 for a jump. */
  stride: number;
  /** In Predict: nothing about the next move may show. */
  withheld: boolean;
  /** In Predict: takes the card, seat or place that was clicked. */
  onPick?: (answer: number) => void;
  /** Where the set-up can be edited on the stage. It is newer than the run's while solving. */
  editing?: { setup: R['setup']; change(this: void, setup: R['setup']): void; rewind: () => void };
}

export interface Example<Setup extends Values = Values> {
  label: string;
  /** A function, so that an example can be random, or keep a part of the current set-up. */
  setup(current: Setup): Partial<Setup>;
}

/** A named stretch of the timeline. */
export interface Band {
  label: string;
  from: number;
  to: number;
}

/** How a puzzle looks. As in `Puzzle`, methods let any panel stand in for a plain `Panel`. */
export interface Panel<
  Setup extends Values = Values,
  R extends Run<Setup> = Run<Setup>,
  F extends Frame = Frame,
> {
  puzzle: Puzzle<Setup, R, F>;
  quiz: Quiz<R, F>;
  examples: Example<Setup>[];
  /** One for each of the puzzle's views but `list`, which the player supplies. */
  views: Record<string, { label: string; View(this: void, props: ViewProps<R, F>): ReactNode }>;
  Stage(this: void, props: StageProps<R, F>): ReactNode;
  Result(this: void, props: { run: R }): ReactNode;
  program(setup: Setup, language: Language): Program;
  trace(run: R, frame: F): Trace;
  bands?(run: R): Band[];
  /** In rem. A phone's stage is narrow, so one height cannot suit both a row and a circle. */
  phoneHeight(setup: Setup): number;
}
