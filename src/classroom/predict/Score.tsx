import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeLink } from '../../core/link';
import { grouped, plural } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Inline, Verdict } from '../../ui/layout';
import styles from './Predict.module.css';
import type { Round } from './useRound';

/** The question that had the focus is gone, so its outcome takes it and is read out. */
const focus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

export function Score({
  player: { panel, address, run },
  round,
}: {
  player: Player;
  round: Round;
}): ReactNode {
  const { guess = 0, right, asked, start, step, attempt } = round;
  const outcome = panel.quiz.outcome(run);
  const truth =
    outcome.answer === undefined
      ? panel.puzzle.conclude(run)
      : `The answer is ${outcome.name(outcome.answer)}.`;
  const score = `Score${attempt > 1 ? ` on try ${attempt}` : ''}: ${right} of ${plural(asked, 'move')} right, from step ${grouped(start)} to ${grouped(step)}. The guess, ${outcome.name(guess)}, was ${guess === outcome.answer ? 'right' : 'wrong'}.`;

  return (
    <div ref={focus} tabIndex={-1} className={styles.score}>
      <Verdict
        label="Score"
        tone={right === asked && guess === outcome.answer ? 'good' : undefined}
      >
        {score} {guess !== outcome.answer && truth}
      </Verdict>
      <Inline>
        <CopyButton
          look="solid"
          text={() => `Deckstep, ${panel.puzzle.title} (${writeLink(address.link)})\n${score}`}
        >
          Copy score
        </CopyButton>
        <Button icon={RotateCw} onClick={round.restart}>
          Try again
        </Button>
      </Inline>
    </div>
  );
}
