import { type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Challenge } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { sentences } from '../../core/words';
import { useStageEditor } from '../../player/setup/useStageEditor';
import { PlayBox, type PlayBoxProps } from '../../player/stage/PlayBox';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useLocalized } from '../../ui/locale';
import { AnswerField } from './AnswerField';
import { findingsIn, streakOf } from './findings';
import { NextButton } from './NextButton';
import { useGuess } from './useGuess';

const praise = (streak: number): string =>
  streak < 2
    ? t('You were right!')
    : t('You were right, {streak, plural, one {# time} other {# times}} in a row!', { streak });

/** A guess at the outcome, the deal, and what came of it. */
function GuessRound({ player, replacement }: PlayBoxProps): ReactNode {
  const { quiz, levels } = player.panel.puzzle;
  const { run, ended, round, tag } = player;
  const { guess } = round;
  const question = useLocalized(() => quiz.outcome(run), [quiz, run]);
  const { open, setGuess, setTyped } = useGuess(player);
  const right = ended && guess?.pick === question.answer;
  // Translators: the guess is a phrase such as “card 4”, or a name.
  const guessed = guess && t('Your guess: {guess}.', { guess: question.name(guess.pick) });

  function messageAndAction(): Pick<PlayBoxProps, 'message' | 'action'> {
    if (ended) {
      const verdict = right ? praise(streakOf(findingsIn(player), round.link)) : guessed;
      return {
        message: sentences(levels.ending(run), verdict),
        action: <NextButton player={player} />,
      };
    }
    if (!open) return {};
    if (!guess)
      return {
        action: (
          <AnswerField
            key={round.link}
            question={question}
            // Translators: a verb, on the button that hands in a guess.
            action={t('Guess')}
            onType={setTyped}
            onAnswer={setGuess}
          />
        ),
      };
    return {
      message: sentences(guessed, t('Deal by hand, or press Play.')),
      action: (
        <Button look="bare" onClick={() => setGuess()}>
          {t('Change')}
        </Button>
      ),
    };
  }

  // A wrong guess's tag in the corner is hidden at the end, where the sentence names it.
  const marked = tag && (right || !ended || !question.typedOnly);
  const picks = open && !question.typedOnly;
  return (
    <PlayBox
      player={{ ...player, tag: marked ? { ...tag, right } : undefined }}
      replacement={replacement}
      picking={picks ? { onPick: setGuess } : undefined}
      awaitsPick={picks && !guess}
      {...messageAndAction()}
    />
  );
}

/** A set-up is built on the stage, and then dealt to see whether it meets the challenge. */
function ChallengeRound({
  player,
  challenge,
}: {
  player: Player;
  challenge: Challenge<Run>;
}): ReactNode {
  const { run, step, frame } = player;
  const [editor, editButton] = useStageEditor(player, step === 0);
  const result = frame.step === run.lastStep ? challenge.judge(run) : undefined;
  return (
    <PlayBox
      player={{ ...player, tag: result?.met ? { name: '', right: true } : undefined }}
      replacement={editor}
      message={
        result?.sentence ??
        (step === 0 ? sentences(challenge.task(), t('Then press Play.')) : undefined)
      }
      action={
        result?.met ? (
          <NextButton player={player} />
        ) : (
          !editor && (result || step === 0) && editButton
        )
      }
    />
  );
}

/** The stage as a guessing game. */
export function GuessBox(props: PlayBoxProps): ReactNode {
  const { panel, link } = props.player;
  const { goal = '' } = link.display;
  const challenge = panel.puzzle.levels.challenges?.[goal];
  return challenge ? (
    <ChallengeRound key={goal} player={props.player} challenge={challenge} />
  ) : (
    <GuessRound {...props} />
  );
}
