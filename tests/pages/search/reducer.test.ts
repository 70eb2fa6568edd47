import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { estimateSeconds } from '../../../src/core/search/estimate';
import { initialSearch, searchReducer } from '../../../src/pages/search/reducer';

const after = (actions, state = initialSearch([])) => actions.reduce(searchReducer, state);
const start = (...sizes) => ({ type: 'start', sizes });
const progress = (n, fraction = 0, seconds = 0) => ({ type: 'progress', n, fraction, seconds });
const row = (n, rest) => ({ type: 'row', row: { n }, positions: 1, seconds: 1, ...rest });

test('a row takes its place by size, and replaces a saved one', () => {
  const saved = initialSearch([{ n: 16 }, { n: 15 }]);
  const { found, queue } = after([start(3, 15, 17), row(3), row(15)], saved);
  expect(found.map((one) => [one.row.n, one.saved])).toEqual([
    [3, false],
    [15, false],
    [16, true],
  ]);
  expect(queue).toEqual([17]);
});

test('a longer queue gets a new worker only once the old one has no rows left', () => {
  const begun = after([start(1, 2), progress(1)]);
  const raised = after([{ type: 'stopAfter', n: 4 }, row(1), progress(2)], begun);
  expect(raised.job).toBe(begun.job);
  expect(after([row(2)], raised).job).toEqual([3, 4]);
});

test('a search that the page began stays within the 14 quick rows, until the user starts one', () => {
  const begun = after([{ type: 'fillQuickRows', n: 20 }, progress(1)]);
  const raise = { type: 'stopAfter', n: 18 };
  expect(after([raise], begun).queue).toEqual(range(1, 14));
  expect(after([start(1), raise], begun).queue).toEqual(range(1, 18));
});

test('a failure ends the worker and keeps the queue, and the page does not start again by itself', () => {
  const failed = after([start(5, 6), progress(5), { type: 'halt', failure: 'memory' }]);
  expect(failed).toMatchObject({ job: undefined, running: undefined, queue: [5, 6] });
  expect(failed.halt).toEqual({ n: 5, failure: 'memory' });
  expect(after([{ type: 'fillQuickRows', n: 9 }], failed)).toBe(failed);
});

test('the time left follows the speed of the row, once that is well under way', () => {
  const left = (...at) => after([start(20), progress(20, ...at)]).running.secondsLeft;
  expect(left(0.25, 100)).toBeCloseTo(300);
  expect(left(0.01, 100)).toBeCloseTo(0.99 * estimateSeconds(20));
});

test('a refusal to save is reported until a later row is saved', () => {
  const refused = after([start(15, 3, 16), row(15, { saved: false }), row(3)]);
  expect(refused.unsaved).toBe(true);
  expect(after([row(16, { saved: true })], refused).unsaved).toBe(false);
});
