import {
  type Ending,
  type Job,
  type Limits,
  limitsOf,
  type ProgramTrace,
} from '../../core/programs/trace';
import { type Channel, createRecorder } from '../recorder';
import { createViewer, type Getter } from './variables';

/** One call of a function, or the top of the program. The instrumented code calls these. */
export interface Call {
  /** A line is about to run, with these variables in reach. */
  at: (line: number, variables?: () => Getter[]) => void;
  threw: (error: unknown) => void;
  leave: () => void;
}

export interface Tracer {
  enter: (name: string) => Call;
  write: (channel: Channel, text: string) => void;
  noteReading: () => void;
  exit: (status: number) => never;
  /** Ends the run with an error that the program did not catch. */
  fail: (error: unknown) => void;
  hasEnded: () => boolean;
  finish: (status: number) => ProgramTrace;
}

/** Where a call has got to. */
interface Place {
  depth: number;
  line?: number;
  variables?: () => Getter[];
}

/** Follows a program line by line, and stops it at its limits. */
export function createTracer(job: Job): Tracer {
  const limits = limitsOf(job);
  const recorder = createRecorder(limits);
  const look = createViewer();
  const deadline = Date.now() + limits.seconds * 1000;
  /** The latest unfinished call of each function. */
  const calls = new Map<string, Place>();
  let current: Place | undefined;
  let line: number | undefined;
  let thrown: { error: unknown; line?: number } | undefined;
  let ending: Ending | undefined;
  let [recording, cut, readInput] = [job.traced, false, false];
  let [lines, characters, depth] = [0, 0, 0];

  /** What a line did shows only once it is over, so that is when it is recorded. */
  function endStep(next?: Place): void {
    if (recording && line && !ending) {
      const getters = [...calls.values()].flatMap(({ variables }) => variables?.() ?? []);
      recording = recorder.step(line, depth, look(getters));
      cut = !recording;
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

  function enter(name: string): Call {
    const [caller, outer] = [current, calls.get(name)];
    const place: Place = { depth: name ? (caller?.depth ?? 0) + 1 : 0 };
    let failed = false;
    return {
      at(next, variables) {
        if (ending || ++lines > limits.lines) stop('lines');
        if (lines % 16 === 0 && Date.now() > deadline) stop('seconds');
        current = place;
        place.line = next;
        place.variables = variables;
        if (recording) calls.set(name, place);
        endStep(place);
      },
      threw(error) {
        failed = true;
        if (!thrown || thrown.error !== error) thrown = { error, line };
      },
      leave() {
        // The rest of the calling line is a step of its own, as in `console.log(queue.pop())`.
        endStep(failed ? undefined : caller);
        place.line = undefined;
        current = caller;
        if (outer?.line) calls.set(name, outer);
        else if (name) calls.delete(name);
      },
    };
  }

  return {
    enter,
    write(channel, text) {
      if (!ending) recorder.write(channel, text);
      if (channel === 'output' && (characters += text.length) > limits.characters)
        stop('characters');
    },
    noteReading: () => void (readInput = true),
    exit: (status) => halt(exitWith(status)),
    fail(error) {
      const message = String(error).slice(0, 1000);
      end({
        kind: 'exception',
        message,
        line: thrown && thrown.error === error ? thrown.line : line,
      });
    },
    hasEnded() {
      // Timers can go on for ever without running a line.
      if (Date.now() > deadline) end({ kind: 'limit', limit: 'seconds' });
      return ending !== undefined;
    },
    finish(status) {
      endStep();
      return recorder.finish({ ending: ending ?? exitWith(status), readInput, cut });
    },
  };
}
