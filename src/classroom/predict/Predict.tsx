import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Question } from '../../core/puzzles/quiz';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Verdict } from '../../ui/layout';
import { useKeys } from '../../ui/useKeys';
import styles from './Predict.module.css';
import { Score } from './Score';
import type { Exercise } from './useExercise';

function feedback({ guess, last, answered: question, right, asked }: Exercise): {
  text: string;
  tone?: 'good' | 'bad';
} {
  if (guess === undefined) return { text: 'First make a guess. Then predict each move.' };
  if (!last || !question) return { text: 'Choose your answer on the stage, or type it.' };
  const { pick, held } = last;
  const tally = `So far, ${right} of ${asked}.`;
  if (held) return { text: `Not ${question.name(pick)}. ${question.explanation}`, tone: 'bad' };
  if (pick !== question.answer) return { text: `Now try the next move. ${tally}` };
  return { text: `Right: ${question.name(pick)}. ${tally}`, tone: 'good' };
}

/** No form, since the sandbox of an embed would block it. */
function Asking({ exercise, question }: { exercise: Exercise; question: Question }): ReactNode {
  const { guess, asked, last, settling, goOn } = exercise;
  // What was typed belongs to one question, however that question gets answered.
  const turn = guess === undefined ? -1 : asked;
  const [entry, setEntry] = useState<{ turn: number; typed: string; error?: string }>();
  const { typed = '', error } = entry?.turn === turn ? entry : {};
  const held = last?.held ?? false;
  const box = useRef<HTMLDivElement>(null);
  useKeys({
    ...(held && { ArrowRight: goOn, PageDown: goOn, ' ': goOn }),
    // An answer can be typed from anywhere. Enter must not repeat the click that began Predict.
    Enter: submit,
    Character(key) {
      box.current?.querySelector('input')?.focus();
      if (!held) setEntry({ turn, typed: typed + key });
    },
  });

  function submit(): void {
    if (held) goOn();
    else if (!settling || typed !== '') setEntry({ turn, typed, error: exercise.enter(typed) });
  }

  const { text, tone } = feedback(exercise);
  return (
    <div ref={box} className={styles.asking}>
      <Field
        question
        stays
        label={question.prompt}
        value={typed}
        onChange={held ? undefined : (now) => setEntry({ turn, typed: now })}
        onEnter={submit}
        error={error}
      />
      <Button look="solid" className={styles.submit} aria-disabled={settling} onClick={submit}>
        {held ? 'Continue' : guess === undefined ? 'Guess' : 'Check'}
      </Button>
      <Verdict label="Feedback" tone={tone}>
        {text}
      </Verdict>
      {guess !== undefined && (
        <Button aria-disabled={settling} onClick={exercise.end}>
          Finish
        </Button>
      )}
    </div>
  );
}

/** A question, and in the end the score, in place of the transport. */
export function Predict({ player, exercise }: { player: Player; exercise: Exercise }): ReactNode {
  const { question, settling, shown } = exercise;
  const scored = !question;
  const box = useRef<HTMLDivElement>(null);
  // After an action its outcome must be seen, and the control that took it may have gone.
  useEffect(() => {
    if (!settling && !scored) return;
    box.current?.scrollIntoView({ block: 'nearest' });
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [settling, scored, shown]);

  return (
    <div ref={box} tabIndex={-1} className={styles.predict}>
      {question ? <Asking {...{ exercise, question }} /> : <Score {...{ player, exercise }} />}
    </div>
  );
}
