import { useEffect, useMemo, useState } from 'react';
import type { Values } from '../core/param';
import type { Puzzle, Run } from '../core/puzzle';
import { solveInWorker } from '../worker/solver';

/** The run of a set-up or, while a worker solves that, the last good one. */
export function useRun(puzzle: Puzzle, setup: Values): Run | undefined {
  const quick = useMemo(
    () => (puzzle.isQuick(setup) ? puzzle.solve(setup) : undefined),
    [puzzle, setup],
  );
  const [lastGood, setLastGood] = useState(quick);
  const [failure, setFailure] = useState<Error>();
  if (quick && quick !== lastGood) setLastGood(quick);

  useEffect(() => {
    if (quick) return undefined;
    const job = new AbortController();
    solveInWorker(puzzle, setup, job.signal).then(
      (run) => setLastGood({ ...run, setup }),
      (error: Error) => job.signal.aborted || setFailure(error),
    );
    return () => job.abort();
  }, [puzzle, setup, quick]);

  if (failure) throw failure; // The boundary around the page offers another try.
  return quick ?? lastGood;
}
