import type { ReactNode } from 'react';
import { t, type Text } from '../core/messages/t';
import type { Frame, Moment, Puzzle, Run } from '../core/puzzles/puzzle';
import type { Visibility } from '../core/puzzles/visibility';
import type { Values } from '../core/setups/param';
import type { Size } from '../scene/geometry';
import type { Scene } from '../scene/scene';
import type { TraceMoment } from './traceScene';
import { StepList } from './views/StepList';

/** What a panel needs, besides the run and the frame, to lay out a scene. */
export interface SceneOptions {
  size: Size;
  /** Nothing that tells the coming move may show. */
  hidesMove: boolean;
  /** Whether every move is asked, even if this one has been answered. */
  asksMoves: boolean;
  /** The open tab, which may have a layout of its own. */
  view?: string;
  /** Which hint the stage shows: to make the move by hand, or to tap a guess. */
  hint?: 'move' | 'guess';
}

/**
 * Changes to a set-up. Only a panel knows its puzzle's keys, so code that serves every puzzle can
 * pass a change on, but cannot write one.
 */
type Changes<Setup> = string extends keyof Setup ? PanelChange : Partial<Setup>;
export type PanelChange = { readonly madeByPanel?: never };

/** Opens a changed set-up, at its start unless a step is given, or says why it cannot. */
export type Change<Setup> = (setup: Changes<Setup>, step?: number) => void;

export interface ViewProps<R extends Run = Run, F extends Frame = Frame> extends Moment<R, F> {
  visible: Visibility;
  /** The set-ups that were played to their end while the answer was hidden. */
  played: R['setup'][];
  /** Set on a slide or in a file, which shows the picture alone and large. */
  alone?: boolean;
  saves: boolean;
  seek: (step: number) => void;
  /** Opens a changed set-up and, unless `stay` is set, scrolls to the stage. */
  change: (setup: Changes<R['setup']>, step?: number, stay?: boolean) => void;
}

/** A tab under the stage. */
export interface View<R extends Run = Run, F extends Frame = Frame> {
  label: Text;
  View: (props: ViewProps<R, F>) => ReactNode;
  /** Set if it respects `visible`. Any other view is hidden until the answer shows. */
  worksWithoutAnswer?: boolean;
  /** Set if its picture is drawn on the stage, and the tab only explains it. */
  onStage?: boolean;
  /** Set if its picture is about the whole run, as a chart is. Its slide then has no steps. */
  still?: boolean;
  /** Takes the place of the panel's layout while this tab is open. */
  scene?: SceneOf<R, F>;
  /** Whether it has anything to say about a run. If not, its tab is left out. */
  appliesTo?: (run: R) => boolean;
}

export interface EditorProps<Setup = Values> {
  setup: Setup;
  size: Size;
  change: Change<Setup>;
  onDone: () => void;
}

export interface Example<Setup = Values> {
  label: Text;
  /** Calls `open` with changes to the default set-up. They may be random or use `current`. */
  deal: (open: (setup: Changes<Setup>) => void, current: Setup) => void;
  /** Whether it goes with the current set-up. If not, it is left out of the menu. */
  appliesTo?: (current: Setup) => boolean;
}

/** A named stretch of the timeline. */
export interface Band {
  label: string;
  from: number;
  to: number;
}

export type Jumps = Record<'back' | 'forward', { label: string; to: number }>;

export type SceneOf<R extends Run = Run, F extends Frame = Frame> = (
  moment: Moment<R, F>,
  options: SceneOptions,
) => Scene;

/** How the front page shows a puzzle. */
interface Showcase<Setup> {
  rule: Text;
  /** The set-up that plays there, and for how many steps. It stops well short of its answer. */
  demo: Partial<Setup>;
  steps: number;
}

/** How a puzzle looks. */
interface Spec<Setup extends Values, R extends Run<Setup>, F extends Frame, Id extends string> {
  showcase: Showcase<Setup>;
  examples: Example<Setup>[];
  /** One for each of the puzzle's views but `list`, which all puzzles share. */
  views: Record<Id, View<R, F>>;
  scene: SceneOf<R, F>;
  /** Whether the stage needs more than a phone's first screen. */
  isTall?: (run: R) => boolean;
  /** Takes the stage's place, to change the set-up there. */
  editor?: { label: Text; Editor: (props: EditorProps<Setup>) => ReactNode };
  Result: (props: { run: R; change: Change<Setup> }) => ReactNode;
  /** Asks more about a pasted output, where it says too little by itself. */
  OutputQuestions?: (props: { setup: Setup; output: string }) => ReactNode;
  /** Draws a learner's program beside the right run. */
  traceScene: (moment: TraceMoment<R, F>, options: SceneOptions) => Scene;
  isTraceTall?: boolean;
  /** Where the jump buttons lead from a step, such as the next discard, if those are far apart. */
  jumps?: (run: R, step: number) => Jumps | undefined;
  bands?: (run: R) => Band[];
}

export type Panel = Spec<Values, Run, Frame, string> & { puzzle: Puzzle };

/** Type-checks a panel against its puzzle, then erases the types for the shared code. */
export function definePanel<
  Setup extends Values,
  R extends Run<Setup>,
  F extends Frame,
  Id extends string,
>(puzzle: Puzzle<Setup, R, F, Id>, spec: NoInfer<Spec<Setup, R, F, Id>>): Panel {
  // Safe, since a panel is only ever given the runs and frames of its own puzzle.
  const panel = { puzzle, ...spec } as unknown as Panel;
  const list: View = {
    label: () => t('List'),
    View: (props) => <StepList {...props} puzzle={panel.puzzle} />,
    worksWithoutAnswer: true,
    appliesTo: ({ lastStep }) => lastStep > 0,
  };
  return { ...panel, views: { ...panel.views, list } };
}
