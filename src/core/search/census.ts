import { searchEveryDeck } from './everyDeck';
import { type OnProgress, type SearchRow, writeDeck } from './row';

const CHARTED = ['cycle', 'transient'] as const;
export type Charted = (typeof CHARTED)[number];

const MOST_EXAMPLES = 24;

/** How many decks have one value of a measure, and the first few of them. */
interface Tally {
  value: number;
  decks: number;
  examples: string[];
}

/** Tallies are in order of value. Values that no deck has are left out. */
export type CensusResult = Record<Charted, Tally[]> & { row: SearchRow };

export function takeCensus(n: number, gap: number, onProgress?: OnProgress): CensusResult {
  const byValue: Record<Charted, Tally[]> = { cycle: [], transient: [] };
  const { row } = searchEveryDeck(n, gap, onProgress, (deck, measures) => {
    for (const measure of CHARTED) {
      const value = measures[measure];
      const tally = (byValue[measure][value] ??= { value, decks: 0, examples: [] });
      if (++tally.decks <= MOST_EXAMPLES) tally.examples.push(writeDeck(deck.colors()));
    }
  });
  return { row, cycle: Object.values(byValue.cycle), transient: Object.values(byValue.transient) };
}
