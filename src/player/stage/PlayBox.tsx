import { type ReactNode, useState } from 'react';
import type { Frame } from '../../core/puzzles/puzzle';
import type { Size } from '../../scene/geometry';
import { Transport } from '../transport/Transport';
import type { Player } from '../usePlayer';
import { Narration } from './Narration';
import { Stage } from './Stage';
import { StageBox } from './StageBox';
import type { Hand } from './useHand';
import { useHint } from './useHint';

export interface PlayBoxProps {
  player: Player;
  /** Takes the stage's place, as an editor or a slide's picture does. */
  instead?: (size: Size) => ReactNode;
}

/** The stage with its sentence and transport, to be played by hand or by the buttons. */
export function PlayBox({ player, instead }: PlayBoxProps): ReactNode {
  const { host, frame, destination, playback, solving } = player;
  const [missedAt, setMissedAt] = useState<Frame>();
  const hint = useHint(frame.step, !host.slide);

  const hand: Hand = {
    onGrab: playback.pause,
    onTap: () => playback.stepBy(1),
    onDrop: (_answer, right) => (right ? playback.stepBy(1) : setMissedAt(destination)),
  };
  const stage = (size: Size): ReactNode => (
    <Stage {...{ player, size, hint }} hand={solving ? undefined : hand} />
  );

  return (
    <StageBox solving={solving} stage={instead ?? stage}>
      <Narration player={player} missed={missedAt === destination} />
      <Transport player={player} />
    </StageBox>
  );
}
