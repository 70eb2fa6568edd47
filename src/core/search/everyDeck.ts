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

/** How many decks have one value of a measure. */
export interface DeckCount {
  value: number;
  decks: number;
}

/** Tallies in order of value. Values that no deck has are left out. */
export interface Census {
  byCycle: DeckCount[];
  byTransient: DeckCount[];
}

export interface EveryDeckResult {
  row: SearchRow;
  census: Census;
}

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
): EveryDeckResult {
  checkCards(n, 'every-deck');
  const total = Number(bell(n));
  const runner = new Runner(n, gap);
  const measures = byMeasure(() => 0);
  const records = byMeasure((): DeckRecord => ({ value: -1, deck: '' }));
  const byCycle: number[] = [];
  const byTransient: number[] = [];
  let played = 0;

  forEachDeck(n, (deck) => {
    runner.measure(deck, measures);
    keepIfRecord(records.cycle, measures.cycle, deck);
    keepIfRecord(records.transient, measures.transient, deck);
    keepIfRecord(records.firstRepeat, measures.firstRepeat, deck);
    count(byCycle, measures.cycle);
    count(byTransient, measures.transient);
    onDeck?.(deck, measures);
    if (++played % DECKS_PER_REPORT === 0) onProgress?.(played / total);
  });
  onProgress?.(1);

  const census = { byCycle: tallies(byCycle), byTransient: tallies(byTransient) };
  const cycleLengths = census.byCycle.map(({ value }) => value);
  return { row: { ...rowSubject(n, gap), ...records, cycleLengths }, census };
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

function count(counts: number[], value: number): void {
  while (counts.length <= value) counts.push(0);
  counts[value]++;
}

function tallies(counts: number[]): DeckCount[] {
  return counts.map((decks, value) => ({ value, decks })).filter(({ decks }) => decks > 0);
}
