import type { Frame, Narration, Run } from '../core/puzzles/puzzle';
import type { Scene } from '../scene/scene';
import type { Band, Jumps, Panel, SceneOptions } from './panel';

/** Anything that the player can step through: a puzzle's run, or the trace of a learner's program. */
export interface Playable<F extends Frame = Frame> {
  lastStep: number;
  /** Set if the number of steps is the answer, and so must be hidden with it. */
  asksForLength?: boolean;
  /** Whether the stage needs more than a phone's first screen. */
  isTall?: boolean;
  frameAt(step: number): F;
  scene(frame: F, options: SceneOptions): Scene;
  narrate(frame: F): Narration;
  /** The rule for the coming move, for someone who tried another. */
  explain?(frame: F): string;
  /** Where the jump buttons lead from a step. */
  jumps?(step: number): Jumps | undefined;
  bands?(): Band[] | undefined;
  /** For a trace, where most steps move no card: which step to animate between two, if any. */
  flightBetween?: (from: number, to: number) => number | undefined;
}

export const playableRun = ({ puzzle, ...panel }: Panel, run: Run): Playable => ({
  lastStep: run.lastStep,
  asksForLength: puzzle.asksForLength,
  isTall: panel.isTall?.(run),
  frameAt: (step) => puzzle.frameAt(run, step),
  scene(frame, options) {
    const layOut = (options.view && panel.views[options.view].scene) || panel.scene;
    return layOut({ run, frame }, options);
  },
  narrate: (frame) => puzzle.narrate(run, frame),
  explain: (frame) => puzzle.explain(run, frame),
  jumps: (step) => panel.jumps?.(run, step),
  bands: () => panel.bands?.(run),
});
