import {
  type Ending,
  type Job,
  type Limits,
  limitsOf,
  type ProgramTrace,
  STACK_OVERFLOW,
} from '../../core/programs/trace';
import { type Channel, createRecorder } from '../recorder';
import { bytesHeldBy, SPREAD_ITEM } from './memory';
import { createViewer, type Getter } from './variables';

/** Its message names something that Node has and the page lacks. */
export class Unavailable extends Error {}

/** One call of a function, or the top of the program. The instrumented code calls these. */
export interface Call {
  /** A line is about to run, with these variables in reach. */
  at: (line: number, variables: () => Getter[]) => void;
  threw: (error: unknown) => void;
  leave: () => void;
}

export interface Tracer {
  enter: (name: string) => Call;
  /** Passes on the argument of a call like `Array(n)`, unless the result would be too large. */
  allocate: <T>(itemBytes: number, size: T) => T;
  /** Passes on the `deck` of `[...deck]`, unless its copy would be too large. */
  spread: <T>(items: T) => T;
  write: (channel: Channel, text: string) => void;
  noteInput: () => void;
  exit: (status: number) => never;
  /** Ends the run with an error that the program did not catch. */
  fail: (error: unknown) => void;
  hasEnded: () => boolean;
  finish: (status: number) => ProgramTrace;
}

/** A call, and where it has got to. A call that is over has no line. */
interface Frame {
  caller?: Frame;
  depth: number;
  line?: number;
  variables?: () => Getter[];
}

/** The least time between two estimates of the program's memory, in milliseconds. */
const ESTIMATE_EVERY = 20;

/** Follows a program line by line, and stops it at its limits. */
export function createTracer(job: Job): Tracer {
  const limits = limitsOf(job);
  const recorder = createRecorder(job);
  const look = createViewer();
  const deadline = Date.now() + limits.seconds * 1000;
  /** The latest unfinished call of each function. */
  const calls = new Map<string, Frame>();
  let current: Frame | undefined;
  let line: number | undefined;
  let thrown: { error: unknown; line?: number } | undefined;
  let ending: Ending | undefined;
  let recording = job.traced;
  let [linesRun, depth, nextEstimate] = [0, 0, Date.now() + ESTIMATE_EVERY];
  let estimate = { bytes: 0, time: Date.now() };
  /** What the running line has asked for, which no variable holds yet. */
  let allocated = 0;

  /** Records the line that has just run, now that its effects show, and starts the next. */
  function endStep(next?: Frame): void {
    if (recording && line && !ending) {
      const getters = [...calls.values()].flatMap(({ variables }) => variables?.() ?? []);
      recording = recorder.step(line, depth, look(getters));
    }
    line = next?.line;
    depth = next?.depth ?? 0;
  }

  function end(how: Ending): void {
    endStep();
    ending ??= how;
  }

  /** A program may catch this, but then its next line throws it again. */
  function halt(how: Ending): never {
    end(how);
    throw new Error('The program has ended.');
  }

  const stop = (limit: keyof Limits): never => halt({ kind: 'limit', limit, line });

  const exitWith = (status: number): Ending =>
    status & 255 ? { kind: 'exit', status: status & 255, line } : { kind: 'finished' };

  function checkTimeAndMemory(now: number): void {
    if (now > deadline) stop('seconds');
    const values: unknown[] = [];
    for (let frame = current; frame; frame = frame.caller) {
      for (const [, , read] of frame.variables?.() ?? []) {
        try {
          values.push(read());
        } catch {
          // The variable is not declared yet.
        }
      }
    }
    // The same text may be in reach of many calls.
    const bytes = bytesHeldBy([...new Set(values)], limits.memory);
    if (bytes > limits.memory) stop('memory');
    // The program runs for as long as the estimate took, unless at this rate it is full sooner.
    const rate = Math.max(1, bytes - estimate.bytes) / (now - estimate.time);
    estimate = { bytes, time: Date.now() };
    const wait = Math.min(estimate.time - now, (limits.memory - bytes) / rate);
    nextEstimate = estimate.time + Math.max(ESTIMATE_EVERY, wait);
  }

  function enter(name: string): Call {
    const [caller, outer] = [current, calls.get(name)];
    const frame: Frame = { caller, depth: name ? (caller?.depth ?? 0) + 1 : 0 };
    let failed = false;
    return {
      at(next, variables) {
        if (ending || ++linesRun > limits.lines) stop('lines');
        current = frame;
        frame.variables = variables;
        allocated = 0;
        const now = Date.now();
        if (now > nextEstimate) checkTimeAndMemory(now);
        frame.line = next;
        if (recording) calls.set(name, frame);
        endStep(frame);
      },
      threw(error) {
        failed = true;
        if (!thrown || thrown.error !== error) thrown = { error, line };
      },
      leave() {
        // The rest of the calling line is a step of its own, as in `console.log(queue.pop())`.
        endStep(failed ? undefined : caller);
        frame.line = undefined;
        current = caller;
        if (outer?.line) calls.set(name, outer);
        else if (name) calls.delete(name);
      },
    };
  }

  return {
    enter,
    allocate(itemBytes, size) {
      const count =
        typeof size === 'number'
          ? size
          : Object.getOwnPropertyDescriptor(size ?? {}, 'length')?.value;
      // Past 2 ** 32, the language has an error of its own.
      if (count > 0 && count < 2 ** 32) allocated += count * itemBytes;
      return allocated > limits.memory ? stop('memory') : size;
    },
    spread: (items) =>
      Array.isArray(items) && items.length * SPREAD_ITEM > limits.memory ? stop('memory') : items,
    write(channel, text) {
      const limit = ending ? undefined : recorder.write(channel, text);
      if (limit) stop(limit);
    },
    noteInput: recorder.noteInput,
    exit: (status) => halt(exitWith(status)),
    fail(error) {
      const message = String(error).slice(0, 1000);
      const at = thrown && thrown.error === error ? thrown.line : line;
      if (error instanceof Unavailable)
        end({ kind: 'unavailable', feature: error.message.slice(0, 1000), line: at });
      // A large input may need as many calls as Node allows. On a small one, they are endless.
      else if (job.large && STACK_OVERFLOW.test(message))
        end({ kind: 'unavailable', feature: 'stack', line: at });
      else if (/string length|out of memory|allocation (size overflow|failed)/i.test(message))
        end({ kind: 'limit', limit: 'memory', line: at });
      else end({ kind: 'exception', message, line: at });
    },
    hasEnded() {
      // Timers can go on forever without running a line.
      if (Date.now() > deadline) end({ kind: 'limit', limit: 'seconds' });
      return ending !== undefined;
    },
    finish(status) {
      endStep();
      return recorder.finish(ending ?? exitWith(status));
    },
  };
}
