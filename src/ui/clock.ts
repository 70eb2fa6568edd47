import { cancelFrame, frame } from 'framer-motion';

/** Calls `tick` on each animation frame with the seconds passed. Returns a function to stop. */
export function everyFrame(tick: (seconds: number) => void): () => void {
  let before = performance.now();
  function update({ timestamp }: { timestamp: number }): void {
    tick(Math.max(0, timestamp - before) / 1000);
    before = timestamp;
  }
  frame.update(update, true);
  return () => cancelFrame(update);
}

/** Calls `tick` with the steps that have fallen due, at `rate` steps a second. `due` is a head start. */
export const atRate = (rate: number, tick: (steps: number) => void, due = 0): (() => void) =>
  everyFrame((seconds) => {
    // The cap keeps the time in a hidden tab from being played all at once.
    due += Math.min(seconds, 0.1) * rate;
    if (due >= 1) tick(Math.floor(due));
    due %= 1;
  });
