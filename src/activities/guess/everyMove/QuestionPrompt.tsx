import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../../core/messages/t';
import type { MoveQuestion, Question } from '../../../core/puzzles/quiz';
import { sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { Field } from '../../../ui/Field';
import { Verdict } from '../../../ui/layout';
import { clickerKeys, useKeys } from '../../../ui/useKeys';
import { type ExerciseAction, openQuestion } from './exercise';
import styles from './Exercise.module.css';
import type { Exercise } from './useExercise';

function feedback(
  { guess, last, right, asked }: Exercise,
  hasField: boolean,
  answered?: MoveQuestion,
): { text: string; tone?: 'good' | 'bad' } {
  if (guess === undefined) return { text: t('First make a guess. Then predict each move.') };
  if (!last || !answered)
    return {
      text: hasField
        ? t('Tap or drag on the stage, or type your answer.')
        : t('Tap or drag on the stage.'),
    };
  const { pick, held } = last;
  const answer = answered.name(pick);
  if (held) {
    // Translators: the answer is a phrase such as “card 4”, or a name.
    const wrong = t('Not right: {answer}.', { answer });
    return { text: sentences(wrong, answered.explanation), tone: 'bad' };
  }
  // Translators: how many of the answers were right.
  const tally = t('So far, {right, number} of {asked, number}.', { right, asked });
  if (pick !== answered.answer) return { text: sentences(t('Now try the next move.'), tally) };
  // Translators: “right” means correct.
  return { text: sentences(t('Right: {answer}.', { answer }), tally), tone: 'good' };
}

interface Props {
  exercise: Exercise;
  dispatch: (action: ExerciseAction) => void;
  prompt: string;
  /** The question that a typed answer is for, and the one that was answered last. */
  open?: Question;
  answered?: MoveQuestion;
  /** Set if the answer cannot be tapped. Otherwise the field shows only once a key is typed. */
  mustType: boolean;
}

/** A question, its field and feedback. Not a <form>, which an embed's sandbox would block. */
export function QuestionPrompt(props: Props): ReactNode {
  const { exercise, dispatch, prompt, open, answered, mustType } = props;
  const { guess, asked, last, settling } = exercise;
  // What was typed belongs to one question, however that question gets answered.
  const turn = guess === undefined ? -1 : asked;
  const [entry, setEntry] = useState<{ turn: number; typed: string; refused?: boolean }>();
  const { typed = '', refused } = entry?.turn === turn ? entry : {};
  const read = refused ? open?.read(typed) : undefined;
  const [usesKeys, setUsesKeys] = useState(false);
  const hasField = mustType || usesKeys;
  const held = last?.held ?? false;
  const goOn = (): void => dispatch({ type: 'continue' });

  function submit(): void {
    if (held) return goOn();
    if (!open || !hasField || (settling && typed === '')) return;
    const pick = open.read(typed);
    if (pick.ok) dispatch({ type: 'answer', to: openQuestion(exercise), pick: pick.value });
    setEntry(pick.ok ? undefined : { turn, typed, refused: true });
  }

  const box = useRef<HTMLDivElement>(null);
  useKeys({
    ...(held && { ...clickerKeys(undefined, goOn), ' ': goOn }),
    // An answer can be typed from anywhere. Enter must not repeat the click that began the exercise.
    Enter: submit,
    Character(key) {
      flushSync(() => setUsesKeys(true));
      box.current?.querySelector('input')?.focus();
      if (!held) setEntry({ turn, typed: typed + key });
    },
  });

  const { text, tone } = feedback(exercise, hasField, answered);
  return (
    <div ref={box} className={styles.asking}>
      {hasField ? (
        <Field
          question
          keepsFocus
          label={prompt}
          value={typed}
          onChange={held ? undefined : (now) => setEntry({ turn, typed: now })}
          onEnter={submit}
          error={read?.ok === false ? read.error : undefined}
        />
      ) : (
        <p aria-live="polite" className={styles.prompt}>
          {prompt}
        </p>
      )}
      {(hasField || held) && (
        <Button
          look="solid"
          className={styles.submit}
          aria-disabled={settling && typed === ''}
          onClick={submit}
        >
          {held ? t('Continue') : guess === undefined ? t('Guess') : t('Check')}
        </Button>
      )}
      <Verdict label={t('Feedback')} tone={tone}>
        {text}
      </Verdict>
      {guess !== undefined && (
        <Button aria-disabled={settling} onClick={() => dispatch({ type: 'finish' })}>
          {t('Finish')}
        </Button>
      )}
    </div>
  );
}
