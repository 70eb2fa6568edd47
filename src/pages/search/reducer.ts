import { sum } from 'd3-array';
import { range } from '../../core/math';
import { estimateSeconds, lastQuickRow } from '../../core/search/estimate';
import type { SearchRow } from '../../core/search/row';
import type { Failure } from './failure';

export interface Found {
  row: SearchRow;
  /** Whether the browser saved the row. Undefined if that was not tried, as for a quick row. */
  saved?: boolean;
  /** These two are known only for a row that was searched since the page opened. */
  positions?: number;
  seconds?: number;
}

/** The search at one gap. */
export interface SearchState {
  gap: number;
  /** In order of cards. */
  found: Found[];
  /** The deck sizes still to search, in order. A halt keeps them, so that the search can resume. */
  queue: number[];
  /** While the search runs: how much of the queue's first row is done, and in what time. */
  running?: { fraction: number; seconds: number };
  /** Set if the page started the search by itself. It then leaves the slow rows alone. */
  automatic?: boolean;
  /** Set if the search ended early. Without a failure, the user stopped it. */
  halt?: { failure?: Failure };
}

export type SearchAction =
  | { type: 'start' | 'fillQuickRows' | 'stopAfter'; n: number }
  | { type: 'progress'; fraction: number; seconds: number }
  | { type: 'row'; found: Found }
  | { type: 'halt'; failure?: Failure };

const bySize = (a: Found, b: Found): number => a.row.n - b.row.n;

export const initialSearch = (gap: number, savedRows: SearchRow[]): SearchState => ({
  gap,
  found: savedRows.map((row) => ({ row, saved: true })).sort(bySize),
  queue: [],
});

/** The deck size that is being searched, if any. */
export const currentSize = ({ running, queue }: SearchState): number | undefined =>
  running && queue[0];

/** The sizes up to n that have no row, or are waiting to be searched again. */
const wantedUpTo = ({ found, queue }: SearchState, n: number): number[] =>
  range(1, n).filter((size) => queue.includes(size) || found.every(({ row }) => row.n !== size));

/** What Start would do: go on after a halt, search the missing rows, or search them all again. */
export function planFor(
  state: SearchState,
  n: number,
): { kind: 'resume' | 'missing' | 'again'; sizes: number[] } {
  const sizes = wantedUpTo(state, n);
  if (sizes.length === 0) return { kind: 'again', sizes: range(1, n) };
  return { kind: state.halt && state.queue[0] === sizes[0] ? 'resume' : 'missing', sizes };
}

/** How many times longer this device takes than the estimates say. */
function paceOf({ gap, found, queue, running }: SearchState): number {
  // Once a row is well under way, its own speed is a better guide than an earlier row's.
  if (running && running.fraction > 0.05 && running.seconds > 1)
    return running.seconds / running.fraction / estimateSeconds(queue[0], gap);
  // A shorter row is over too soon to tell.
  const timed = found.findLast(({ row, seconds }) => seconds && row.n >= lastQuickRow(gap));
  return timed?.seconds ? timed.seconds / estimateSeconds(timed.row.n, gap) : 1;
}

export const secondsFor = (state: SearchState, sizes: number[]): number =>
  paceOf(state) * sum(sizes, (n) => estimateSeconds(n, state.gap));

export const secondsLeft = (state: SearchState): number =>
  secondsFor(state, state.queue) -
  (state.running?.fraction ?? 0) * secondsFor(state, state.queue.slice(0, 1));

/** Replaces the queue. If its first row is already under way, that goes on. */
function withQueue(state: SearchState, queue: number[]): SearchState {
  if (state.running && state.queue[0] === queue[0]) return { ...state, queue };
  const running = queue.length > 0 ? { fraction: 0, seconds: 0 } : undefined;
  return { ...state, queue, running, halt: undefined };
}

export function searchReducer(state: SearchState, action: SearchAction): SearchState {
  const { gap, found, queue, running } = state;
  switch (action.type) {
    case 'start':
      return withQueue({ ...state, automatic: false }, planFor(state, action.n).sizes);
    case 'fillQuickRows': {
      const sizes = wantedUpTo(state, Math.min(action.n, lastQuickRow(gap)));
      if (sizes.length === 0 || running || state.halt) return state;
      return withQueue({ ...state, automatic: true }, sizes);
    }
    case 'stopAfter': {
      // A running search now ends at n cards, or at once if it is past them.
      const last = state.automatic ? Math.min(action.n, lastQuickRow(gap)) : action.n;
      return running ? withQueue(state, wantedUpTo(state, last)) : state;
    }
    case 'progress':
      return { ...state, running: { fraction: action.fraction, seconds: action.seconds } };
    case 'row': {
      const others = found.filter(({ row }) => row.n !== action.found.row.n);
      return withQueue({ ...state, found: [...others, action.found].sort(bySize) }, queue.slice(1));
    }
    case 'halt':
      return running ? { ...state, running: undefined, halt: { failure: action.failure } } : state;
  }
}
