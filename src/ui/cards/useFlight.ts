import { animate } from 'framer-motion/dom/mini';
import { createContext, type RefObject, use, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { range } from '../../core/math';
import { flight, type Pose, transformOf } from './flight';

export interface CardMotion {
  /** How long this move takes. 0 puts every card in its place at once. */
  seconds: number;
  /** Where each card was as the move began. It lets a card fly from one list into another. */
  departures: Map<number, Pose>;
}

export const CardMotionContext = createContext<CardMotion>({ seconds: 0, departures: new Map() });

const ARC_SEGMENTS = 24;

/**
 * Puts a card at its pose, and plays its way there. The flight is only a passing overlay, so no
 * press can leave a card astray: a new move starts from wherever the last one had got to.
 */
export function useFlight(id: number, pose: Pose, peak?: number): RefObject<HTMLLIElement | null> {
  const element = useRef<HTMLLIElement>(null);
  const { seconds, departures } = use(CardMotionContext);

  const takeOff = useEffectEvent((card: HTMLElement): (() => void) => {
    card.style.transform = transformOf(pose);
    if (seconds === 0) return () => departures.set(id, pose);

    const poseAt = flight(departures.get(id) ?? { ...pose, scale: 0.5 }, pose, peak);
    const transform = range(0, ARC_SEGMENTS).map((index) =>
      transformOf(poseAt(index / ARC_SEGMENTS)),
    );
    const playing = animate(card, { transform }, { duration: seconds, ease: 'linear' });
    return () => {
      departures.set(
        id,
        playing.state === 'running' ? poseAt(Math.min(1, playing.time / seconds)) : pose,
      );
      playing.cancel();
    };
  });

  useLayoutEffect(
    () => (element.current ? takeOff(element.current) : undefined),
    [pose.x, pose.y, pose.scale, pose.rotate],
  );
  return element;
}
