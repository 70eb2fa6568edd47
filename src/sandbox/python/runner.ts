import type { PyodideAPI } from 'pyodide';
import { type Job, limitsOf, RECORDED } from '../../core/programs/trace';
import type { Reply } from '../messages';
import { type Channel, createRecorder } from '../recorder';
import run from './run.py?raw';
import surroundings from './surroundings.py?raw';
import tracer from './tracer.py?raw';
import variables from './variables.py?raw';

/** Runs jobs in a Python that has been loaded. The work is done by the Python files beside this. */
export function pythonRunner(pyodide: PyodideAPI): (job: Job) => Reply {
  pyodide.FS.mkdirTree('/lib/deckstep');
  for (const [name, code] of Object.entries({ run, surroundings, tracer, variables }))
    pyodide.FS.writeFile(`/lib/deckstep/${name}.py`, code);
  const runJob = pyodide.runPython(
    "import sys; sys.path.append('/lib'); from deckstep.run import run; run",
  );

  return (job) => {
    const limits = limitsOf(job);
    const recorder = createRecorder(limits);
    const writeAll = (written: [Channel, string][]): void =>
      written.forEach(([channel, text]) => recorder.write(channel, text));
    // JSON crosses between the languages much faster than objects do.
    const record = (json: string): boolean => {
      const [line, depth, written, sightings] = JSON.parse(json);
      writeAll(written);
      return recorder.step(line, depth, sightings);
    };
    const { written, reusable, ...result } = JSON.parse(
      runJob(JSON.stringify({ ...job, limits, recorded: RECORDED }), record),
    );
    writeAll(written);
    return { trace: recorder.finish(result), reusable };
  };
}
