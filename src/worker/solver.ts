import type { Remote } from 'comlink';
import { currentCatalog, currentLocale } from '../core/messages/t';
import { runJob } from './connect';
import type { Solver } from './solver.worker';

/** Solves a puzzle or reviews a program away from the page, in the page's language. */
export const inWorker = <Result>(
  job: (solver: Remote<Solver>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> =>
  runJob<Solver, Result>(
    new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
    (solver) => solver.speak(currentLocale(), currentCatalog()).then(() => job(solver)),
    signal,
  );
