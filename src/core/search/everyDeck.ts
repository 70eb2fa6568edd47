import { OEIS_GAP } from '../puzzles/colors/gap';
import type { Measures } from '../puzzles/colors/rules';
import { bell } from './bell';
import { checkCards } from './limits';
import { Planes } from './planes';
import {
  byMeasure,
  type DeckRecord,
  type OnProgress,
  rowSubject,
  type SearchRow,
  writeDeck,
} from './row';
import { Runner } from './runner';

const DECKS_PER_REPORT = 1 << 16;

/**
 * Plays every deck of n cards: slow, but easy to trust.
 * Throws a `SearchError` if it cannot finish exactly.
 */
export function searchEveryDeck(
  n: number,
  gap = OEIS_GAP,
  onProgress?: OnProgress,
  onDeck?: (deck: Planes, measures: Measures) => void,
): { row: SearchRow } {
  checkCards(n, 'every-deck');
  const total = Number(bell(n));
  const runner = new Runner(n, gap);
  const measures = byMeasure(() => 0);
  const records = byMeasure((): DeckRecord => ({ value: -1, deck: '' }));
  const cycles = new Set<number>();
  let played = 0;

  forEachDeck(n, (deck) => {
    runner.measure(deck, measures);
    keepIfRecord(records.cycle, measures.cycle, deck);
    keepIfRecord(records.transient, measures.transient, deck);
    keepIfRecord(records.firstRepeat, measures.firstRepeat, deck);
    cycles.add(measures.cycle);
    onDeck?.(deck, measures);
    if (++played % DECKS_PER_REPORT === 0) onProgress?.(played / total);
  });
  onProgress?.(1);

  const cycleLengths = [...cycles].sort((a, b) => a - b);
  return { row: { ...rowSubject(n, gap), ...records, cycleLengths } };
}

/**
 * Visits, in lexicographic order, the decks whose colors are numbered by first appearance. One deck
 * of 16 cards ends in the face-down color, but only its top few cards ever move.
 */
function forEachDeck(n: number, visit: (deck: Planes) => void): void {
  const deck = new Planes(n);
  function fill(place: number, colors: number): void {
    if (place === n) return visit(deck);
    for (let color = 0; color <= colors; color++) {
      deck.paint(1 << place, color);
      fill(place + 1, Math.max(colors, color + 1));
    }
  }
  fill(0, 0);
}

/** Decks come in order, so on a tie the earlier one keeps the record. */
function keepIfRecord(record: DeckRecord, value: number, deck: Planes): void {
  if (value <= record.value) return;
  record.value = value;
  record.deck = writeDeck(deck.colors());
}
