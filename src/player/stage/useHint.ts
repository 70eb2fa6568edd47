import { useEffect } from 'react';

// Both last until the page closes, so that one hint serves all puzzles.
let seen = false;
let spent = false;

/** Whether a first step should hint at playing by hand. It does until one that did has been left. */
export function useHint(step: number, wanted: boolean): boolean {
  useEffect(() => {
    if (step > 0) spent = seen;
    else seen ||= wanted;
  }, [step, wanted]);
  return wanted && !spent && step === 0;
}
