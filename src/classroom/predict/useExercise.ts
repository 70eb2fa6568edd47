import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Run } from '../../core/puzzle';
import type { MoveQuestion, Question } from '../../core/quiz';
import type { Host } from '../../player/host';
import type { Panel } from '../../player/panel';
import { FLIGHT_SECONDS } from '../../player/useFlight';
import type { Lead } from '../../player/usePlayer';
import { useKept } from '../../ui/useKept';
import { begin, exerciseOf, exercises, leadOf, type Progress, restore, save } from './progress';

/** One answer can settle several steps. Up to this many are played out. */
const MOST_PLAYED = 8;

/** The time for each of them, and for anything new to be seen before it takes an answer. */
const BEAT = FLIGHT_SECONDS * 1000 + 50;

export interface Exercise extends Progress {
  lead: Lead;
  /** Undefined once the exercise is over. While the stage catches up, it is the one just answered. */
  question?: Question;
  /** The question that `last` answers. */
  answered?: MoveQuestion;
  /** Whether the question takes an answer now. */
  open: boolean;
  answer: (pick: number) => void;
  goOn: () => void;
  end: () => void;
  restart: () => void;
  sign: (pupil: string) => void;
}

const advance = (progress: Progress, to: number): Progress => ({
  ...progress,
  step: to,
  shown: to - progress.step <= MOST_PLAYED ? progress.step + 1 : to,
});

/** Predict, if the link asks for it: first a guess at the outcome, then a pick for each move. */
export function useExercise(
  { puzzle, quiz }: Panel,
  { link, policy }: Host,
  run: Run,
): Exercise | undefined {
  const quizzed = policy.answer === 'quizzed';
  const { key, start } = useMemo(() => {
    if (!quizzed) return { key: '', start: 0 };
    const exercise = exerciseOf(link, run);
    if (policy.saves) restore(exercise.key, run);
    return exercise;
  }, [quizzed, link, run, policy.saves]);
  const [progress = begin(start), keep] = useKept(exercises, key);
  const { step, shown, settling, guess, last, ended, asked, right, attempt, pupil } = progress;

  function setProgress(next: Progress): void {
    keep(next);
    if (policy.saves) save(key, next);
  }

  const onBeat = useEffectEvent(() =>
    setProgress(
      shown < step ? { ...progress, shown: shown + 1 } : { ...progress, settling: false },
    ),
  );
  useEffect(() => {
    if (!settling) return undefined;
    const timer = setTimeout(() => onBeat(), BEAT);
    return () => clearTimeout(timer);
  }, [key, settling, shown]);
  if (!quizzed) return undefined;

  const act = (next: Progress, ready = !settling): void =>
    ready ? setProgress({ ...next, settling: true }) : undefined;
  const moveAt = (at: number): MoveQuestion | undefined => quiz.move(run, puzzle.frameAt(run, at));
  const over = ended || step >= link.display.until;
  const move = guess === undefined || over ? undefined : moveAt(step);
  const answered = last && moveAt(last.step);
  const question = guess === undefined ? quiz.outcome(run) : (settling && answered) || move;
  const open = question !== undefined && !settling && !last?.held;
  const released = last?.held && answered ? advance(progress, answered.reveal) : progress;

  function answer(pick: number): void {
    if (!move) return act({ ...progress, guess: guess ?? pick }, open);
    // A pupil who counts aloud taps the next seat before the last number has landed.
    const ahead = answered?.steady && last?.pick === answered.answer && pick !== last.pick;
    const held = pick !== move.answer;
    const scored = {
      ...progress,
      asked: asked + 1,
      right: right + Number(!held),
      last: { step, pick, held },
    };
    act(held ? scored : advance(scored, move.reveal), open || ahead === true);
  }

  return {
    ...progress,
    lead: leadOf(progress, run),
    answered,
    question,
    open,
    answer,
    goOn: () => last?.held && act({ ...released, last: { ...last, held: false } }),
    end: () => act({ ...released, ended: true, last: undefined }),
    restart: () => act(begin(start, attempt + 1, pupil)),
    sign: (name) => setProgress({ ...progress, pupil: name }),
  };
}
