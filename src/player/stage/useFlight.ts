import { useReducedMotion } from 'framer-motion';
import { useEffect, useState } from 'react';
import { everyFrame } from '../../ui/clock';
import { createStore, type Store } from '../../ui/store';
import type { Playable } from '../playable';

/** The animation of a single step, in which cards fly to their new places. */
export interface Flight {
  /** The earlier of the two steps. Its narration describes the move being animated. */
  narrated: number;
  seconds: number;
  /** From 0 to 1. It stays where it was if another flight cuts in. */
  progress: Store<number>;
}

/** A flight's length at speed 1. It leaves a third of each second to read the next move. */
export const FLIGHT_SECONDS = 0.65;

/** Faster than this, a flight would be a blur, so playback just puts cards in their places. */
const FASTEST = 4;

const singleStep = (from: number, to: number): number | undefined =>
  Math.abs(to - from) === 1 ? Math.min(from, to) : undefined;

/** The flight that leads to this step, until it has landed. A jump has none. */
export function useFlight(
  playable: Playable,
  step: number,
  speed: number,
  playing: boolean,
  flightBetween = singleStep,
): Flight | undefined {
  const still = useReducedMotion() || (playing && speed > FASTEST);
  const [last, setLast] = useState<{ playable: Playable; step: number; flight?: Flight }>({
    playable,
    step,
  });
  let { flight } = last;
  if (last.playable !== playable || last.step !== step) {
    const narrated =
      !still && last.playable === playable ? flightBetween(last.step, step) : undefined;
    const seconds = FLIGHT_SECONDS / Math.min(speed, FASTEST);
    flight = narrated === undefined ? undefined : { narrated, seconds, progress: createStore(0) };
    setLast({ playable, step, flight });
  }

  useEffect(() => {
    if (!flight) return undefined;
    const { progress, seconds } = flight;
    return everyFrame((passed) => {
      progress.set(Math.min(1, progress.get() + passed / seconds));
      if (progress.get() === 1)
        setLast((now) => (now.flight === flight ? { ...now, flight: undefined } : now));
    });
  }, [flight]);

  return flight;
}
