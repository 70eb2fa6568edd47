import { OEIS_GAP } from '../puzzles/colors/gap';
import { bell } from './bell';

export const MEASURES = ['cycle', 'transient', 'firstRepeat'] as const;
export type Measure = (typeof MEASURES)[number];

/** The OEIS sequence that lists each measure's maximum. */
export const SEQUENCES: Record<Measure, string> = {
  cycle: 'A360360',
  transient: 'A360361',
  firstRepeat: 'A360362',
};

/** Each measure as links and the command line spell it. */
export const MEASURE_WORDS = {
  cycle: 'cycle',
  transient: 'transient',
  firstRepeat: 'repeat',
} as const;

/** A measure's maximum, and the lexicographically first deck that reaches it. */
export interface DeckRecord {
  value: number;
  deck: string;
}

export const beats = (a: DeckRecord, b: DeckRecord): boolean =>
  a.value === b.value ? a.deck < b.deck : a.value > b.value;

/** All that a search finds for one number of cards. */
export interface SearchRow extends Record<Measure, DeckRecord> {
  n: number;
  /** Left out for the move of the OEIS. */
  gap?: number;
  /** How many decks there are, in decimal, since past 22 cards a JSON number would round it. */
  decks: string;
  /** Every cycle length that occurs, shortest first. */
  cycleLengths: number[];
}

/** The part of a row that says which decks were searched, and with which move. */
export const rowSubject = (n: number, gap: number): Pick<SearchRow, 'n' | 'gap' | 'decks'> => ({
  n,
  ...(gap !== OEIS_GAP && { gap }),
  decks: String(bell(n)),
});

/** Called with the fraction of a search that is done, which only rises and ends at 1. */
export type OnProgress = (fraction: number) => void;

export function byMeasure<T>(valueOf: (measure: Measure) => T): Record<Measure, T> {
  return {
    cycle: valueOf('cycle'),
    transient: valueOf('transient'),
    firstRepeat: valueOf('firstRepeat'),
  };
}

/** Writes colors as the OEIS does, one character each: 0 to 9, then letters. */
export function writeDeck(colors: Iterable<number>): string {
  return Array.from(colors, (color) => color.toString(36)).join('');
}
