import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import type { MoveQuestion, Question } from '../../core/puzzles/quiz';
import type { Host } from '../../player/host';
import type { Panel } from '../../player/panel';
import { FLIGHT_SECONDS } from '../../player/stage/useFlight';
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
  /** Whether the question has been seen, and waits for its answer. */
  open: boolean;
  /** Takes a tap or a drop. */
  answer: (pick: number) => void;
  /** Takes a typed answer, or says why it cannot be read. */
  enter: (typed: string) => string | undefined;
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

  /** Whether the latest action is so recent that a tap could be its second half. */
  const fresh = useRef(false);
  const onBeat = useEffectEvent(() => {
    fresh.current = false;
    setProgress(
      shown < step ? { ...progress, shown: shown + 1 } : { ...progress, settling: false },
    );
  });
  useEffect(() => {
    if (!settling) return undefined;
    const timer = setTimeout(() => onBeat(), BEAT);
    return () => clearTimeout(timer);
  }, [key, settling, shown]);
  if (!quizzed) return undefined;

  function act(next: Progress, early = false): void {
    if (settling && !early) return;
    fresh.current = true;
    setProgress({ ...next, settling: true });
  }

  const moveAt = (at: number): MoveQuestion | undefined => quiz.move(run, puzzle.frameAt(run, at));
  const over = ended || step >= link.display.until;
  const move = guess === undefined || over ? undefined : moveAt(step);
  const answered = last && moveAt(last.step);
  const question = guess === undefined ? quiz.outcome(run) : (settling && answered) || move;
  const released = last?.held && answered ? advance(progress, answered.reveal) : progress;

  /** A quick pupil answers before the stage has caught up. That counts, if it is surely a new answer. */
  function take(pick: number, sure: boolean): void {
    if (last?.held) return;
    if (guess === undefined) return act({ ...progress, guess: pick }, sure);
    if (!move) return;
    const held = pick !== move.answer;
    const scored = {
      ...progress,
      asked: asked + 1,
      right: right + Number(!held),
      last: { step, pick, held },
    };
    act(held ? scored : advance(scored, move.reveal), sure && pick !== answered?.answer);
  }

  function enter(typed: string): string | undefined {
    const pick = (move ?? question)?.read(typed);
    if (pick?.ok) take(pick.value, true);
    return pick?.ok ? undefined : pick?.error;
  }

  return {
    ...progress,
    lead: leadOf(progress, run),
    answered,
    question,
    open: question !== undefined && !settling && !last?.held,
    answer: (pick) => take(pick, !fresh.current || answered?.steady === true),
    enter,
    goOn: () => last?.held && act({ ...released, last: { ...last, held: false } }),
    end: () => act({ ...released, ended: true, last: undefined }),
    restart: () => act(begin(start, attempt + 1, pupil)),
    sign: (name) => setProgress({ ...progress, pupil: name }),
  };
}
