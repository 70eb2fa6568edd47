import type { Point } from '../geometry';

/** Where a card lies: its center on the stage, its size relative to its own, and its tilt. */
export interface Pose extends Point {
  scale?: number;
  rotate?: number;
}

/**
 * A card's pose at each moment of a move, from 0 to 1. With a peak it follows an arc that is at
 * that height halfway. The path is the same in both directions, so stepping back retraces it.
 */
export function flight(from: Pose, to: Pose, peak?: number): (moment: number) => Pose {
  const rise = peak === undefined ? 0 : peak - (from.y + to.y) / 2;
  return (moment) => {
    const share = (1 - Math.cos(Math.PI * moment)) / 2;
    const mix = (start: number, end: number): number => start + (end - start) * share;
    // The lift follows time, not distance, so the card is clear of its row before it gathers speed.
    const lift = Math.sin(Math.PI * moment);
    return {
      x: mix(from.x, to.x),
      y: mix(from.y, to.y) + rise * lift,
      scale: mix(from.scale ?? 1, to.scale ?? 1),
      rotate: mix(from.rotate ?? 0, to.rotate ?? 0),
    };
  };
}

export const transformOf = ({ x, y, scale = 1, rotate = 0 }: Pose): string =>
  `translate(${x}px, ${y}px) rotate(${rotate}deg) scale(${scale})`;
