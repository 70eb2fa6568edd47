import { range } from '../../core/math';
import { estimateSeconds } from '../../core/search/estimate';
import { PUBLISHED_TERMS } from '../../core/search/published';
import type { SearchRow } from '../../core/search/row';
import { type Memory, useMemory } from '../../ui/memory';
import { createStore, type Store, useStore } from '../../ui/store';
import { searchInWorker } from '../../worker/search';
import { type Failure, failureOf } from './failure';
import { loadRows, saveRow } from './savedRows';

export interface Found {
  row: SearchRow;
  /** Known only for a row that was searched since the page opened. */
  positions?: number;
  saved: boolean;
}

export interface SearchState {
  /** In order of cards. */
  found: Found[];
  /** The numbers of cards still to search, in order. A halt keeps them, to go on from. */
  queue: number[];
  running?: { n: number; fraction: number; secondsLeft: number };
  /** How many times longer this computer takes than the estimates say. */
  pace: number;
  /** Where the search ended early. Without a failure, it was stopped. */
  halt?: { n: number; failure?: Failure };
  unsaved: boolean;
}

const adding = (found: Found[], added: Found[]): Found[] =>
  [...found.filter(({ row }) => added.every((other) => other.row.n !== row.n)), ...added].sort(
    (a, b) => a.row.n - b.row.n,
  );

const missingUpTo = (found: Found[], n: number): number[] =>
  range(1, n).filter((size) => found.every(({ row }) => row.n !== size));

/** What Start would do: go on after a halt, search the missing rows, or search them all again. */
export interface Plan {
  kind: 'resume' | 'missing' | 'again';
  sizes: number[];
}

export function planFor({ found, queue, halt }: SearchState, n: number): Plan {
  const missing = missingUpTo(found, n);
  const sizes = range(1, n).filter((size) => queue.includes(size) || missing.includes(size));
  if (sizes.length === 0) return { kind: 'again', sizes: range(1, n) };
  return { kind: halt?.n === sizes[0] ? 'resume' : 'missing', sizes };
}

export const secondsFor = (sizes: number[], pace: number): number =>
  sizes.reduce((sum, n) => sum + pace * estimateSeconds(n), 0);

export interface Search {
  state: Store<SearchState>;
  start: (sizes: number[]) => void;
  halt: () => void;
  stopAfter: (n: number) => void;
  fillQuickRows: (n: number) => void;
}

/** The search is part of the page's memory, so that it goes on while a puzzle shows. */
export function createSearch({ maySave }: Memory): Search {
  const restored = maySave() ? loadRows().map((row) => ({ row, saved: true })) : [];
  const search = createStore<SearchState>({
    found: adding([], restored),
    queue: [],
    pace: 1,
    unsaved: false,
  });
  const set = (change: Partial<SearchState>): void => search.set({ ...search.get(), ...change });
  let job: AbortController | undefined;
  /** Whether the page began the search by itself. Long rows are searched only when asked for. */
  let unasked = false;

  /** Searches these numbers of cards, without starting the first again if it is under way. */
  function run(sizes: number[]): void {
    const { running } = search.get();
    if (running && running.n === sizes[0]) return set({ queue: sizes });
    job?.abort();
    set({ queue: sizes, halt: undefined, running: undefined });
    if (sizes.length === 0) return;

    const { signal } = (job = new AbortController());
    let rowStart = 0;
    const elapsed = (): number => (performance.now() - rowStart) / 1000;

    function onProgress(n: number, fraction: number): void {
      const state = search.get();
      if (state.running?.n !== n) rowStart = performance.now();
      // Once a row is well under way, its own speed is a better guide than the last row's.
      const pace =
        fraction > 0.05 && elapsed() > 1 ? elapsed() / fraction / estimateSeconds(n) : state.pace;
      const secondsLeft = secondsFor(state.queue, pace) - fraction * secondsFor([n], pace);
      set({ running: { n, fraction, secondsLeft } });
    }

    function onRow({ row, positions }: { row: SearchRow; positions: number }): void {
      const worthSaving = maySave() && row.n > PUBLISHED_TERMS;
      const saved = worthSaving && saveRow(row);
      const state = search.get();
      const queue = state.queue.slice(1);
      set({
        found: adding(state.found, [{ row, positions, saved }]),
        queue,
        unsaved: worthSaving ? !saved : state.unsaved,
        // A shorter row is over too soon to tell how fast the computer is.
        pace: row.n >= PUBLISHED_TERMS ? elapsed() / estimateSeconds(row.n) : state.pace,
      });
      // The worker was given its rows at the start, and the queue may have changed since.
      if (queue[0] !== sizes[sizes.indexOf(row.n) + 1]) run(queue);
    }

    searchInWorker(sizes, { onProgress, onRow }, signal).then(
      () => signal.aborted || set({ running: undefined }),
      (error: Error) => signal.aborted || halt(failureOf(error)),
    );
  }

  function start(sizes: number[]): void {
    unasked = false;
    run(sizes);
  }

  function halt(failure?: Failure): void {
    const state = search.get();
    job?.abort();
    set({ running: undefined, halt: state.running && { n: state.running.n, failure } });
  }

  /** Makes a search that is under way end at n cards, sooner or later, or at once if it is past them. */
  function stopAfter(n: number): void {
    const state = search.get();
    const current = state.running?.n;
    if (current === undefined) return;
    const last = unasked ? Math.min(n, PUBLISHED_TERMS) : n;
    const wanted = [...state.queue, ...missingUpTo(state.found, last)];
    run(range(current, last).filter((size) => wanted.includes(size)));
  }

  /** Starts on the quick rows, unless the search is busy or was halted. */
  function fillQuickRows(n: number): void {
    const state = search.get();
    const sizes = missingUpTo(state.found, Math.min(n, PUBLISHED_TERMS));
    if (sizes.length === 0 || state.running || state.halt) return;
    unasked = true;
    run(sizes);
  }

  return { state: search, start, halt, stopAfter, fillQuickRows };
}

export const useSearch = (): SearchState => useStore(useMemory(createSearch).state);
