import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { estimateSeconds } from '../../../src/core/search/estimate';
import {
  initialSearch,
  searchReducer,
  secondsFor,
  secondsLeft,
} from '../../../src/pages/search/reducer';

const withRows = (last, gap = 1) =>
  initialSearch(
    gap,
    range(1, last).map((n) => ({ n })),
  );
const after = (actions, state = withRows(0)) => actions.reduce(searchReducer, state);
const start = (n) => ({ type: 'start', n });
const progress = (fraction, seconds) => ({ type: 'progress', fraction, seconds });
const row = (n, seconds = 1) => ({ type: 'row', found: { row: { n }, seconds } });

test('a row takes its place by size, among the saved ones', () => {
  const saved = initialSearch(1, [{ n: 16 }, { n: 15 }]);
  const { found, queue } = after([start(2), row(1)], saved);
  expect(found.map((one) => [one.row.n, one.saved])).toEqual([
    [1, undefined],
    [15, true],
    [16, true],
  ]);
  expect(queue).toEqual([2]);
});

test('a row that is searched again replaces the saved one', () => {
  expect(after([start(1), row(1)], withRows(1)).found).toEqual([row(1).found]);
});

test.each([
  [1, 14],
  [2, 13],
  [4, 11],
])('at a gap of %i the page searches only %i rows by itself', (gap, quick) => {
  const begun = after([{ type: 'fillQuickRows', n: 8 }], withRows(0, gap));
  const raise = { type: 'stopAfter', n: 16 };
  expect(after([raise], begun).queue).toEqual(range(1, quick));
  expect(after([start(1), raise], begun).queue).toEqual(range(1, 16));
});

test('a failure keeps the queue, and the page does not start again by itself', () => {
  const failed = after([start(6), { type: 'halt', failure: 'memory' }], withRows(4));
  expect(failed).toMatchObject({ running: undefined, queue: [5, 6], halt: { failure: 'memory' } });
  expect(after([{ type: 'fillQuickRows', n: 9 }], failed)).toBe(failed);
});

test('an estimate scales the last row that this device timed by its gap’s growth', () => {
  const timed = (gap) => after([start(14), row(14, 10)], withRows(13, gap));
  // A card multiplies the positions by 2.5 at a gap of 1 and by 3.5 at 4, and the time by a bit more.
  expect(secondsFor(timed(1), [15])).toBeCloseTo(27, 0);
  expect(secondsFor(timed(4), [15])).toBeCloseTo(40, 0);
});

test('the time left follows the speed of the row, once that is well under way', () => {
  const left = (...at) => secondsLeft(after([start(20), progress(...at)], withRows(19)));
  expect(left(0.25, 100)).toBeCloseTo(300);
  expect(left(0.01, 100)).toBeCloseTo(0.99 * estimateSeconds(20, 1));
});
