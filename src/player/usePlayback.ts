import { useEffect, useEffectEvent, useState } from 'react';
import { withDisplay } from '../core/link';
import { clamp } from '../core/math';
import type { Run } from '../core/puzzle';
import type { Address } from './address';

/** In steps a second. The fastest plays the longest run in under a minute. */
export const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1_000, 100_000];

export interface Playback {
  step: number;
  playing: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  toggle: () => void;
  seek: (step: number) => void;
  stepBy: (steps: number) => void;
}

/** Moves the link's step by hand or by the clock. */
export function usePlayback({ link, update }: Address, run: Run): Playback {
  const [speed, setSpeed] = useState(1);
  // Holding the run rather than a flag means that a new set-up stops the clock.
  const [played, setPlayed] = useState<Run>();
  const step = Math.min(link.display.step, run.lastStep);
  if (played && (played !== run || step === run.lastStep || link.display.predict))
    setPlayed(undefined);
  const playing = played === run;

  function move(target: (step: number) => number): void {
    update((current) => {
      // While a worker is solving, the end is unknown, and a press must still count.
      const last = current.setup === run.setup ? run.lastStep : Number.MAX_SAFE_INTEGER;
      return withDisplay(current, {
        step: clamp(target(Math.min(current.display.step, last)), 0, last),
      });
    });
  }

  const advance = useEffectEvent((steps: number) => move((from) => from + steps));
  useEffect(() => {
    if (!playing) return undefined;
    let [before, due] = [performance.now(), 0];
    let request = requestAnimationFrame(function tick(now) {
      // The cap keeps the time spent in a hidden tab from being played all at once.
      due += (clamp(now - before, 0, 100) * speed) / 1000;
      before = now;
      if (due >= 1) advance(Math.floor(due));
      due %= 1;
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed]);

  function byHand(target: (step: number) => number): void {
    setPlayed(undefined);
    move(target);
  }

  return {
    step,
    playing,
    speed,
    setSpeed,
    toggle() {
      if (!playing) move((from) => (from === run.lastStep ? 0 : from + 1));
      setPlayed(playing ? undefined : run);
    },
    seek: (target) => byHand(() => target),
    stepBy: (steps) => byHand((from) => from + steps),
  };
}
