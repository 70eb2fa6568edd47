import type { ReactNode } from 'react';
import type { Size } from '../../scene/geometry';
import { Transport } from '../transport/Transport';
import type { Player } from '../usePlayer';
import { Narration } from './Narration';
import { Stage } from './Stage';
import { StageBox } from './StageBox';
import { useHand } from './useHand';
import { useHint } from './useHint';

export interface PlayBoxProps {
  player: Player;
  /** Takes the stage's place, as an editor or a slide's picture does. */
  replacement?: (size: Size) => ReactNode;
  /** A sentence in place of the narration. */
  message?: string;
}

/** The stage with its sentence and transport, to be played by hand or by the buttons. */
export function PlayBox({ player, replacement, message }: PlayBoxProps): ReactNode {
  const { hand, missed } = useHand(player);
  const hint = useHint(player.frame.step, !player.host.slide) ? 'move' : undefined;
  const stage = (size: Size): ReactNode => <Stage {...{ player, size, hint, hand }} />;
  return (
    <StageBox solving={player.solving} stage={replacement ?? stage}>
      <Narration player={player} missed={missed} message={message} />
      <Transport player={player} />
    </StageBox>
  );
}
