import type { Method } from './limits';
import { Memo } from './memo';

/** Fitted to the lazy search from 14 cards up, which docs/search.md tabulates. */
const POSITIONS_AT_20 = 14_811_057;
const POSITION_GROWTH = 2.531;
const SECONDS_AT_20 = 55;
const TIME_GROWTH = 2.9;

/** Small searches have a few more positions than the fitted curve says. */
const EXTRA_POSITIONS = 2500;

/** How many positions the lazy search of n cards visits. */
export function estimatePositions(n: number): number {
  return Math.round(POSITIONS_AT_20 * POSITION_GROWTH ** (n - 20)) + EXTRA_POSITIONS;
}

/** The memory that a search of n cards asks for, on top of what the runtime itself uses. */
export function estimateBytes(n: number, method: Method = 'lazy'): number {
  return method === 'lazy' ? Memo.bytesFor(estimatePositions(n)) : 0;
}

/**
 * The time that a search of n cards takes on the benchmark's machine. For another machine, scale it
 * by how long a finished row took there.
 */
export function estimateSeconds(n: number): number {
  return SECONDS_AT_20 * TIME_GROWTH ** (n - 20);
}
