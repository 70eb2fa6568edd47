// The sandbox's two runners without their frame, which makes them quick to test.
import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { loadPyodide } from 'pyodide';
import { vi } from 'vitest';
import { puzzles } from '../../src/core/links/routes';
import { runAttempt } from '../../src/core/programs/attempt';
import { review } from '../../src/core/programs/review';
import { describeSizes, trySizes } from '../../src/core/programs/sizes';
import { javascriptRunner } from '../../src/sandbox/javascript/runner';
import { pythonRunner } from '../../src/sandbox/python/runner';
import { readReply } from '../../src/sandbox/reply';
import { solveLink } from '../support/core';

// With the clocks stopped, a busy machine reaches no limit of time.
vi.useFakeTimers({ toFake: ['Date', 'performance'] });

let failProgram;
// Here a program has Node's own streams, which throw its errors from Node's own queue.
for (const event of ['unhandledRejection', 'uncaughtException'])
  process.on(event, (reason) => failProgram(reason));

export const onRejection = (listener) => (failProgram = listener);

const runners = {
  python: pythonRunner(await loadPyodide()),
  javascript: javascriptRunner({
    evaluate: (expression) => runInNewContext(expression),
    onRejection,
    pause: setImmediate,
  }),
};

export async function reply(language, source, input = '', traced = true) {
  const job = { language, source, input, traced };
  return readReply(JSON.stringify(await runners[language](job)), job);
}

const assignments = await Promise.all(
  puzzles.map(async (puzzle) => (await puzzle.loadAssignment()).assignment),
);

export function taskOf(link) {
  const { puzzle, run } = solveLink(link);
  return { puzzle, setup: run.setup, assignment: assignments.find(({ id }) => id === puzzle.id) };
}

const examinerOf = (assignment) => async (brief, job) => {
  const { trace } = readReply(JSON.stringify(await runners[job.language](job)), job);
  return review(assignment, brief, job, trace);
};

/** Presses Run on a link's set-up. */
export function attempt({ link, ...program }) {
  const { setup, assignment } = taskOf(link);
  return runAttempt(assignment, { setup, ...program }, examinerOf(assignment));
}

export async function sizesOf(program) {
  const { assignment } = taskOf(program.link);
  const tried = await trySizes(assignment, await attempt(program), examinerOf(assignment));
  return tried && { ...tried, sentence: describeSizes(assignment, tried) };
}
