import { useMemo } from 'react';
import type { Puzzle, Run } from '../core/puzzles/puzzle';
import type { Values } from '../core/setups/param';
import { type Computation, useComputed } from '../ui/useComputed';
import { inWorker } from '../worker/solver';

/** The run of a set-up or, while a worker solves that, the last good one. */
export function useRun(puzzle: Puzzle, setup: Values): Run | undefined {
  const solving = useMemo((): Computation<Run> => {
    if (puzzle.isQuick(setup)) return { value: puzzle.solve(setup) };
    return {
      async start(signal) {
        // A worker returns a copy of the set-up, but callers compare set-ups by identity.
        return { ...(await inWorker((worker) => worker.solve(puzzle.id, setup), signal)), setup };
      },
    };
  }, [puzzle, setup]);
  return useComputed(solving).value;
}
