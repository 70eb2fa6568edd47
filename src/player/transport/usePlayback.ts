import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { SPEEDS } from '../../core/links/display';
import { withDisplay } from '../../core/links/link';
import { clamp } from '../../core/math';
import type { Values } from '../../core/setups/param';
import type { Run } from '../../core/puzzles/puzzle';
import { everyFrame } from '../../ui/clock';
import type { Host } from '../host';

export interface Playback {
  step: number;
  playing: boolean;
  speed: number;
  setSpeed: (speed: number) => void;
  toggle: () => void;
  seek: (step: number) => void;
  stepBy: (steps: number) => void;
}

/** The speeds at which a run of this length can be watched, or lasts at least two seconds. */
export const speedsFor = (lastStep: number): number[] =>
  SPEEDS.filter((speed) => speed <= Math.max(4, lastStep / 2));

type Press = (step: number, lastStep: number) => number;

/** Moves the link's step by hand or by the clock. */
export function usePlayback({ link, update, policy }: Host, run: Run): Playback {
  const { setup, display } = link;
  const solving = setup !== run.setup;
  const step = Math.min(display.step, run.lastStep);
  // Holding the set-up rather than a flag means that a new one stops the clock.
  const [played, setPlayed] = useState<Values>();
  const over = !solving && (step === run.lastStep || step === display.until);
  if (played && (played !== setup || over || policy.answer === 'quizzed')) setPlayed(undefined);
  const playing = played === setup;

  // While a worker is solving, the end is unknown, so presses wait for their run.
  const waiting = useRef<{ setup: Values; press: Press }[]>([]);
  function move(press: Press): void {
    if (solving) return void waiting.current.push({ setup, press });
    const { lastStep } = run;
    update((current) => {
      const target = press(Math.min(current.display.step, lastStep), lastStep);
      return withDisplay(current, { step: clamp(target, 0, lastStep) });
    });
  }
  const catchUp = useEffectEvent(() => {
    for (const held of waiting.current.splice(0)) if (held.setup === run.setup) move(held.press);
  });
  useEffect(() => catchUp(), [run]);

  // A step past the end means the end, and from then on the link says so.
  const settle = useEffectEvent(() => move((from) => from));
  const pastTheEnd = !solving && display.step > step;
  useEffect(() => {
    if (pastTheEnd) settle();
  }, [pastTheEnd]);

  // The link keeps a speed that is too fast for this run, for the next one.
  const speed = Math.min(display.speed, ...speedsFor(run.lastStep).slice(-1));
  const advance = useEffectEvent((steps: number) =>
    move((from) => Math.min(from + steps, from < display.until ? display.until : Infinity)),
  );
  useEffect(() => {
    if (!playing || solving) return undefined;
    let due = 0;
    return everyFrame((seconds) => {
      // The cap keeps the time spent in a hidden tab from being played all at once.
      due += Math.min(seconds, 0.1) * speed;
      if (due >= 1) advance(Math.floor(due));
      due %= 1;
    });
  }, [playing, solving, speed]);

  function byHand(press: Press): void {
    setPlayed(undefined);
    move(press);
  }

  return {
    step,
    playing,
    speed,
    setSpeed: (chosen) => update((current) => withDisplay(current, { speed: chosen })),
    toggle() {
      if (!playing) move((from, lastStep) => (from === lastStep ? 0 : from + 1));
      setPlayed(playing ? undefined : setup);
    },
    seek: (target) => byHand(() => target),
    stepBy: (steps) => byHand((from) => from + steps),
  };
}
