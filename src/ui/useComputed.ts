import { useEffect, useState } from 'react';

/** A ready value, or a function that starts computing it. Memoize it, or the work restarts. */
export type Computation<T> = { value: T } | { start: (signal: AbortSignal) => Promise<T> };

/** The value of a computation. While a worker is busy the last one stays, and a late answer is dropped. */
export function useComputed<T>(computation: Computation<T>): { value?: T; busy: boolean } {
  const [done, setDone] = useState<{ computation: Computation<T>; value: T }>();
  const [failure, setFailure] = useState<Error>();
  if ('value' in computation && done?.computation !== computation)
    setDone({ computation, value: computation.value });

  useEffect(() => {
    if ('value' in computation) return undefined;
    const job = new AbortController();
    computation.start(job.signal).then(
      (value) => job.signal.aborted || setDone({ computation, value }),
      (error: Error) => job.signal.aborted || setFailure(error),
    );
    return () => job.abort();
  }, [computation]);

  if (failure) throw failure; // The nearest boundary offers another try.
  if ('value' in computation) return { value: computation.value, busy: false };
  return { value: done?.value, busy: done?.computation !== computation };
}
