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
import type { DragHandlers } from './useDrag';
import { useHint } from './useHint';

export interface PlayBoxProps {
  player: Player;
  /** Takes the stage's place, as an editor or a slide's picture does. */
  replacement?: (size: Size) => ReactNode;
  /** For Guess: a sentence in place of the narration, and the button or field beside it. */
  message?: string;
  action?: ReactNode;
  picking?: Picking;
  /** Whether tapping a card or seat makes a guess, and not a move. */
  awaitsPick?: boolean;
}

/** The stage with its sentence and transport, to be played by hand or by the buttons. */
export function PlayBox({
  player,
  replacement,
  message,
  action,
  picking,
  awaitsPick,
}: PlayBoxProps): ReactNode {
  const { host, link, frame, destination, playback, solving } = player;
  const [missedAt, setMissedAt] = useState<Frame>();
  const hint = useHint(frame.step, !host.slide && !awaitsPick);

  // If the focused `action` disappears, keep the focus here for keyboard users.
  const talk = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useEffect(() => {
    if (hadFocus.current && document.activeElement === document.body)
      talk.current?.focus({ preventScroll: true });
    hadFocus.current = talk.current?.contains(document.activeElement) ?? false;
  });

  const hand: DragHandlers = {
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
    <StageBox solving={solving} stage={replacement ?? stage}>
      <div
        onFocus={() => (hadFocus.current = true)}
        ref={talk}
        tabIndex={-1}
        className={styles.talk}
        data-game={mainActivity(link.display) === 'guess'}
      >
        <Narration player={player} missed={missedAt === destination} message={message} />
        {action}
      </div>
      <Transport player={player} />
    </StageBox>
  );
}
