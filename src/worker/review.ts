import type { Remote } from 'comlink';
import { currentCatalog, currentLocale } from '../core/messages/t';
import { runJob } from './connect';
import type { Reviewer } from './review.worker';

/** Reviews a program or its output away from the page, in the page's language. */
export const inReviewWorker = <Result>(
  job: (reviewer: Remote<Reviewer>) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> =>
  runJob<Reviewer, Result>(
    new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
    (reviewer) => reviewer.speak(currentLocale(), currentCatalog()).then(() => job(reviewer)),
    signal,
  );
