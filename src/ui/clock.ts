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
