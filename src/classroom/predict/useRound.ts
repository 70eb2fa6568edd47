import { useEffect, useEffectEvent } from 'react';
import { makeLink, writeLink } from '../../core/link';
import type { MoveQuestion, Question } from '../../core/quiz';
import type { Player } from '../../player/usePlayer';

import { useKept } from '../../ui/useKept';

/** One answer can settle several steps. Up to this many are played out, one at each interval. */
const MOST_PLAYED = 8;
const STEP_INTERVAL = 700;

interface Progress {
  /** Which try this is. The score says so, since an earlier try has shown the answers. */
  attempt: number;
  /** The link's step. A round leaves it alone, so that the link still sets the same homework. */
  start: number;
  /** The step that the questions have reached, and the one that the stage has caught up to. */
  step: number;
  shown: number;
  guess?: number;
  asked: number;
  right: number;
  /** The latest answer to a move. A wrong one holds the stage until the pupil goes on. */
  last?: { question: MoveQuestion; pick: number; held: boolean };
  ended: boolean;
}

export interface Round extends Progress {
  /** Undefined once the round is over. */
  question?: Question;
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
  asked: 0,
  right: 0,
  ended: false,
});

const advance = (progress: Progress, to: number): Progress => ({
  ...progress,
  step: to,
  shown: to - progress.step <= MOST_PLAYED ? progress.step + 1 : to,
});

/** Rounds by their link, until the page closes, so that a slip or a look elsewhere loses none. */
const rounds = new Map<string, Progress>();

/** A round of Predict: first a guess at the outcome, then a pick for each move. */
export function useRound({ panel: { puzzle, quiz }, address, run, frame }: Player): Round {
  const { predict } = address.link.display;
  const start = predict && frame.step < run.lastStep ? frame.step : 0;
  const key = predict ? writeLink(makeLink(puzzle, run.setup, { step: start })) : '';
  const [progress = begin(start), setProgress] = useKept(rounds, key);
  const { step, shown, guess, last, ended } = progress;

  const catchUp = useEffectEvent(() => setProgress({ ...progress, shown: shown + 1 }));
  useEffect(() => {
    if (shown === step) return undefined;
    const timer = setTimeout(() => catchUp(), STEP_INTERVAL);
    return () => clearTimeout(timer);
  }, [shown, step]);

  const move =
    predict && guess !== undefined && !ended
      ? quiz.move(run, puzzle.frameAt(run, step))
      : undefined;

  function answer(pick: number): void {
    if (!move) return setProgress({ ...progress, guess: guess ?? pick });
    const right = pick === move.answer;
    const scored = {
      ...progress,
      asked: progress.asked + 1,
      right: progress.right + Number(right),
      last: { question: move, pick, held: !right },
    };
    setProgress(right ? advance(scored, move.reveal) : { ...scored, shown: step });
  }

  return {
    ...progress,
    question: guess === undefined ? quiz.outcome(run) : move,
    answer,
    goOn: () =>
      last?.held &&
      setProgress(advance({ ...progress, last: { ...last, held: false } }, last.question.reveal)),
    end: () => setProgress({ ...progress, ended: true, last: undefined }),
    restart: () => setProgress(begin(start, progress.attempt + 1)),
  };
}
