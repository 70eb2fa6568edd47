import { emptyTrace, type Job } from '../core/programs/trace';
import { READY, type Reply, type Runner, type RuntimeFiles, type Start } from './messages';

/** The worker's side: starts a language, and then runs each job that the page sends. */
export function serve(start: (files: RuntimeFiles) => Runner | Promise<Runner>): void {
  // WebKit gives even a frame with no origin a cache of its own, which must not outlast a run.
  // Another worker would have it again.
  for (let owner = self; owner; owner = Object.getPrototypeOf(owner))
    for (const name of ['caches', 'Worker']) Reflect.deleteProperty(owner, name);

  async function answer(run: Runner, job: Job): Promise<Reply> {
    try {
      return await run(job);
    } catch (error) {
      // The program has broken the language itself, as by using up its memory.
      const message = String(error).slice(0, 200);
      return { trace: emptyTrace({ kind: 'exception', message }), reusable: false };
    }
  }

  self.onmessage = async ({ data: { port, files } }: MessageEvent<Start>) => {
    try {
      const run = await start(files);
      port.onmessage = async ({ data: job }: MessageEvent<Job>) =>
        port.postMessage(JSON.stringify(await answer(run, job)));
      port.postMessage(READY);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
}

/** The only kind of address that the sandbox may load a script from. */
export const scriptUrl = (code: BlobPart): string =>
  URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
