import { act } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../src/core/math';
import { planFor } from '../../../src/pages/search/reducer';
import { createSearch } from '../../../src/pages/search/store';
import { createMemory } from '../../../src/ui/memory';

/** Stands in for the worker. It finishes a row only when a test says so. */
const worker = vi.hoisted(() => ({ begun: [], finishRow: () => {} }));
vi.mock('../../../src/worker/search', () => ({
  async searchInWorker(sizes, { onProgress, onRow }, signal) {
    for (const n of sizes) {
      signal.throwIfAborted();
      worker.begun.push(n);
      onProgress(n, 0);
      await new Promise((resolve) => (worker.finishRow = resolve));
      signal.throwIfAborted();
      onRow({ row: { n }, positions: 1 });
    }
  },
}));

let store;
beforeEach(() => {
  store = createSearch(createMemory());
  worker.begun = [];
});

const plan = (n) => planFor(store.state.get(), n);
const start = (n) => act(async () => store.dispatch({ type: 'start', sizes: plan(n).sizes }));
async function finish(rows) {
  for (let row = 0; row < rows; row++) await act(async () => worker.finishRow());
}

test('a second search of finished rows goes on from where it was stopped', async () => {
  await start(17);
  await finish(17);
  expect(plan(17)).toEqual({ kind: 'again', sizes: range(1, 17) });
  await start(17);
  await finish(15);
  await act(async () => store.dispatch({ type: 'halt' }));
  expect(plan(17)).toEqual({ kind: 'resume', sizes: [16, 17] });
  expect(plan(15).kind).toBe('again');
  await start(17);
  expect(store.state.get().running.n).toBe(16);
});

test('a lower target ends the search there, without starting its row again', async () => {
  await start(9);
  await finish(2);
  await act(async () => store.dispatch({ type: 'stopAfter', n: 4 }));
  await finish(2);
  expect(worker.begun).toEqual([1, 2, 3, 4]);
  expect(store.state.get()).toMatchObject({ running: undefined, halt: undefined, queue: [] });
});

test('a target that the search has passed ends it at once', async () => {
  await start(9);
  await finish(5);
  await act(async () => store.dispatch({ type: 'stopAfter', n: 4 }));
  await finish(1);
  expect(store.state.get()).toMatchObject({ running: undefined, halt: undefined });
  expect(store.state.get().found).toHaveLength(5);
});

test('starting with a higher target carries the search on to it', async () => {
  await start(2);
  await finish(1);
  await start(4);
  await finish(3);
  expect(worker.begun).toEqual([1, 2, 3, 4]);
  expect(store.state.get().running).toBeUndefined();
});
