import { range } from '../math';
import { MAX_CARDS } from './limits';
import { Memo } from './memo';

/** For each gap from 0 up: the positions counted at one size, and the factor for each card more. */
const GROWTH = [
  { cards: 21, positions: 535_234, factor: 1.99 },
  { cards: 20, positions: 14_811_057, factor: 2.531 },
  { cards: 17, positions: 8_850_393, factor: 3.08 },
  { cards: 16, positions: 10_609_648, factor: 3.29 },
  { cards: 15, positions: 9_748_680, factor: 3.49 },
];

/** Small searches have a few more positions than the fitted curve says. */
const EXTRA_POSITIONS = 2500;

/** Time grows faster than the positions, since a larger table misses the processor's cache more. */
const TIME_EXPONENT = 1.1;
const SECONDS_FOR_A_MILLION = 2.8;

/** A search of this many positions takes a fraction of a second. */
const QUICK_POSITIONS = 120_000;

/** How many positions the lazy search of n cards visits. */
export function estimatePositions(n: number, gap: number): number {
  const { cards, positions, factor } = GROWTH[gap];
  return Math.round(positions * factor ** (n - cards)) + EXTRA_POSITIONS;
}

/** The memory that the lazy search asks for, on top of what the runtime itself uses. */
export const estimateBytes = (n: number, gap: number): number =>
  Memo.bytesFor(estimatePositions(n, gap));

/**
 * The time that the lazy search takes on the benchmark's machine. For another machine, scale it by
 * how long a finished row took there.
 */
export const estimateSeconds = (n: number, gap: number): number =>
  SECONDS_FOR_A_MILLION * (estimatePositions(n, gap) / 1e6) ** TIME_EXPONENT;

const mostCardsWithin = (positions: number, gap: number): number =>
  range(1, MAX_CARDS.lazy).filter((n) => estimatePositions(n, gap) <= positions).length;

/** The last row that is quick enough to search unasked: 14 cards at a gap of 1, and 11 at 4. */
export const lastQuickRow = (gap: number): number => mostCardsWithin(QUICK_POSITIONS, gap);

/** The most cards at a gap that need no more memory than `limit` cards do at a gap of 1. */
export const mostCards = (gap: number, limit: number): number =>
  Math.min(limit, mostCardsWithin(estimatePositions(limit, 1), gap));
