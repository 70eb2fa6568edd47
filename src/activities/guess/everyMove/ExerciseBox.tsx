import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import type { MoveQuestion } from '../../../core/puzzles/quiz';
import { Narration } from '../../../player/stage/Narration';
import { Stage } from '../../../player/stage/Stage';
import { StageBox } from '../../../player/stage/StageBox';
import type { DragHandlers } from '../../../player/stage/useDrag';
import { FLIGHT_SECONDS } from '../../../player/stage/useFlight';
import type { Player } from '../../../player/usePlayer';
import type { Picking } from '../../../scene/Drawing';
import { canTap } from '../canTap';
import { type ExerciseAction, questionTapped, exerciseReducer } from './exercise';
import styles from './Exercise.module.css';
import { QuestionPrompt } from './QuestionPrompt';
import { Score } from './Score';
import { useExercise } from './useExercise';

/** Milliseconds for one step's animation, or for new feedback to be seen. */
const BEAT = FLIGHT_SECONDS * 1000 + 50;

/** The stage with a question, and in the end the score, in place of the transport. */
export function ExerciseBox({ player }: { player: Player }): ReactNode {
  const { quiz } = player.panel.puzzle;
  const { panel, link, run, destination, solving, round, tag, visible } = player;
  const [exercise, setExercise] = useExercise(link, run);
  const { step, shown, settling, guess, asked, last, ended } = exercise;
  const moves = (at: number): MoveQuestion | undefined =>
    at < link.display.until ? quiz.move(run, panel.puzzle.frameAt(run, at)) : undefined;
  const outcome = quiz.outcome(run);

  function dispatch(action: ExerciseAction): void {
    const next = exerciseReducer(exercise, action, moves);
    setExercise(next);
    if (next.guess !== undefined && guess === undefined)
      round.dispatch({ type: 'guess', link: round.link, guess: { pick: next.guess, step } });
  }

  const onBeat = useEffectEvent(() => dispatch({ type: 'beat' }));
  useEffect(() => {
    if (!settling) return undefined;
    const timer = setTimeout(() => onBeat(), BEAT);
    return () => clearTimeout(timer);
  }, [run, settling, shown, asked]);

  const open = guess === undefined ? outcome : ended ? undefined : moves(step);
  const answered = last && moves(last.step);
  // While the stage catches up, the question that it is answering stays.
  const showing = (settling && answered) || open;

  // Scroll the feedback into view, and keep the focus here if the pressed button has gone.
  const controls = useRef<HTMLDivElement>(null);
  const scored = !showing;
  useEffect(() => {
    if (!settling && !scored) return;
    controls.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) controls.current?.focus({ preventScroll: true });
  }, [settling, scored, shown]);

  const picking: Picking | undefined =
    showing && !showing.typedOnly
      ? {
          onPick: (pick) =>
            dispatch({ type: 'answer', to: questionTapped(exercise, pick, moves), pick }),
          disabled: settling || last?.held,
        }
      : undefined;
  // A drop is an answer. A tap on the moving piece would give its move away.
  const hand: DragHandlers | undefined =
    open && guess !== undefined && !last?.held
      ? {
          onDrop: (pick) =>
            pick !== undefined && dispatch({ type: 'answer', to: destination.step, pick }),
        }
      : undefined;

  return (
    <StageBox
      solving={solving}
      stage={(size) => (
        <Stage
          {...{ size, picking, hand }}
          hint={guess === undefined && canTap(player, step, outcome, size) ? 'guess' : undefined}
          player={{
            ...player,
            tag: tag && { ...tag, right: visible.answer && guess === outcome.answer },
          }}
        />
      )}
    >
      {(size) => (
        <>
          <Narration player={player} />
          <div ref={controls} tabIndex={-1} className={styles.predict} data-question>
            {showing ? (
              <QuestionPrompt
                {...{ exercise, dispatch, open, answered }}
                prompt={showing.prompt}
                mustType={!!open && !!size && !canTap(player, step, open, size)}
              />
            ) : (
              <Score
                {...{ link, exercise, dispatch, outcome }}
                unfinished={moves(step) !== undefined}
              />
            )}
          </div>
        </>
      )}
    </StageBox>
  );
}
