import { act } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../src/core/math';
import { searchLazily } from '../../../src/core/search/lazy';
import { currentSize, planFor } from '../../../src/pages/search/reducer';
import { loadRows, saveRow } from '../../../src/pages/search/savedRows';
import { createSearches } from '../../../src/pages/search/store';
import { createMemory } from '../../../src/ui/memory';

/** Stands in for the workers. One finishes a row only when a test says so. */
const worker = vi.hoisted(() => ({ begun: [], finishRow: [] }));
vi.mock('../../../src/worker/search', () => ({
  async searchInWorker({ gap, nextSize, onRow }, signal) {
    for (let n = nextSize(); n !== undefined; n = nextSize()) {
      worker.begun.push(n);
      await new Promise((resolve) => (worker.finishRow[gap] = resolve));
      signal.throwIfAborted();
      onRow({ row: { n, gap }, positions: 1, seconds: 1 });
    }
  },
}));

let store;
beforeEach(() => {
  localStorage.clear();
  store = createSearches(createMemory());
  worker.begun = [];
});

const state = (gap = 1) => store.states.get()[gap];
const send = (type, n, gap = 1) => store.dispatch(gap, { type, n });
async function finish(rows, gap = 1) {
  for (let row = 0; row < rows; row++) await act(async () => worker.finishRow[gap]());
}

test('a second search of finished rows goes on from where it was stopped', async () => {
  send('start', 17);
  await finish(17);
  expect(planFor(state(), 17)).toEqual({ kind: 'again', sizes: range(1, 17) });
  send('start', 17);
  await finish(15);
  send('halt');
  expect(planFor(state(), 17)).toEqual({ kind: 'resume', sizes: [16, 17] });
  expect(planFor(state(), 15).kind).toBe('again');
  send('start', 17);
  expect(currentSize(state())).toBe(16);
});

test('a lower target ends the search there, without starting its row again', async () => {
  send('start', 9);
  await finish(2);
  send('stopAfter', 4);
  await finish(2);
  expect(worker.begun).toEqual([1, 2, 3, 4]);
  expect(state()).toMatchObject({ running: undefined, halt: undefined, queue: [] });
});

test('a target that the search has passed ends it at once', async () => {
  send('start', 9);
  await finish(5);
  send('stopAfter', 4);
  await finish(1);
  expect(state()).toMatchObject({ running: undefined, halt: undefined });
  expect(state().found).toHaveLength(5);
});

test.each(['start', 'stopAfter'])('%s with a higher target carries the search on', async (type) => {
  send('start', 2);
  await finish(1);
  send(type, 4);
  await finish(3);
  expect(worker.begun).toEqual([1, 2, 3, 4]);
  expect(state().running).toBeUndefined();
});

test('another gap’s quick rows fill in beside a search, which goes on undisturbed', async () => {
  send('start', 3, 2);
  await finish(1, 2);
  send('fillQuickRows', 2, 3);
  send('stopAfter', 1, 3);
  await finish(1, 3);
  await finish(2, 2);
  expect(worker.begun).toEqual([1, 2, 1, 3]);
  expect(state(2).found.map(({ row }) => row)).toEqual([1, 2, 3].map((n) => ({ n, gap: 2 })));
  expect(state(3).found.map(({ row }) => row)).toEqual([{ n: 1, gap: 3 }]);
});

test('a second long search cannot start until the first has ended', () => {
  send('start', 18, 2);
  send('start', 17, 3);
  expect(state(3).running).toBeUndefined();
  send('halt', undefined, 2);
  send('start', 17, 3);
  expect(currentSize(state(3))).toBe(1);
});

const rowOf = (n, gap) => searchLazily(n, gap).row;

test('saving keeps the rows that another tab saved, at the same gap and at others', () => {
  const saved = [
    [5, 2],
    [5, 1],
    [6, 2],
    [5, 0],
  ];
  for (const [n, gap] of saved) saveRow(rowOf(n, gap), gap);
  expect(range(0, 3).map(loadRows)).toEqual([
    [rowOf(5, 0)],
    [rowOf(5, 1)],
    [rowOf(5, 2), rowOf(6, 2)],
    [],
  ]);
});

test('a row in another gap’s record is not loaded, nor one that only claims this gap', () => {
  const data = [rowOf(5, 1), rowOf(6, 3), { ...rowOf(7, 3), gap: 2 }, rowOf(8, 2)];
  localStorage.setItem('deckstep.search.gap2', JSON.stringify({ version: 1, data }));
  expect(loadRows(2)).toEqual([rowOf(8, 2)]);
});
