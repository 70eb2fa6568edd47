import type { Frame, Narration, Run } from '../core/puzzles/puzzle';
import type { Scene } from '../scene/scene';
import type { Band, Jumps, Panel, Staging } from './panel';

/** Anything that the player can step through: a puzzle's run, or the trace of a learner's program. */
export interface Playable<F extends Frame = Frame> {
  lastStep: number;
  /** Set if the number of steps is the answer, and so must be hidden with it. */
  asksForLength?: boolean;
  /** Whether the stage needs more than a phone's first screen. */
  isTall?: boolean;
  frameAt(step: number): F;
  scene(frame: F, staging: Staging): Scene;
  narrate(frame: F): Narration;
  /** The rule for the coming move, for someone who tried another. */
  explain?(frame: F): string;
  /** Where the jump buttons lead from a step. */
  jumps?(step: number): Jumps | undefined;
  bands?(): Band[] | undefined;
  /** Where most steps move no card: the step whose move to animate between two steps, if any. */
  flightBetween?: (from: number, to: number) => number | undefined;
}

export const playableRun = ({ puzzle, ...panel }: Panel, run: Run): Playable => ({
  lastStep: run.lastStep,
  asksForLength: puzzle.asksForLength,
  isTall: panel.isTall?.(run),
  frameAt: (step) => puzzle.frameAt(run, step),
  scene(frame, staging) {
    const layOut = (staging.view && panel.views[staging.view].scene) || panel.scene;
    return layOut({ run, frame }, staging);
  },
  narrate: (frame) => puzzle.narrate(run, frame),
  explain: (frame) => puzzle.explain(run, frame),
  jumps: (step) => panel.jumps?.(run, step),
  bands: () => panel.bands?.(run),
});
