import { type Remote, wrap } from 'comlink';
import { t } from '../core/messages/t';

/**
 * Gives a new worker one job, and ends the worker when the job is done or the signal aborts.
 * A comlink call never settles once its worker has gone, so the call races both of those ends.
 */
export async function runJob<Api, Result>(
  worker: Worker,
  job: (api: Remote<Api>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const ended = new Promise<never>((_, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', (event) =>
      reject(new Error(event.message || t('This part could not be loaded. Check the connection.'))),
    );
  });
  try {
    return await Promise.race([job(wrap<Api>(worker)), ended]);
  } finally {
    worker.terminate();
  }
}
