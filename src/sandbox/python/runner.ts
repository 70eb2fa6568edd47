import type { PyodideAPI } from 'pyodide';
import {
  type Ending,
  type Job,
  limitsOf,
  RECORDED,
  STACK_OVERFLOW,
} from '../../core/programs/trace';
import type { Reply } from '../messages';
import { createRecorder, type VariableReport } from '../recorder';
import { filesOf } from './files';
import { interpreterOf } from './interpreter';
import run from './run.py?raw';
import system from './system.py?raw';
import tracer from './tracer.py?raw';
import variables from './variables.py?raw';

/** What the Python files beside this one send, as JSON, while they run a program. */
type Message =
  | { kind: 'step'; line: number; depth: number; sightings: VariableReport[] }
  | { kind: 'prompt' | 'echo'; text: string }
  | { kind: 'import'; name: string }
  | { kind: 'end'; ending: Ending };

/** Thrown through Python to end a program. No `except` or `finally` can hold it up. */
class Ended {
  constructor(readonly ending: Ending) {}
}

/** A Python that has grown past this is replaced, to give its memory back. */
const MOST_IDLE_BYTES = 150_000_000;

/** These modules reach into JavaScript, where a program's changes cannot be undone. */
const REACHES_OUT = /^(js|_?pyodide\w*|ctypes)\b/;

/** Runs jobs in a Python that has been loaded. Each starts from the same snapshot. */
export function pythonRunner(pyodide: PyodideAPI): (job: Job) => Reply {
  pyodide.FS.mkdirTree('/lib/deckstep');
  for (const [name, code] of Object.entries({ run, system, tracer, variables }))
    pyodide.FS.writeFile(`/lib/deckstep/${name}.py`, code);
  const python = interpreterOf(pyodide, limitsOf({}).memory);
  const call = (name: string, argument: unknown): void =>
    python.run(`${name}(json.loads(${JSON.stringify(JSON.stringify(argument))}))`);
  python.run("import json, sys; sys.path.append('/lib'); from deckstep.run import preload, run");
  const files = filesOf(pyodide);
  let restore = python.snapshot();

  // A module takes up to a second to import, so those that a job has used join the snapshot.
  const imported = new Set<string>();
  let preloaded = 0;
  function prepare(): void {
    restore();
    if (preloaded === imported.size) return;
    files.open('', { onInput() {}, onWrite: () => true });
    call('preload', [...imported].slice(preloaded));
    [restore, preloaded] = [python.snapshot(), imported.size];
  }

  return (job) => {
    prepare();
    const limits = limitsOf(job);
    const recorder = createRecorder(job);
    let reusable = true;

    /** Returns whether there is room for another step. */
    function receive(message: Message): boolean {
      if (message.kind === 'end') throw new Ended(message.ending);
      if (message.kind === 'step')
        return recorder.step(message.line, message.depth, message.sightings);
      if (message.kind !== 'import') recorder.write(message.kind, message.text);
      else if (REACHES_OUT.test(message.name)) reusable = false;
      else imported.add(message.name);
      return true;
    }

    files.open(job.input, {
      onInput: recorder.noteInput,
      onWrite(destination, text) {
        if (destination === 'tracer') return receive(JSON.parse(text));
        const channel = ({ stdout: 'output', stderr: 'error', file: 'file' } as const)[destination];
        const limit = recorder.write(channel, text);
        if (limit) throw new Ended({ kind: 'limit', limit, line: recorder.lastLine() });
        return true;
      },
    });

    // `run` always throws, unless it has no memory left with which to say how the program ended.
    let ending: Ending = { kind: 'limit', limit: 'memory' };
    try {
      call('run', { source: job.source, traced: job.traced, limits, recorded: RECORDED });
    } catch (error) {
      if (error instanceof Ended) ending = error.ending;
      else if (STACK_OVERFLOW.test(String(error)))
        ending = { kind: 'unavailable', feature: 'stack' };
      else throw error;
    }
    reusable &&= python.bytes() < MOST_IDLE_BYTES;
    return { trace: recorder.finish(ending), reusable: files.clean() && reusable };
  };
}
