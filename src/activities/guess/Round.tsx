import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { PlayBoxProps } from '../../player/stage/PlayBox';
import { useLocalized } from '../../ui/locale';
import { Dealing } from './Dealing';
import { useGuess } from './useGuess';

const praise = (streak: number): string =>
  streak < 2
    ? t('You were right!')
    : t('You were right, {streak, plural, one {# time} other {# times}} in a row!', { streak });

interface RoundProps extends Pick<PlayBoxProps, 'player' | 'replacement'> {
  /** How many guesses in a row were right. */
  streak?: number;
  onward?: ReactNode;
}

/** A guess at the outcome of the link's set-up, its deal, and what came of it. */
export function Round({ player, streak = 0, ...rest }: RoundProps): ReactNode {
  const { quiz, levels } = player.link.page;
  const { run, frame } = player;
  const question = useLocalized(() => quiz.outcome(run), [quiz, run]);
  const guessing = useGuess(player);
  const { pick } = guessing;
  const right = pick === question.answer;
  const miss = useLocalized(
    () => (pick === undefined || right ? undefined : levels.miss(run, pick)),
    [levels, run, pick, right],
  );
  return (
    <Dealing
      {...{ player, question, ...guessing, ...rest }}
      miss={miss && frame.step >= miss.step ? miss.sentence : undefined}
      ending={{
        headline: levels.ending(run),
        detail: right ? praise(streak) : miss?.sentence,
        tone: right ? 'right' : 'wrong',
      }}
    />
  );
}
