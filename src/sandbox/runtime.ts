// One language in its frame: starts its worker, gives it jobs in turn, and replaces it when needed.
import { emptyTrace, type Job, limitsOf, type ProgramTrace } from '../core/programs/trace';
import { addFrame, type SandboxFrame } from './frame';
import { READY, type WorkerCode } from './messages';
import { readReply } from './reply';
import { nextMessage, unlessAborted } from './waiting';

export type SandboxProgress =
  { phase: 'loading'; fraction: number } | { phase: 'starting' | 'running' };

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: SandboxProgress) => void;
}

export interface Runtime {
  run: (job: Job, options: Required<RunOptions>) => Promise<ProgramTrace>;
  /** Fetches the language, without starting it. */
  load: () => Promise<WorkerCode>;
}

/** A language could not be fetched or started. */
export class LoadError extends Error {}

const SECONDS_TO_START = 90;

/** A worker stops its program in time by itself, unless a single line takes too long. */
const SECONDS_OF_GRACE = 2;

/** Most jobs end by themselves this soon after Stop, and then their worker can be kept. */
const SECONDS_AFTER_STOP = 0.3;

export function createRuntime(
  download: (onProgress: (fraction: number) => void) => Promise<WorkerCode>,
): Runtime {
  let code: Promise<WorkerCode> | undefined;
  let frame: SandboxFrame | undefined;
  let worker: Promise<MessagePort> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  /** What a job would have to wait for, and the listener of the job that is waiting. */
  let progress: SandboxProgress = { phase: 'starting' };
  let onProgress: RunOptions['onProgress'];

  function report(now: SandboxProgress): void {
    progress = now;
    onProgress?.(now);
  }

  function removeFrame(): void {
    frame?.remove();
    frame = undefined;
  }

  const load = (): Promise<WorkerCode> =>
    (code ??= download((fraction) => report({ phase: 'loading', fraction })).catch((error) => {
      code = undefined;
      throw error;
    }));

  async function startWorker(): Promise<MessagePort> {
    try {
      const loaded = await load();
      report({ phase: 'starting' });
      const port = await (frame ??= addFrame()).startWorker(loaded);
      const answer = await nextMessage(port, SECONDS_TO_START);
      if (answer?.data !== READY) throw new Error(answer?.data ?? 'It took too long.');
      report({ phase: 'running' });
      return port;
    } catch (error) {
      removeFrame();
      worker = undefined;
      throw new LoadError('The language could not be loaded.', { cause: error });
    }
  }

  async function runNow(job: Job, options: Required<RunOptions>): Promise<ProgramTrace> {
    const { signal } = options;
    signal.throwIfAborted();
    onProgress = options.onProgress;
    onProgress(progress);
    const port = await unlessAborted((worker ??= startWorker()), signal).finally(
      () => (onProgress = undefined),
    );

    port.postMessage(job);
    const reply = nextMessage(port, limitsOf(job).seconds + SECONDS_OF_GRACE);
    const message = await unlessAborted(reply, signal).catch(() =>
      unlessAborted(reply, AbortSignal.timeout(SECONDS_AFTER_STOP * 1000)).catch(() => undefined),
    );
    // A worker that does not answer is stuck, and is ended with its frame.
    if (!message) removeFrame();
    const { trace, reusable } = message
      ? readReply(message.data, job)
      : { trace: emptyTrace({ kind: 'limit', limit: 'seconds' }), reusable: false };
    // The next worker starts at once, so that it is ready by the next run.
    if (!reusable) (worker = startWorker()).catch(() => undefined);
    return trace;
  }

  return {
    load,
    run(job, options) {
      const result = queue.then(() => runNow(job, options));
      queue = result.catch(() => undefined);
      return unlessAborted(result, options.signal);
    },
  };
}
