import {
  emptyTrace,
  type Job,
  limitsOf,
  type ProgramLanguage,
  type ProgramTrace,
} from '../core/programs/trace';
import { addFrame, type SandboxFrame } from './frame';
import { READY, type RuntimeFiles } from './messages';
import { downloadPython } from './python/download';
import { readReply } from './reply';
import { nextMessage, unlessAborted } from './waiting';

export type SandboxProgress =
  { phase: 'loading'; fraction: number } | { phase: 'starting' | 'running' };

export interface RunOptions {
  signal?: AbortSignal;
  onProgress?: (progress: SandboxProgress) => void;
}

export interface Sandbox {
  /**
   * Runs a program, after any that were asked for before it. What goes wrong in the program is part
   * of its trace. This rejects only with the signal's reason, or with a LoadError.
   */
  run: (job: Job, options?: RunOptions) => Promise<ProgramTrace>;
  /** Stops everything and frees its memory. A later run starts cold. */
  close: () => void;
}

/** A language could not be fetched or started. */
export class LoadError extends Error {}

const SCRIPTS = {
  python: () => import('./python/python.worker?script'),
  javascript: () => import('./javascript/javascript.worker?script'),
};

const SECONDS_TO_START = 90;

/** A worker stops its program in time by itself, unless a single line takes too long. */
const SECONDS_OF_GRACE = 2;

/** A language's frame, and its worker while that is fit for another job. */
interface Room {
  frame: SandboxFrame;
  port?: MessagePort;
}

export function createSandbox(): Sandbox {
  const rooms = new Map<ProgramLanguage, Room>();
  let python: RuntimeFiles | undefined;
  const unfinished = new Set<AbortController>();
  let queue: Promise<unknown> = Promise.resolve();

  function clear(language: ProgramLanguage): void {
    rooms.get(language)?.frame.remove();
    rooms.delete(language);
  }

  async function startWorker(
    language: ProgramLanguage,
    { frame }: Room,
    { signal, onProgress }: Required<RunOptions>,
  ): Promise<MessagePort> {
    try {
      const report = (fraction: number): void => onProgress({ phase: 'loading', fraction });
      const files = language === 'python' ? (python ??= await downloadPython(report, signal)) : {};
      const { default: script } = await SCRIPTS[language]();
      signal.throwIfAborted();
      onProgress({ phase: 'starting' });
      const port = await frame.startWorker(script, files);
      const answer = await nextMessage(port, SECONDS_TO_START);
      if (answer?.data !== READY) throw new Error(answer?.data ?? 'It took too long.');
      return port;
    } catch (error) {
      throw new LoadError(`${language} could not be loaded.`, { cause: error });
    }
  }

  async function runNow(job: Job, options: Required<RunOptions>): Promise<ProgramTrace> {
    const { signal, onProgress } = options;
    signal.throwIfAborted();
    const room = rooms.get(job.language) ?? { frame: addFrame() };
    rooms.set(job.language, room);
    try {
      const port =
        room.port ?? (await unlessAborted(startWorker(job.language, room, options), signal));
      onProgress({ phase: 'running' });
      port.postMessage(job);
      const seconds = limitsOf(job).seconds + SECONDS_OF_GRACE;
      const message = await unlessAborted(nextMessage(port, seconds), signal);
      if (!message) {
        clear(job.language);
        return emptyTrace({ kind: 'limit', limit: 'seconds' });
      }
      const { trace, reusable } = readReply(message.data, job);
      room.port = reusable ? port : undefined;
      if (!reusable) room.frame.stopWorker();
      return trace;
    } catch (error) {
      clear(job.language);
      throw error;
    }
  }

  return {
    run(job, { signal, onProgress = () => {} } = {}) {
      // Both the caller's signal and `close` stop a run, through this.
      const stop = new AbortController();
      unfinished.add(stop);
      const result = queue.then(() => runNow(job, { signal: stop.signal, onProgress }));
      queue = result.catch(() => undefined);
      return unlessAborted(result, signal ?? stop.signal).finally(() => {
        stop.abort();
        unfinished.delete(stop);
      });
    },
    close() {
      for (const stop of unfinished) stop.abort();
      python = undefined;
      for (const language of rooms.keys()) clear(language);
    },
  };
}
