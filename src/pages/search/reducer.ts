import { range } from '../../core/math';
import { estimateSeconds } from '../../core/search/estimate';
import { PUBLISHED_TERMS } from '../../core/search/published';
import type { SearchRow } from '../../core/search/row';
import type { Failure } from './failure';

export interface Found {
  row: SearchRow;
  /** Known only for a row that was searched since the page opened. */
  positions?: number;
  saved: boolean;
}

export interface SearchState {
  /** In order of cards. */
  found: Found[];
  /** The deck sizes still to search, in order. A halt keeps them, so that the search can resume. */
  queue: number[];
  /** The sizes that the worker was started with. A new array asks for a new worker. */
  job?: number[];
  /** Set if the page started the search by itself. It then leaves the slow rows alone. */
  automatic?: boolean;
  running?: { n: number; fraction: number; secondsLeft: number };
  /** How many times longer this computer takes than the estimates say. */
  pace: number;
  /** The size at which the search ended early. Without a failure, the user stopped it. */
  halt?: { n: number; failure?: Failure };
  /** Set if the browser refused to save the latest row. */
  unsaved?: boolean;
}

/** `seconds` is the time spent on the row so far. `saved` is undefined if saving was not tried. */
export type SearchAction =
  | { type: 'start'; sizes: number[] }
  | { type: 'fillQuickRows' | 'stopAfter'; n: number }
  | { type: 'progress'; n: number; fraction: number; seconds: number }
  | { type: 'row'; row: SearchRow; positions: number; saved?: boolean; seconds: number }
  | { type: 'halt'; failure?: Failure }
  | { type: 'done' };

const bySize = (a: Found, b: Found): number => a.row.n - b.row.n;

export const initialSearch = (savedRows: SearchRow[]): SearchState => ({
  found: savedRows.map((row) => ({ row, saved: true })).sort(bySize),
  queue: [],
  pace: 1,
});

const missingUpTo = (found: Found[], n: number): number[] =>
  range(1, n).filter((size) => found.every(({ row }) => row.n !== size));

/** What Start would do: go on after a halt, search the missing rows, or search them all again. */
export function planFor(
  { found, queue, halt }: SearchState,
  n: number,
): { kind: 'resume' | 'missing' | 'again'; sizes: number[] } {
  const missing = missingUpTo(found, n);
  const sizes = range(1, n).filter((size) => queue.includes(size) || missing.includes(size));
  if (sizes.length === 0) return { kind: 'again', sizes: range(1, n) };
  return { kind: halt?.n === sizes[0] ? 'resume' : 'missing', sizes };
}

export const secondsFor = (sizes: number[], pace: number): number =>
  sizes.reduce((sum, n) => sum + pace * estimateSeconds(n), 0);

/** Replaces the queue. The worker is kept if it is already searching the first size. */
function withQueue(state: SearchState, queue: number[]): SearchState {
  if (state.running && state.running.n === queue[0]) return { ...state, queue };
  const job = queue.length > 0 ? [...queue] : undefined;
  return { ...state, queue, job, halt: undefined, running: undefined };
}

export function searchReducer(state: SearchState, action: SearchAction): SearchState {
  const { found, queue, job = [], running } = state;
  switch (action.type) {
    case 'start':
      return withQueue({ ...state, automatic: false }, action.sizes);
    case 'fillQuickRows': {
      const sizes = missingUpTo(found, Math.min(action.n, PUBLISHED_TERMS));
      if (sizes.length === 0 || running || state.halt) return state;
      return withQueue({ ...state, automatic: true }, sizes);
    }
    case 'stopAfter': {
      // A running search now ends at n cards, or at once if it is past them.
      if (!running) return state;
      const last = state.automatic ? Math.min(action.n, PUBLISHED_TERMS) : action.n;
      const wanted = [...queue, ...missingUpTo(found, last)];
      const sizes = range(running.n, last).filter((size) => wanted.includes(size));
      return withQueue(state, sizes);
    }
    case 'progress': {
      const { n, fraction, seconds } = action;
      // Once a row is well under way, its own speed is a better guide than the last row's.
      const pace =
        fraction > 0.05 && seconds > 1 ? seconds / fraction / estimateSeconds(n) : state.pace;
      const secondsLeft = secondsFor(queue, pace) - fraction * secondsFor([n], pace);
      return { ...state, running: { n, fraction, secondsLeft } };
    }
    case 'row': {
      const { row, positions, saved, seconds } = action;
      const others = found.filter((other) => other.row.n !== row.n);
      const next = {
        ...state,
        found: [...others, { row, positions, saved: saved ?? false }].sort(bySize),
        queue: queue.slice(1),
        unsaved: saved === undefined ? state.unsaved : !saved,
        // A shorter row is over too soon to tell how fast the computer is.
        pace: row.n >= PUBLISHED_TERMS ? seconds / estimateSeconds(row.n) : state.pace,
      };
      // The queue may have changed since the worker was given its sizes.
      return queue[1] === job[job.indexOf(row.n) + 1] ? next : withQueue(next, next.queue);
    }
    case 'halt': {
      const halt = running && { n: running.n, failure: action.failure };
      return { ...state, job: undefined, running: undefined, halt };
    }
    case 'done':
      return { ...state, job: undefined, running: undefined };
  }
}
