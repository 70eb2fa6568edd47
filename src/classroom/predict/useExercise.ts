import { useEffect, useEffectEvent } from 'react';
import { makeLink } from '../../core/change';
import { writeLink } from '../../core/link';
import type { Run } from '../../core/puzzle';
import type { MoveQuestion, Question } from '../../core/quiz';
import type { Host } from '../../player/host';
import type { Panel } from '../../player/panel';
import { FLIGHT_SECONDS } from '../../player/useFlight';
import type { Lead } from '../../player/usePlayer';
import { useKept } from '../../ui/useKept';

/** One answer can settle several steps. Up to this many are played out. */
const MOST_PLAYED = 8;

/** The time for each of them, and for anything new to be seen before it takes an answer. */
const BEAT = FLIGHT_SECONDS * 1000 + 50;

interface Progress {
  /** Which try this is. The score says so, since an earlier try has shown the answers. */
  attempt: number;
  /** The link's step. An exercise leaves it alone, so that the link still sets the same homework. */
  start: number;
  /** The step that the answers have reached, and the one that the stage has caught up to. */
  step: number;
  shown: number;
  /** Set from an action until its effect has been seen, so that a second tap does nothing. */
  settling: boolean;
  guess?: number;
  asked: number;
  right: number;
  /** The latest answer to a move. A wrong one holds the stage until the pupil goes on. */
  last?: { question: MoveQuestion; pick: number; held: boolean };
  ended: boolean;
}

export interface Exercise extends Progress {
  lead: Lead;
  /** Undefined once the exercise is over. While the stage catches up, it is the one just answered. */
  question?: Question;
  /** Whether the question takes an answer now. */
  open: boolean;
  answer: (pick: number) => void;
  goOn: () => void;
  end: () => void;
  restart: () => void;
}

const begin = (start: number, attempt = 1): Progress => ({
  attempt,
  start,
  step: start,
  shown: start,
  settling: false,
  asked: 0,
  right: 0,
  ended: false,
});

const advance = (progress: Progress, to: number): Progress => ({
  ...progress,
  step: to,
  shown: to - progress.step <= MOST_PLAYED ? progress.step + 1 : to,
});

/** Exercises by their link, until the page closes, so that a slip or a look elsewhere loses none. */
const exercises = new Map<string, Progress>();

/** Predict, if the link asks for it: first a guess at the outcome, then a pick for each move. */
export function useExercise(
  { puzzle, quiz }: Panel,
  { link, policy }: Host,
  run: Run,
): Exercise | undefined {
  const quizzed = policy.answer === 'quizzed';
  const start = link.display.step < run.lastStep ? link.display.step : 0;
  const key = quizzed ? writeLink(makeLink(puzzle, run.setup, { step: start })) : '';
  const [progress = begin(start), setProgress] = useKept(exercises, key);
  const { step, shown, settling, guess, last, ended, asked, right, attempt } = progress;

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

  const act = (next: Progress): void =>
    settling ? undefined : setProgress({ ...next, settling: true });
  const move = guess === undefined || ended ? undefined : quiz.move(run, puzzle.frameAt(run, step));
  const question = guess === undefined ? quiz.outcome(run) : (settling && last?.question) || move;

  function answer(pick: number): void {
    if (!move) return act({ ...progress, guess: guess ?? pick });
    const held = pick !== move.answer;
    const scored = {
      ...progress,
      asked: asked + 1,
      right: right + Number(!held),
      last: { question: move, pick, held },
    };
    act(held ? scored : advance(scored, move.reveal));
  }

  return {
    ...progress,
    lead: {
      step: shown,
      hiddenFrom: step + Number(last?.held ?? false),
      complete: !question && step === run.lastStep,
    },
    question,
    open: question !== undefined && !settling && !last?.held,
    answer,
    goOn: () =>
      last?.held &&
      act(advance({ ...progress, last: { ...last, held: false } }, last.question.reveal)),
    end: () => act({ ...progress, ended: true, last: undefined }),
    restart: () => act(begin(start, attempt + 1)),
  };
}
