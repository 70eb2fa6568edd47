import { SPEEDS } from '../../core/links/display';
import { clamp } from '../../core/math';

export interface Playhead {
  step: number;
  playing: boolean;
}

/** The steps that can be played. Play pauses at `until`, but the viewer can step past it. */
export interface Track {
  lastStep: number;
  until: number;
}

export type PlaybackAction =
  | { type: 'toggle' }
  | { type: 'seek'; step: number }
  | { type: 'step'; by: number }
  | { type: 'tick'; steps: number };

export function playbackReducer(
  playhead: Playhead,
  action: PlaybackAction,
  track: Track,
): Playhead {
  const { lastStep, until } = track;
  const step = Math.min(playhead.step, lastStep);
  const pausedAt = (to: number): Playhead => ({ step: clamp(to, 0, lastStep), playing: false });
  const playingAt = (to: number): Playhead => ({
    step: to,
    playing: to < lastStep && to !== until,
  });

  switch (action.type) {
    case 'seek':
      return pausedAt(action.step);
    case 'step':
      return pausedAt(step + action.by);
    case 'toggle':
      return playhead.playing ? pausedAt(step) : playingAt(step === lastStep ? 0 : step + 1);
    case 'tick':
      if (!playhead.playing) return playhead;
      return playingAt(Math.min(step + action.steps, lastStep, step <= until ? until : Infinity));
  }
}

/** The speeds to offer: all up to 4, and faster ones if the run still lasts two seconds. */
export const speedsFor = (lastStep: number): number[] =>
  SPEEDS.filter((speed) => speed <= Math.max(4, lastStep / 2));

/** Guess deals the first and last steps of a run slowly enough to follow. */
const SLOW_STEPS = 2;
const SLOW_SPEED = 1.5;
const SECONDS_BETWEEN = 6;

/** The speed of Guess at a step. It deals a run of any length in about ten seconds at most. */
export function paceAt(step: number, lastStep: number): number {
  const isSlow = step <= SLOW_STEPS || step >= lastStep - SLOW_STEPS;
  return isSlow ? SLOW_SPEED : Math.max(SLOW_SPEED, (lastStep - 2 * SLOW_STEPS) / SECONDS_BETWEEN);
}
