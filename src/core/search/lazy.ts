import { OEIS_GAP } from '../puzzles/colors/gap';
import { estimatePositions } from './estimate';
import { checkCards } from './limits';
import { Memo } from './memo';
import { findRecord } from './record';
import { byMeasure, type OnProgress, rowSubject, type SearchRow } from './row';
import { Tree } from './tree';

export interface LazyResult {
  row: SearchRow;
  /** How many distinct positions stood for all the decks. */
  positions: number;
}

/**
 * Searches all decks of n cards by lazy reveal, as docs/search-method.md describes.
 * Throws a `SearchError` if it cannot finish exactly.
 */
export function searchLazily(n: number, gap = OEIS_GAP, onProgress?: OnProgress): LazyResult {
  checkCards(n, 'lazy');
  const expected = estimatePositions(n, gap);
  const memo = new Memo(expected);
  const tree = new Tree(n, gap, memo, (positions) =>
    onProgress?.(Math.min(positions / expected, 1)),
  );
  const row: SearchRow = {
    ...rowSubject(n, gap),
    ...byMeasure((measure) => findRecord(tree, measure)),
    cycleLengths: [...tree.cycleLengths].sort((a, b) => a - b),
  };
  onProgress?.(1);
  return { row, positions: memo.size };
}
