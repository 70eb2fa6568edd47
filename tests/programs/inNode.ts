// The sandbox's two runners without their frame, which makes them quick to test.
import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import { loadPyodide } from 'pyodide';
import { vi } from 'vitest';
import { puzzles } from '../../src/core/links/routes';
import { record } from '../../src/core/programs/attempt';
import { review } from '../../src/core/programs/review';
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

const run = async (job) => readReply(JSON.stringify(await runners[job.language](job)), job).trace;

/** Presses Run on a link, and Stop after `mostTests`. Each check is also there under a short name. */
export async function attempt({ link, language, source, mostTests = Infinity, ...rest }) {
  const { setup, assignment } = taskOf(link);
  const { problem = solveLink(link).link.display.problem, input } = rest;
  let recording;
  for await (recording of record(assignment, { setup, language, source, problem, input }, run))
    if (recording.tests.length >= mostTests) break;
  if (recording.state === 'testing') recording.state = 'stopped';
  const reviewed = review(assignment, recording);
  const [runs, game, others, format] = reviewed.verdict.checks;
  return {
    ...recording,
    ...reviewed,
    runs,
    game,
    others,
    format,
    lit: reviewed.decks[0]?.highlight,
  };
}
