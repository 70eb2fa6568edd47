import { addChange, isSame, type Value } from '../core/programs/history';
import {
  type Aside,
  type Ending,
  emptyTrace,
  type Limits,
  type ProgramTrace,
  RECORDED,
  type Variable,
} from '../core/programs/trace';

/** A variable as it is now. A language may say `true` for a value that has not changed. */
export type Sighting = [scope: string, name: string, value: Value | true];

export type Channel = 'output' | Aside['kind'];

export interface Recorder {
  write(channel: Channel, text: string): void;
  /** Records a line that has run. Returns whether there is room for another. */
  step(line: number, depth: number, sightings: Sighting[]): boolean;
  finish(result: { ending: Ending; readInput: boolean; cut: boolean }): ProgramTrace;
}

/** Turns what a language sees after each line into a trace, which holds only the changes. */
export function createRecorder(limits: Limits): Recorder {
  const trace = emptyTrace({ kind: 'finished' });
  const known = new Map<string, { variable: Variable; value: Value }>();
  // Recording is slow, and must not be the reason that a program runs out of time.
  const deadline = Date.now() + (limits.seconds * 1000) / 3;
  let parts = 0;
  let asideRoom = RECORDED.asideCharacters;

  function addAside(kind: Aside['kind'], whole: string): void {
    const text = whole.slice(0, asideRoom);
    if (!text || trace.asides.length === RECORDED.asides) return;
    asideRoom -= text.length;
    const [at, step, last] = [trace.output.length, trace.lines.length + 1, trace.asides.at(-1)];
    if (last?.kind === kind && last.at === at && last.step === step) last.text += text;
    else trace.asides.push({ kind, text, at, step });
  }

  function note(sightings: Sighting[], step: number): void {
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
    write(channel, text) {
      if (channel !== 'output') addAside(channel, text);
      else trace.output += text.slice(0, limits.characters - trace.output.length);
    },
    step(line, depth, sightings) {
      const step = trace.lines.length + 1;
      note(sightings, step);
      trace.printed[step - 1] = trace.output.length;
      trace.depths[step - 1] = depth;
      trace.lines[step - 1] = line;
      return step < RECORDED.steps && parts < RECORDED.parts && Date.now() < deadline;
    },
    finish: (result) => ({ ...trace, ...result }),
  };
}
