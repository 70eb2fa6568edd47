import { type ReactNode, useEffect, useRef, useState } from 'react';
import { mainActivity } from '../../core/links/activity';
import type { Frame } from '../../core/puzzles/puzzle';
import type { Picking } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import { Transport } from '../transport/Transport';
import type { Player } from '../usePlayer';
import { Narration } from './Narration';
import { Stage } from './Stage';
import { StageBox } from './StageBox';
import styles from './StageBox.module.css';
import type { Hand } from './useHand';
import { useHint } from './useHint';

export interface PlayBoxProps {
  player: Player;
  /** Takes the stage's place, as an editor or a slide's picture does. */
  instead?: (size: Size) => ReactNode;
  /** For a game: a sentence in place of the narration, and the thing to do next. */
  says?: string;
  action?: ReactNode;
  picking?: Picking;
  /** Whether a tap on a piece that can be picked is a pick, and not a move. */
  awaitsPick?: boolean;
}

/** The stage with its sentence and transport, to be played by hand or by the buttons. */
export function PlayBox({
  player,
  instead,
  says,
  action,
  picking,
  awaitsPick,
}: PlayBoxProps): ReactNode {
  const { host, link, frame, destination, playback, solving } = player;
  const [missedAt, setMissedAt] = useState<Frame>();
  const hint = useHint(frame.step, !host.slide && !awaitsPick);

  // An action that has been taken goes, and must not take the reader's place with it.
  const talk = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      talk.current?.focus({ preventScroll: true });
    hadFocus.current = talk.current?.contains(document.activeElement) ?? false;
  });

  const hand: Hand = {
    onGrab: playback.pause,
    onTap: ({ answer }) => (awaitsPick && answer !== undefined) || playback.stepBy(1),
    onDrop: (_answer, right) => (right ? playback.stepBy(1) : setMissedAt(destination)),
  };
  const stage = (size: Size): ReactNode => (
    <Stage
      {...{ player, size, picking }}
      hint={awaitsPick ? 'guess' : hint ? 'move' : undefined}
      hand={solving ? undefined : hand}
    />
  );

  return (
    <StageBox solving={solving} stage={instead ?? stage}>
      <div
        onFocus={() => (hadFocus.current = true)}
        ref={talk}
        tabIndex={-1}
        className={styles.talk}
        data-game={mainActivity(link.display) === 'guess'}
      >
        <Narration player={player} missed={missedAt === destination} says={says} />
        {action}
      </div>
      <Transport player={player} />
    </StageBox>
  );
}
