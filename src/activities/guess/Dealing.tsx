import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Question } from '../../core/puzzles/quiz';
import { sentences } from '../../core/words';
import { narrationAt } from '../../player/snapshot';
import type { PlayBoxProps } from '../../player/stage/PlayBox';
import { Stage } from '../../player/stage/Stage';
import { StageBox } from '../../player/stage/StageBox';
import { useHand } from '../../player/stage/useHand';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import type { Size } from '../../scene/geometry';
import { AnswerField } from './AnswerField';
import { canTap } from './canTap';
import { DealButtons, TakeBack } from './DealButtons';
import { type Said, Talk } from './Talk';

interface DealingProps extends Pick<PlayBoxProps, 'player' | 'replacement'> {
  question: Question;
  /** A line under the question. */
  advice?: string;
  pick?: number;
  /** Left out once the guess can no longer be made or changed. */
  setPick?: (pick?: number) => void;
  onType?: (pick?: number) => void;
  /** The sentence for a wrong guess, once it is known to be wrong. */
  miss?: string;
  /** What is said at the end, and the button that leads on. */
  ending: Said;
  onward?: ReactNode;
  /** Set if the keys may not deal before there is a guess. */
  needsPick?: boolean;
}

/** A question, the guess, and the deal that answers it. */
export function Dealing(props: DealingProps): ReactNode {
  const { player, replacement, question, pick, setPick, miss, onward } = props;
  const { playable, playback, frame, ended, solving } = player;
  const asking = setPick !== undefined && pick === undefined;
  const { hand, missed } = useHand(player);
  useTransportKeys(player, !(asking && props.needsPick));

  const guess = pick === undefined ? undefined : question.name(pick);
  const right = ended && pick === question.answer;
  // A wrong number needs no tag at the end, where the sentence names it.
  const tag =
    guess === undefined || (question.typedOnly && ended && !right)
      ? undefined
      : {
          ...(question.typedOnly ? { name: guess } : { answer: pick }),
          right,
          wrong: miss !== undefined || (ended && !right),
        };
  const picking = setPick && !question.typedOnly ? { onPick: setPick } : undefined;

  function said(): Said {
    const count = t('Step {step, number}', { step: frame.step });
    if (ended) return props.ending;
    if (asking) return { headline: question.prompt, detail: props.advice };
    // Translators: the guess is a phrase such as “card 4”, or a name.
    const headline = guess === undefined ? question.prompt : t('Your guess: {guess}.', { guess });
    // Translators: a card was dropped in the wrong place.
    if (missed)
      return { detail: sentences(t('Not there.'), playable.explain?.(frame)), tone: 'wrong' };
    const { made, next } = narrationAt(player, frame);
    const move = sentences(made, next);
    if (miss) return { headline: count, detail: miss, tone: 'wrong', move };
    if (setPick) return { headline, detail: t('Deal by hand, or press Deal.') };
    return { headline, detail: count, move };
  }

  function buttons(size?: Size): ReactNode {
    if (ended)
      return onward ?? (frame.step > 0 && <TakeBack onClick={() => playback.stepBy(-1)} />);
    if (!asking) return <DealButtons player={player} onUnguess={setPick && (() => setPick())} />;
    const optional = !size || (!replacement && canTap(player, player.step, question, size));
    return (
      <AnswerField
        key={player.round.link}
        {...{ question, optional }}
        onType={props.onType}
        onAnswer={setPick}
      />
    );
  }

  const stage = (size: Size): ReactNode => (
    <Stage
      {...{ size, picking }}
      player={{ ...player, tag }}
      hand={asking ? undefined : hand}
      hint={asking ? (canTap(player, player.step, question, size) ? 'guess' : undefined) : 'move'}
    />
  );
  return (
    <StageBox solving={solving} stage={replacement ?? stage}>
      {(size) => (
        <Talk {...said()} isQuiet={playback.playing}>
          {buttons(size)}
        </Talk>
      )}
    </StageBox>
  );
}
