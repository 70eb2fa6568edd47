import { PUBLISHED_TERMS } from '../../core/search/published';
import { type Memory, useMemory } from '../../ui/memory';
import { createStore, type Store, useStore } from '../../ui/store';
import { type SearchListener, searchInWorker } from '../../worker/search';
import { failureOf } from './failure';
import { initialSearch, type SearchAction, searchReducer, type SearchState } from './reducer';
import { loadRows, saveRow } from './savedRows';

interface Search {
  state: Store<SearchState>;
  dispatch: (action: SearchAction) => void;
}

/**
 * Runs the effects of `searchReducer`: the worker, the clock and saving. It lives in the page's
 * memory, so that a search goes on while a puzzle shows.
 */
export function createSearch({ maySave }: Memory): Search {
  const state = createStore(initialSearch(maySave() ? loadRows() : []));
  let worker: AbortController | undefined;
  let rowStart = 0;
  const elapsed = (): number => (performance.now() - rowStart) / 1000;

  const listener: SearchListener = {
    onProgress(n, fraction) {
      if (state.get().running?.n !== n) rowStart = performance.now();
      dispatch({ type: 'progress', n, fraction, seconds: elapsed() });
    },
    onRow({ row, positions }) {
      const saved = maySave() && row.n > PUBLISHED_TERMS ? saveRow(row) : undefined;
      dispatch({ type: 'row', row, positions, saved, seconds: elapsed() });
    },
  };

  function dispatch(action: SearchAction): void {
    const before = state.get();
    const after = searchReducer(before, action);
    state.set(after);
    if (after.job === before.job) return;
    worker?.abort();
    if (!after.job) return;
    const { signal } = (worker = new AbortController());
    searchInWorker(after.job, listener, signal).then(
      () => signal.aborted || dispatch({ type: 'done' }),
      (error: Error) => signal.aborted || dispatch({ type: 'halt', failure: failureOf(error) }),
    );
  }

  return { state, dispatch };
}

export const useSearch = (): SearchState => useStore(useMemory(createSearch).state);
