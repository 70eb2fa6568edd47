import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import type { Player } from '../../player/usePlayer';

interface Guessing {
  pick?: number;
  /** Left out from the first move on, when the guess stands. */
  setPick?: (pick?: number) => void;
  /** Notes what is in the field. It becomes the guess if the deal starts without Enter. */
  onType: (pick?: number) => void;
}

/** The guess at the outcome of the link's set-up. */
export function useGuess({ host, run, step, visible, round, solving }: Player): Guessing {
  const { guess, link, dispatch } = round;
  const [visit, setVisit] = useState<{ run: Run; from: number; typed?: number }>({
    run,
    from: step,
  });
  if (visit.run !== run) setVisit({ run, from: step });
  const hasMoved = step > (guess?.step ?? visit.from);

  const makeFinal = useEffectEvent(() => {
    const pick = guess?.pick ?? visit.typed;
    if (pick !== undefined && !guess?.final)
      dispatch({
        type: 'guess',
        link,
        guess: { pick, step: guess?.step ?? visit.from, final: true },
      });
  });
  useLayoutEffect(() => {
    if (hasMoved) makeFinal();
  }, [hasMoved]);

  // A slide that is opened again asks again, so that a rehearsal does not spoil a lesson.
  const askAgain = useEffectEvent(
    () =>
      host.slide &&
      guess?.final &&
      !hasMoved &&
      dispatch({ type: 'guess', link, guess: undefined }),
  );
  useLayoutEffect(() => void askAgain(), [run]);

  function setPick(pick?: number): void {
    setVisit({ run, from: visit.from });
    const made = pick === undefined ? undefined : { pick, step: Math.min(step, visit.from) };
    dispatch({ type: 'guess', link, guess: made });
  }

  const isKnown = visible.answer || (!host.slide && round.played.some((one) => one.link === link));
  const isOpen = !(isKnown || solving || hasMoved || guess?.final);
  return {
    pick: guess?.pick,
    setPick: isOpen ? setPick : undefined,
    onType: (typed) => setVisit({ ...visit, typed }),
  };
}
