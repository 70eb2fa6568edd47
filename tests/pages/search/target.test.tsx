import { beforeEach, expect, test, vi } from 'vitest';
import { range } from '../../../src/core/math';
import { createSearch } from '../../../src/pages/search/store';
import { createMemory } from '../../../src/ui/memory';

/** Stands in for the worker. The first row is under way until the test awaits something. */
vi.mock('../../../src/worker/search', () => ({
  async searchInWorker(sizes, { onProgress, onRow }, signal) {
    for (const n of sizes) {
      signal.throwIfAborted();
      onProgress(n, 0);
      await Promise.resolve();
      signal.throwIfAborted();
      onRow({ row: { n }, positions: 1 });
    }
  },
}));

let search;
beforeEach(() => {
  search = createSearch(createMemory(() => false));
});

async function rowsAtTheEnd() {
  await vi.waitUntil(() => !search.state.get().running);
  return search.state.get().found.map(({ row }) => row.n);
}

test('raising the target carries a search on to it', async () => {
  search.dispatch({ type: 'start', sizes: range(1, 15) });
  search.dispatch({ type: 'stopAfter', n: 17 });
  expect(await rowsAtTheEnd()).toEqual(range(1, 17));
});

test('raising the target while the page fills its quick rows starts no long row', async () => {
  search.dispatch({ type: 'fillQuickRows', n: 8 });
  search.dispatch({ type: 'stopAfter', n: 21 });
  expect(await rowsAtTheEnd()).toEqual(range(1, 14));
});
