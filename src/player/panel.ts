import type { ReactNode } from 'react';
import type { Values } from '../core/setups/param';
import type { Program, Trace } from '../core/puzzles/program';
import type { Frame, Language, Moment, Puzzle, Run } from '../core/puzzles/puzzle';
import type { Quiz } from '../core/puzzles/quiz';
import type { Sheets } from '../core/puzzles/sheets';
import type { Size } from '../scene/geometry';
import type { Scene } from '../scene/scene';

/** What a layout needs to know beside the moment. */
export interface Staging {
  size: Size;
  /** The tab that is open under the stage, if one shows. */
  view?: string;
  /** Nothing that tells the coming move may show. */
  hidesMove: boolean;
  /** In Predict, whether or not this move is still hidden. */
  quizzed: boolean;
  /** Whether to say that the move can be made by hand. */
  hint: boolean;
}

/** Opens a changed set-up, at its start unless a step is given, or says why it cannot. */
export type Change<Setup> = (setup: Partial<Setup>, step?: number) => void;

export interface ViewProps<R extends Run = Run, F extends Frame = Frame> extends Moment<R, F> {
  seek: (step: number) => void;
  /** Scrolls to the stage, unless the view is to `stay`, having more to say about the change. */
  change: (setup: Partial<R['setup']>, step?: number, stay?: boolean) => void;
  /** Gives the stage a copy of the run with more to draw, for this tab and set-up, or takes it back. */
  stage: (run?: R) => void;
  staged?: R;
  /** Set on a slide, which shows the picture alone and large. */
  alone?: boolean;
  /** Whether it may offer a file. */
  saves: boolean;
  /**
   * Set under `hide=1`, and in Present until the answer shows: whether this run's answer is still
   * hidden, and the set-ups played out.
   */
  hiding?: { answer: boolean; played: R['setup'][] };
}

export interface View<R extends Run = Run, F extends Frame = Frame> {
  label: string;
  View: (props: ViewProps<R, F>) => ReactNode;
  /** Set if it heeds `hiding`. Any other view is put away while the answer is hidden. */
  discreet?: boolean;
}

export interface EditorProps<Setup = Values> {
  setup: Setup;
  size: Size;
  change: Change<Setup>;
  onDone: () => void;
}

export interface Example<Setup = Values> {
  label: string;
  /** Opens the default set-up with some changes, which may be random or kept from `current`. */
  deal: (open: (setup: Partial<Setup>) => void, current: Setup) => void;
}

/** A named stretch of the timeline. */
export interface Band {
  label: string;
  from: number;
  to: number;
}

export type Jumps = Record<'back' | 'forward', { label: string; to: number }>;

/** How a puzzle looks. */
interface Parts<Setup extends Values, R extends Run<Setup>, F extends Frame, Id extends string> {
  quiz: Quiz<R, F>;
  sheets: Sheets<R>;
  examples: Example<Setup>[];
  /** One for each of the puzzle's views but `list`, which the player supplies. */
  views: Record<Id, View<R, F>>;
  scene: (moment: Moment<R, F>, staging: Staging) => Scene;
  /** Whether the stage needs more than a phone's first screen. */
  isTall?: (run: R) => boolean;
  /** Takes the stage's place, to change the set-up there. */
  editor?: { label: string; Editor: (props: EditorProps<Setup>) => ReactNode };
  Result: (props: { run: R; change: Change<Setup> }) => ReactNode;
  program: (setup: Setup, language: Language) => Program;
  trace: (run: R, frame: F) => Trace;
  /** The landmarks on either side of a step, if this run has long stretches between them. */
  jumps?: (run: R, step: number) => Jumps | undefined;
  bands?: (run: R) => Band[];
}

export type Panel = Parts<Values, Run, Frame, string> & { puzzle: Puzzle };

/** Checks the parts against their puzzle, and then forgets its types. */
export const definePanel = <
  Setup extends Values,
  R extends Run<Setup>,
  F extends Frame,
  Id extends string,
>(
  puzzle: Puzzle<Setup, R, F, Id>,
  parts: NoInfer<Parts<Setup, R, F, Id>>,
): Panel =>
  // Safe, since a panel is only ever given the runs and frames of its own puzzle.
  ({ puzzle, ...parts }) as unknown as Panel;
