import { GAPS } from '../../core/puzzles/colors/gap';
import { lastQuickRow } from '../../core/search/estimate';
import { type Memory, useMemory } from '../../ui/memory';
import { createStore, type Store, useStore } from '../../ui/store';
import { type SearchJob, searchInWorker } from '../../worker/search';
import { failureOf } from './failure';
import {
  currentSize,
  initialSearch,
  type SearchAction,
  searchReducer,
  type SearchState,
} from './reducer';
import { loadRows, saveRow } from './savedRows';

interface Searches {
  /** Each gap has a search of its own, at that index. */
  states: Store<SearchState[]>;
  dispatch: (gap: number, action: SearchAction) => void;
}

/** The running search that the user started, whatever its gap, or else the search at this gap. */
export const activeSearch = (states: SearchState[], gap: number): SearchState =>
  states.find(({ running, automatic }) => running && !automatic) ?? states[gap];

/**
 * Runs the effects of `searchReducer`: the workers and saving. It lives in the page's memory, so
 * that a search goes on while a puzzle or another gap shows.
 */
export function createSearches({ maySave }: Memory): Searches {
  const states = createStore(GAPS.map((gap) => initialSearch(gap, maySave() ? loadRows(gap) : [])));
  const workers = new Map<number, AbortController>();

  const jobFor = (gap: number): SearchJob => ({
    gap,
    nextSize: () => currentSize(states.get()[gap]),
    onProgress: (fraction, seconds) => dispatch(gap, { type: 'progress', fraction, seconds }),
    onRow(result) {
      const slow = result.row.n > lastQuickRow(gap);
      const saved = slow && maySave() ? saveRow(result.row, gap) : undefined;
      dispatch(gap, { type: 'row', found: { ...result, saved } });
    },
  });

  function dispatch(gap: number, action: SearchAction): void {
    // One long search at a time, since each may take all the memory that the limits allow.
    if (action.type === 'start' && activeSearch(states.get(), gap).gap !== gap) return;
    const before = states.get()[gap];
    const after = searchReducer(before, action);
    states.set(states.get().with(gap, after));

    // After a row, the worker goes on to the next one by itself.
    if (action.type === 'row' || currentSize(after) === currentSize(before)) return;
    workers.get(gap)?.abort();
    const worker = new AbortController();
    workers.set(gap, worker);
    searchInWorker(jobFor(gap), worker.signal).catch(
      (error: Error) =>
        worker.signal.aborted || dispatch(gap, { type: 'halt', failure: failureOf(error) }),
    );
  }

  return { states, dispatch };
}

export const useSearches = (): SearchState[] => useStore(useMemory(createSearches).states);
