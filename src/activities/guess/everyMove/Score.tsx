import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { type PuzzleLink, writeLink } from '../../../core/links/link';
import { t } from '../../../core/messages/t';
import type { Question } from '../../../core/puzzles/quiz';
import { sentences } from '../../../core/words';
import { Button } from '../../../ui/Button';
import { CopyButton } from '../../../ui/CopyButton';
import { Field } from '../../../ui/Field';
import { Inline, Verdict } from '../../../ui/layout';
import type { ExerciseAction } from './exercise';
import styles from './Exercise.module.css';
import type { Exercise } from './useExercise';

interface ScoreProps {
  link: PuzzleLink;
  exercise: Exercise;
  dispatch: (action: ExerciseAction) => void;
  outcome: Question;
  /** Whether there are moves left to ask about. */
  unfinished: boolean;
}

/** What a pupil hands in. */
function scoreOf(exercise: Exercise, outcome: Question): string {
  const { guess: pick = 0, right, asked, start, step, attempt } = exercise;
  const name = exercise.pupil.trim();
  const guess = outcome.name(pick);
  return sentences(
    name && t('Name: {name}.', { name }),
    asked === 0
      ? t('Score: no moves tried.')
      : t(
          'Score: {right, number} of {asked, plural, one {# move} other {# moves}} right, from step {start, number} to {step, number}.',
          { right, asked, start, step },
        ),
    attempt > 1 && t('This was try {attempt}.', { attempt }),
    pick === outcome.answer
      ? t('The guess ({guess}) was right.', { guess })
      : t('The guess ({guess}) was wrong.', { guess }),
  );
}

export function Score({ link, exercise, dispatch, outcome, unfinished }: ScoreProps): ReactNode {
  const { guess = 0, right, asked, pupil, settling } = exercise;
  const guessedRight = guess === outcome.answer;
  const score = scoreOf(exercise, outcome);
  const truth = t('The answer: {answer}.', { answer: outcome.name(outcome.answer) });

  return (
    <div className={styles.score}>
      <Verdict label={t('Score')} tone={right === asked && guessedRight ? 'good' : undefined}>
        {sentences(score, !guessedRight && truth)}
      </Verdict>
      <Inline>
        <Field
          label={t('Your name')}
          prose
          value={pupil}
          onChange={(name) => dispatch({ type: 'sign', pupil: name })}
        />
        <CopyButton
          look="solid"
          text={() => `Deckstep, ${link.page.title()} (${writeLink(link)})\n${score}`}
        >
          {t('Copy score')}
        </CopyButton>
        {unfinished && (
          <Button aria-disabled={settling} onClick={() => dispatch({ type: 'resume' })}>
            {t('Go on')}
          </Button>
        )}
        <Button
          icon={RotateCw}
          aria-disabled={settling}
          onClick={() => dispatch({ type: 'restart' })}
        >
          {t('Try again')}
        </Button>
      </Inline>
    </div>
  );
}
