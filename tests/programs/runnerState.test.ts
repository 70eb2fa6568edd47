import { expect, test } from 'vitest';
import { isBusy, runnerReducer } from '../../src/activities/code/runnerState';

const after = (...actions) => actions.reduce(runnerReducer, { choice: 0 });
const start = { type: 'start' };
const stop = { type: 'stop', failure: 'stopped' };
const tested = (count, state = 'testing') => ({
  type: 'record',
  recording: { tests: Array(count), state },
});

test('the screen changes after the first run and after the last test, and not in between', () => {
  expect(after(start, tested(0), tested(1)).recording.tests).toHaveLength(0);
  expect(isBusy(after(start, tested(0), tested(1)))).toBe(true);
  const done = after(start, tested(0), tested(1), tested(2, 'done'));
  expect([done.recording.state, isBusy(done)]).toEqual(['done', false]);
});

test('Stop among the tests keeps those that were run, and before them gives no verdict', () => {
  const stopped = after(start, tested(0), tested(3), stop);
  expect(stopped).toMatchObject({ recording: { state: 'stopped', tests: { length: 3 } } });
  expect([stopped.failure, isBusy(stopped)]).toEqual([undefined, false]);
  expect(after(start, stop)).toMatchObject({ failure: 'stopped', progress: undefined });
});

test('a new run ends the tests of the last, and clears its failure', () => {
  expect(after(start, tested(0), start, stop).failure).toBe('stopped');
  expect(after(start, stop, start).failure).toBeUndefined();
});
