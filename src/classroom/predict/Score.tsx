import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeLink } from '../../core/links/link';
import { grouped, plural } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Field } from '../../ui/Field';
import { Inline, Verdict } from '../../ui/layout';
import styles from './Predict.module.css';
import type { Exercise } from './useExercise';

export function Score({
  player: { panel, host, run },
  exercise,
}: {
  player: Player;
  exercise: Exercise;
}): ReactNode {
  const { guess = 0, right, asked, start, step, attempt, pupil, sign } = exercise;
  const signature = pupil.trim() && ` for ${pupil.trim()}`;
  const outcome = panel.quiz.outcome(run);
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
        <Field label="Your name" prose value={pupil} onChange={sign} />
        <CopyButton
          look="solid"
          text={() => `Deckstep, ${panel.puzzle.title} (${writeLink(host.link)})\n${score}`}
        >
          Copy score
        </CopyButton>
        <Button icon={RotateCw} aria-disabled={exercise.settling} onClick={exercise.restart}>
          Try again
        </Button>
      </Inline>
    </div>
  );
}
