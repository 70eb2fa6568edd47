import type { Remote } from 'comlink';
import { currentCatalog, currentLocale } from '../core/messages/t';
import type { Checks } from './checker.worker';
import { runJob } from './connect';

/** Runs one of the checks of pasted text, for when the text or the set-up is large. */
export async function checkInWorker<Result>(
  check: (checks: Remote<Checks>) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  signal.throwIfAborted();
  return runJob<Checks, Result>(
    new Worker(new URL('./checker.worker.ts', import.meta.url), { type: 'module' }),
    (checks) => checks.speak(currentLocale(), currentCatalog()).then(() => check(checks)),
    signal,
  );
}
