import { emptyTrace, type Job } from '../../core/programs/trace';
import type { Reply } from '../messages';
import { createEventLoop } from './eventLoop';
import { HOOK, instrument, TOP } from './instrument';
import { nodeGlobals } from './node';
import { createTracer } from './tracer';

/** What a worker and a test each do in their own way. */
export interface Engine {
  evaluate(expression: string): unknown;
  /** Reports a promise that failed with nobody waiting for it. */
  onRejection(listener: (reason: unknown) => void): void;
  /** Lets the promises that are due run. */
  pause(): Promise<void>;
}

type Compiled = (globals: Record<string, unknown>) => Promise<void>;

export function javascriptRunner(engine: Engine): (job: Job) => Promise<Reply> {
  return async (job) => {
    const code = instrument(job.source);
    if (typeof code !== 'string') return { trace: emptyTrace(code), reusable: true };

    const tracer = createTracer(job);
    const loop = createEventLoop(tracer.fail);
    const top = tracer.enter('');
    const node = nodeGlobals(job.input, tracer, loop);
    const globals = { ...node, [HOOK]: tracer, [TOP]: top };
    // The inner function lets a program declare these names again.
    const names = Object.keys(globals).join(', ');
    const program = engine.evaluate(
      `({ ${names} }) => (async () => {${code}\n;${TOP}.leave()})()`,
    ) as Compiled;

    engine.onRejection(tracer.fail);
    loop.run(() => void program(globals).catch(tracer.fail));
    do {
      // A failed promise is reported a moment after it fails.
      await engine.pause();
      await engine.pause();
    } while (!tracer.hasEnded() && loop.runNext());
    if (!tracer.hasEnded()) loop.run(() => node.process.emit('exit', node.process.exitCode ?? 0));

    const trace = tracer.finish(node.process.exitCode ?? 0);
    // A program that was cut short may have left work behind, or much memory.
    return { trace, reusable: trace.ending.kind === 'finished' };
  };
}
