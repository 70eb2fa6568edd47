import { useEffect, useEffectEvent, useRef } from 'react';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import type { Values } from '../../core/setups/param';
import { atRate } from '../../ui/clock';
import { useResettingFlag } from '../../ui/useResettingFlag';
import type { PuzzleHost } from '../host';
import type { Playable } from '../playable';
import { paceAt, type PlaybackAction, playbackReducer, type Playhead, speedsFor } from './playback';

export interface Playback extends Playhead {
  speed: number;
  setSpeed: (speed: number) => void;
  toggle: () => void;
  pause: () => void;
  seek: (step: number) => void;
  stepBy: (steps: number) => void;
}

/** Plays and seeks the link's step. While `suspended`, it stays at 0 and queues seeks. */
export function usePlayback(
  { link, update }: PuzzleHost,
  playable: Playable,
  suspended: boolean,
): Playback {
  const { setup, display } = link;
  const { lastStep } = playable;
  const track = { lastStep, until: display.until };
  const step = suspended ? 0 : Math.min(display.step, lastStep);
  const [playing, setPlaying] = useResettingFlag(setup, display.activity);

  const after = (from: PuzzleLink, action: PlaybackAction): Playhead =>
    playbackReducer({ step: from.display.step, playing }, action, track);

  // While a worker solves, the last step is unknown, so seeks wait here for the run.
  const waiting = useRef<{ setup: Values; action: PlaybackAction }[]>([]);
  const catchUp = useEffectEvent(() => {
    for (const early of waiting.current.splice(0)) if (early.setup === setup) move(early.action);
  });
  useEffect(() => catchUp(), [playable]);

  function move(action: PlaybackAction): void {
    update((now) => withDisplay(now, { step: after(now, action).step }));
  }

  function dispatch(action: PlaybackAction): void {
    const toggles = action.type === 'toggle';
    const plays = suspended ? toggles && !playing : after(link, action).playing;
    if (plays !== playing) setPlaying(plays);
    if (!suspended) move(action);
    else if (!toggles) waiting.current.push({ setup, action });
  }

  // A step past the end means the end, and from then on the link says so.
  const act = useEffectEvent(dispatch);
  const pastTheEnd = !suspended && display.step > lastStep;
  useEffect(() => {
    if (pastTheEnd) act({ type: 'step', by: 0 });
  }, [pastTheEnd]);

  // The link keeps a speed that is too fast for this run, for the next one.
  const chosen = Math.min(display.speed, ...speedsFor(lastStep).slice(-1));
  const end = step < display.until ? Math.min(display.until, lastStep) : lastStep;
  const speed = display.activity === 'guess' ? paceAt(step, end) : chosen;
  useEffect(() => {
    if (!playing || suspended) return undefined;
    return atRate(speed, (steps) => act({ type: 'tick', steps }));
  }, [playing, suspended, speed]);

  return {
    step,
    playing,
    speed,
    setSpeed: (to) => update((now) => withDisplay(now, { speed: to })),
    toggle: () => dispatch({ type: 'toggle' }),
    pause: () => setPlaying(false),
    seek: (to) => dispatch({ type: 'seek', step: to }),
    stepBy: (by) => dispatch({ type: 'step', by }),
  };
}
