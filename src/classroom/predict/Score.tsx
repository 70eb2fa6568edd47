import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeLink } from '../../core/links/link';
import type { Question } from '../../core/puzzles/quiz';
import { grouped, plural } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Field } from '../../ui/Field';
import { Inline, Verdict } from '../../ui/layout';
import type { ExerciseAction } from './exercise';
import styles from './Predict.module.css';
import type { Exercise } from './saved';

interface ScoreProps {
  player: Player;
  exercise: Exercise;
  dispatch: (action: ExerciseAction) => void;
  outcome: Question;
  /** Whether there are moves left to ask about. */
  unfinished: boolean;
}

export function Score({
  player: { panel, link },
  exercise,
  dispatch,
  outcome,
  unfinished,
}: ScoreProps): ReactNode {
  const { guess = 0, right, asked, start, step, attempt, pupil, settling } = exercise;
  const signature = pupil.trim() && ` for ${pupil.trim()}`;
  const truth = `The answer is ${outcome.name(outcome.answer)}.`;
  const moves =
    asked === 0
      ? 'no moves tried'
      : `${right} of ${plural(asked, 'move')} right, from step ${grouped(start)} to ${grouped(step)}`;
  const score = `Score${signature}${attempt > 1 ? ` on try ${attempt}` : ''}: ${moves}. The guess, ${outcome.name(guess)}, was ${guess === outcome.answer ? 'right' : 'wrong'}.`;

  return (
    <div className={styles.score}>
      <Verdict
        label="Score"
        tone={right === asked && guess === outcome.answer ? 'good' : undefined}
      >
        {score} {guess !== outcome.answer && truth}
      </Verdict>
      <Inline>
        <Field
          label="Your name"
          prose
          value={pupil}
          onChange={(name) => dispatch({ type: 'sign', pupil: name })}
        />
        <CopyButton
          look="solid"
          text={() => `Deckstep, ${panel.puzzle.title} (${writeLink(link)})\n${score}`}
        >
          Copy score
        </CopyButton>
        {unfinished && (
          <Button aria-disabled={settling} onClick={() => dispatch({ type: 'resume' })}>
            Go on
          </Button>
        )}
        <Button
          icon={RotateCw}
          aria-disabled={settling}
          onClick={() => dispatch({ type: 'restart' })}
        >
          Try again
        </Button>
      </Inline>
    </div>
  );
}
