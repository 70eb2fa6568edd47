import { type FormEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Question } from '../../core/quiz';
import { Theater } from '../../player/Theater';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Verdict } from '../../ui/layout';
import { useKeys } from '../../ui/useKeys';
import styles from './Predict.module.css';
import { Score } from './Score';
import type { Round } from './useRound';

function Feedback({ round: { guess, last, right, asked } }: { round: Round }): ReactNode {
  if (!last)
    return (
      <Verdict label="Feedback">
        {guess === undefined
          ? 'First make a guess. Then predict each move.'
          : 'Click your answer on the stage, or type it.'}
      </Verdict>
    );
  const { question, pick, held } = last;
  const tally = `So far, ${right} of ${asked}.`;
  if (pick === question.answer)
    return (
      <Verdict label="Feedback" tone="good">
        Right: {question.name(pick)}. {tally}
      </Verdict>
    );
  return (
    <Verdict label="Feedback" tone={held ? 'bad' : undefined}>
      {held
        ? `Not ${question.name(pick)}. ${question.explanation}`
        : `Now try the next move. ${tally}`}
    </Verdict>
  );
}

function Asking({ round, question }: { round: Round; question: Question }): ReactNode {
  const [entry, setEntry] = useState<{
    prompt: string;
    asked: number;
    typed: string;
    error?: string;
  }>();
  // What was typed belongs to one question, however that question gets answered.
  const key = { prompt: question.prompt, asked: round.asked };
  const { typed = '', error } =
    entry?.prompt === key.prompt && entry.asked === key.asked ? entry : {};
  const held = round.last?.held ?? false;
  useKeys(held ? { ArrowRight: round.goOn, PageDown: round.goOn, ' ': round.goOn } : {});

  // On a phone, the answer to a tap on the stage can lie below the fold.
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (round.guess !== undefined) form.current?.scrollIntoView({ block: 'nearest' });
  }, [round.guess, round.asked]);
  // “Try again” has gone with the score, so its focus comes here.
  useEffect(() => {
    if (round.attempt > 1) form.current?.focus();
  }, [round.attempt]);

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (held) return round.goOn();
    const pick = question.read(typed);
    setEntry(pick.ok ? undefined : { ...key, typed, error: pick.error });
    if (pick.ok) round.answer(pick.value);
  }

  return (
    <form ref={form} tabIndex={-1} className={styles.asking} onSubmit={submit}>
      <Field
        label={question.prompt}
        value={typed}
        onChange={held ? undefined : (text) => setEntry({ ...key, typed: text })}
        error={error}
      />
      <Button look="solid" type="submit">
        {held ? 'Continue' : round.guess === undefined ? 'Guess' : 'Check'}
      </Button>
      <Feedback round={round} />
      {round.guess !== undefined && <Button onClick={round.end}>Finish</Button>}
    </form>
  );
}

/** The theater with the next move withheld, and a question in place of the transport. */
export function Predict({ player, round }: { player: Player; round: Round }): ReactNode {
  const { panel, run } = player;
  const frame = useMemo(() => panel.puzzle.frameAt(run, round.shown), [panel, run, round.shown]);
  const { question, last } = round;
  const open = question !== undefined && !last?.held;

  return (
    <Theater
      player={{ ...player, frame }}
      withheld={open}
      onPick={open && !question.typedOnly ? round.answer : undefined}
    >
      {question ? (
        <Asking round={round} question={question} />
      ) : (
        <Score player={player} round={round} />
      )}
    </Theater>
  );
}
