import { useState } from 'react';
import type { Frame } from '../../core/puzzles/puzzle';
import type { Player } from '../usePlayer';
import type { DragHandlers } from './useDrag';

/** Play by hand: a tap or a right drop makes the move. `missed` is set after a wrong drop. */
export function useHand({ destination, playback, solving }: Player): {
  hand?: DragHandlers;
  missed: boolean;
} {
  const [missedAt, setMissedAt] = useState<Frame>();
  const hand: DragHandlers = {
    onGrab: playback.pause,
    onTap: () => playback.stepBy(1),
    onDrop: (_answer, right) => (right ? playback.stepBy(1) : setMissedAt(destination)),
  };
  return { hand: solving ? undefined : hand, missed: missedAt === destination };
}
