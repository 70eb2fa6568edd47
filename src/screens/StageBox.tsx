import { type ReactNode, useState } from 'react';
import { Predict } from '../classroom/predict/Predict';
import type { Exercise } from '../classroom/predict/useExercise';
import { changeSetup } from '../core/links/change';
import type { Values } from '../core/setups/param';
import type { Frame } from '../core/puzzles/puzzle';
import { Narration } from '../player/stage/Narration';
import { Stage } from '../player/stage/Stage';
import { Transport } from '../player/transport/Transport';
import type { Hand } from '../player/stage/useHand';
import { useHint } from '../player/stage/useHint';
import type { Player } from '../player/usePlayer';
import { Box } from '../ui/layout';
import { useSize } from '../ui/useSize';
import styles from '../player/stage/StageBox.module.css';

export interface StageBoxProps {
  player: Player;
  exercise?: Exercise;
  /** Given while the panel's editor is to take the stage's place. */
  onEdited?: () => void;
  /** Takes the stage's place, on a slide that shows a picture. */
  picture?: ReactNode;
}

/** In Predict a drop is an answer, to a question about a move. A tap would give that move away. */
function predicting({ open, guess, answer }: Exercise): Hand | undefined {
  if (!open || guess === undefined) return undefined;
  return { onDrop: (pick) => pick !== undefined && answer(pick) };
}

/** The stage, the narration and the controls. */
export function StageBox({ player, exercise, onEdited, picture }: StageBoxProps): ReactNode {
  const { panel, host, destination, playback, solving } = player;
  const [measure, size] = useSize();
  const [missedAt, setMissedAt] = useState<Frame>();

  const hint = useHint(player.frame.step, !exercise && !host.slide);

  const playing: Hand = {
    onGrab: () => playback.stepBy(0),
    onTap: () => playback.stepBy(1),
    onDrop: (_answer, right) => (right ? playback.stepBy(1) : setMissedAt(destination)),
  };

  // Edits change the link in place, so that Back undoes them all at once.
  const edit = (setup: Values): void =>
    host.update((link) => {
      const changed = changeSetup(link, setup);
      return changed.ok ? changed.value : link;
    });

  function stage(): ReactNode {
    if (!size) return null;
    if (onEdited && panel.editor)
      return (
        <panel.editor.Editor setup={host.link.setup} size={size} change={edit} onDone={onEdited} />
      );
    if (!exercise)
      return <Stage {...{ player, size, hint }} hand={solving ? undefined : playing} />;
    const { question, open, answer } = exercise;
    const picking =
      question && !question.typedOnly ? { onPick: answer, disabled: !open } : undefined;
    return <Stage {...{ player, size, hint, picking }} hand={predicting(exercise)} />;
  }

  return (
    <Box className={styles.box}>
      <div ref={measure} className={styles.stage} aria-busy={solving} data-stage>
        {picture || stage()}
        {solving && <output className={styles.solving}>Working out the new run…</output>}
      </div>
      <div className={styles.controls}>
        <Narration player={player} missed={missedAt === destination} />
        {exercise ? <Predict {...{ player, exercise }} /> : <Transport player={player} />}
      </div>
    </Box>
  );
}
