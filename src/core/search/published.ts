import { type Measure, MEASURES, type SearchRow } from './row';

type Terms = readonly [
  cycle: number,
  transient: number,
  transientDeck: string,
  firstRepeat: number,
  firstRepeatDeck: string,
];

/**
 * OEIS A360360, A360361 and A360362 from 1 card up, as published in February 2023 by Pontus von
 * Brömssen (CC BY-SA 4.0, The OEIS Foundation). A360360 lists no decks.
 *
 * They serve only to compare with: every result that Deckstep shows is its own.
 */
const PUBLISHED: readonly Terms[] = [
  [1, 0, '0', 1, '0'],
  [2, 0, '00', 2, '01'],
  [2, 1, '001', 3, '001'],
  [2, 4, '0012', 6, '0012'],
  [4, 6, '01112', 9, '01102'],
  [4, 11, '011023', 13, '010012'],
  [8, 18, '0111023', 20, '0111023'],
  [8, 24, '01221034', 30, '01232213'],
  [16, 44, '012110234', 46, '012110234'],
  [16, 58, '0111234234', 74, '0111234234'],
  [32, 96, '01200321345', 106, '01112343324'],
  [32, 120, '011102345345', 152, '011102345345'],
  [64, 210, '0122112345345', 242, '0122112345345'],
  [64, 254, '01112345326546', 318, '01112345326546'],
];

export const PUBLISHED_TERMS = PUBLISHED.length;

/** The published records for n cards, if there are any. */
export function publishedRecords(
  n: number,
): Record<Measure, { value: number; deck?: string }> | undefined {
  if (n > PUBLISHED_TERMS) return undefined;
  const [cycle, transient, transientDeck, firstRepeat, firstRepeatDeck] = PUBLISHED[n - 1];
  return {
    cycle: { value: cycle },
    transient: { value: transient, deck: transientDeck },
    firstRepeat: { value: firstRepeat, deck: firstRepeatDeck },
  };
}

/** Whether a row's values and decks match the OEIS, differ from it, or lie beyond its last term. */
type Comparison = 'matches' | 'differs' | 'beyond';

/** Undefined for a row of another gap, which the OEIS does not have. */
export function compareWithPublished(row: SearchRow): Comparison | undefined {
  if (row.gap !== undefined) return undefined;
  const records = publishedRecords(row.n);
  if (!records) return 'beyond';
  const agrees = (measure: Measure): boolean => {
    const { value, deck = row[measure].deck } = records[measure];
    return value === row[measure].value && deck === row[measure].deck;
  };
  return MEASURES.every(agrees) ? 'matches' : 'differs';
}
