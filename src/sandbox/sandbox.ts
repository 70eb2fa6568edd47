import type { ProgramLanguage } from '../core/programs/languages';
import type { Job, ProgramTrace } from '../core/programs/trace';
import { downloadPython } from './python/download';
import { createRuntime, type RunOptions } from './runtime';

export { LoadError, type RunOptions, type SandboxProgress } from './runtime';

export interface Sandbox {
  /**
   * Runs a program, after any of its language that were asked for before it. What goes wrong in the
   * program is part of its trace. This rejects only with a LoadError, or at once when the signal aborts.
   */
  run: (job: Job, options?: RunOptions) => Promise<ProgramTrace>;
  /** Fetches a language, so that it runs offline. If that fails, the first run tries again. */
  prefetch: (language: ProgramLanguage) => Promise<void>;
}

/** `maySave` says whether the browser's storage may be used, which in an embed it may not. */
export function createSandbox({ maySave }: { maySave: () => boolean }): Sandbox {
  const runtimes = {
    python: createRuntime(async (onProgress) => ({
      files: await downloadPython(maySave(), onProgress),
      script: (await import('./python/python.worker?script')).default,
    })),
    javascript: createRuntime(async () => ({
      files: {},
      script: (await import('./javascript/javascript.worker?script')).default,
    })),
  };

  return {
    run: (job, { signal = new AbortController().signal, onProgress = () => {} } = {}) =>
      runtimes[job.language].run(job, { signal, onProgress }),
    async prefetch(language) {
      await runtimes[language].load().catch(() => undefined);
    },
  };
}
