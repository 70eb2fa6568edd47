import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import type { Player } from '../../player/usePlayer';

interface Guessing {
  /** Whether a guess can be made or changed, which it can until the first move. */
  open: boolean;
  setGuess: (pick?: number) => void;
  /** Notes what is in the field. It becomes the guess if the deal starts without Enter. */
  setTyped: (pick?: number) => void;
}

export function useGuess({ run, step, visible, round, solving }: Player): Guessing {
  const { guess, link } = round;
  const [visit, setVisit] = useState<{ run: Run; from: number; typed?: number }>({
    run,
    from: step,
  });
  if (visit.run !== run) setVisit({ run, from: step });
  const open = !visible.answer && !solving && step <= (guess?.step ?? visit.from);

  function setGuess(pick?: number): void {
    const made = pick === undefined ? undefined : { pick, step: Math.min(step, visit.from) };
    round.dispatch({ type: 'guess', link, guess: made });
  }

  const takeTyped = useEffectEvent(
    () => !guess && visit.typed !== undefined && setGuess(visit.typed),
  );
  useLayoutEffect(() => {
    if (!open) takeTyped();
  }, [open]);

  // A set-up that is opened again asks again, so that a rehearsal does not spoil a lesson.
  const askAgain = useEffectEvent(
    () => open && round.played.some((one) => one.link === link) && setGuess(),
  );
  useLayoutEffect(() => void askAgain(), [run]);

  return {
    open,
    setGuess(pick) {
      setVisit({ run, from: visit.from });
      setGuess(pick);
    },
    setTyped: (typed) => setVisit({ ...visit, typed }),
  };
}
