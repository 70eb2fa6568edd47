// What pressing Run does: one run on the input on the screen, and then one on each test input.
import type { Values } from '../setups/param';
import { type Assignment, movesFor, type Task } from './assignment';
import type { ProgramLanguage } from './languages';
import type { Job, ProgramTrace } from './trace';

export interface Attempt<Setup extends Values = Values> extends Task<Setup> {
  language: ProgramLanguage;
  source: string;
  /** Given only if the learner has edited it. */
  input?: string;
}

export interface Execution {
  job: Job;
  trace: ProgramTrace;
}

/** All that was seen of a program. It has no sentences, so it serves in any language. */
export interface Recording extends Execution {
  task: Task;
  tests: Execution[];
  state: 'done' | 'testing' | 'stopped';
}

/** Past this many moves, a trace would hold only the start of a run. */
const MOST_TRACED = 5_000;

function jobFor(assignment: Assignment, attempt: Attempt): Job {
  const { language, source, input = assignment.inputFor(attempt) } = attempt;
  const moves = movesFor(assignment, attempt, input);
  return { language, source, input, traced: moves <= MOST_TRACED, large: moves > MOST_TRACED };
}

/** Yields the first run, and then the same with one more test at a time. The last one is `done`. */
export async function* record(
  assignment: Assignment,
  attempt: Attempt,
  run: (job: Job) => Promise<ProgramTrace>,
): AsyncGenerator<Recording> {
  const { setup, problem, language } = attempt;
  const job = jobFor(assignment, attempt);
  const trace = await run(job);
  const first = { task: { setup, problem, language }, job, trace };
  const isWorthTesting =
    trace.ending.kind === 'finished' &&
    trace.readInput &&
    trace.output.trim() !== '' &&
    assignment.readInput(attempt, job.input).ok;

  const tests: Execution[] = [];
  for (const input of isWorthTesting ? assignment.testInputs(attempt) : []) {
    yield { ...first, tests: [...tests], state: 'testing' };
    const test = { ...jobFor(assignment, { ...attempt, input }), traced: false };
    tests.push({ job: test, trace: await run(test) });
    // Each further endless loop would take seconds.
    if (tests[tests.length - 1].trace.ending.kind === 'limit') break;
  }
  yield { ...first, tests, state: 'done' };
}
