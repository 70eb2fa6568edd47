import { addChange, isSame, type Value } from '../core/programs/history';
import {
  type Aside,
  type Ending,
  emptyTrace,
  type Job,
  type Limits,
  limitsOf,
  type ProgramTrace,
  RECORDED,
  type Variable,
} from '../core/programs/trace';

/** A variable as it is now. A language may say `true` for a value that has not changed. */
export type VariableReport = [scope: string, name: string, value: Value | true];

/** Where a program writes. `file` stands for any ordinary file. */
export type Channel = 'output' | 'file' | Aside['kind'];

export interface Recorder {
  /** Notes that the program has read its input. */
  noteInput: () => void;
  /** Returns the limit that the program has passed by writing this, if any. */
  write: (channel: Channel, text: string) => keyof Limits | undefined;
  /** Records a line that has run. Returns whether there is room for another. */
  step: (line: number, depth: number, sightings: VariableReport[]) => boolean;
  lastLine: () => number | undefined;
  finish: (ending: Ending) => ProgramTrace;
}

/** Files are held in memory, in buffers that double as they grow. */
const MOST_FILE_CHARACTERS = 50_000_000;

/** Turns what a language sees after each line into a trace, which holds only the changes. */
export function createRecorder(job: Job): Recorder {
  const { characters, seconds } = limitsOf(job);
  const trace = emptyTrace({ kind: 'finished' });
  const known = new Map<string, { variable: Variable; value: Value }>();
  // Recording is slow, and must not be the reason that a program runs out of time.
  const deadline = Date.now() + (seconds * 1000) / 3;
  let [parts, asideRoom] = [0, RECORDED.asideCharacters];
  /** What was written to files, how much that was, and how much of it after each step. */
  const files = { text: '', length: 0, printed: [] as number[] };

  function addAside(kind: Aside['kind'], whole: string): void {
    const text = whole.slice(0, asideRoom);
    if (!text || trace.asides.length === RECORDED.asides) return;
    asideRoom -= text.length;
    const [at, step, last] = [trace.output.length, trace.lines.length + 1, trace.asides.at(-1)];
    if (last?.kind === kind && last.at === at && last.step === step) last.text += text;
    else trace.asides.push({ kind, text, at, step });
  }

  function addChanges(sightings: VariableReport[], step: number): void {
    const now = new Map<string, Value | true>();
    for (const [scope, name, value] of sightings) {
      const key = `${scope} ${name}`;
      now.set(key, value);
      if (known.has(key)) continue;
      const variable = { scope, name, changes: [] };
      known.set(key, { variable, value: null });
      trace.variables.push(variable);
    }
    for (const [key, entry] of known) {
      const value = now.get(key) ?? null;
      if (value === true || isSame(entry.value, value)) continue;
      const { changes } = entry.variable;
      addChange(changes, step, entry.value, value);
      entry.value = value;
      const added = changes[changes.length - 1].value;
      parts += 1 + (Array.isArray(added) ? added.length : 0);
    }
  }

  return {
    noteInput: () => void (trace.readInput = true),
    write(channel, text) {
      if (channel === 'output') {
        const room = characters - trace.output.length;
        trace.output += text.slice(0, room);
        return text.length > room ? 'characters' : undefined;
      }
      if (channel !== 'file') {
        addAside(channel, text);
        return undefined;
      }
      files.text += text.slice(0, characters - files.text.length);
      return (files.length += text.length) > MOST_FILE_CHARACTERS ? 'memory' : undefined;
    },
    step(line, depth, sightings) {
      const step = trace.lines.length + 1;
      trace.printed[step - 1] = trace.output.length;
      files.printed[step - 1] = files.text.length;
      trace.depths[step - 1] = depth;
      trace.lines[step - 1] = line;
      // This comes last, so that a stack that overflows here leaves no change without its step.
      addChanges(sightings, step);
      trace.cut = step === RECORDED.steps || parts >= RECORDED.parts || Date.now() > deadline;
      return !trace.cut;
    },
    lastLine: () => (trace.cut ? undefined : trace.lines.at(-1)),
    finish(ending) {
      trace.ending = ending;
      // Some judges want the answer in a file. Beside a printed answer, a file is only a log.
      if (trace.output === '' && ending.kind === 'finished') {
        [trace.output, trace.printed] = [files.text, files.printed];
        if (files.length > characters) trace.ending = { kind: 'limit', limit: 'characters' };
      }
      // What is written as the program exits belongs to its last step.
      const last = trace.lines.length;
      if (last > 0 && !trace.cut) {
        trace.printed[last - 1] = trace.output.length;
        for (const aside of trace.asides) aside.step = Math.min(aside.step, last);
      }
      return trace;
    },
  };
}
