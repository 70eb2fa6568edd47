import { type EveryDeckResult, searchEveryDeck } from './everyDeck';
import { type OnProgress, writeDeck } from './row';

const CHARTED = ['cycle', 'transient'] as const;
export type Charted = (typeof CHARTED)[number];

const MOST_EXAMPLES = 24;

export interface CensusResult extends EveryDeckResult {
  /** For each value of a measure, the first few decks that have it. */
  examples: Record<Charted, Map<number, string[]>>;
}

/** Plays every deck of n cards, and keeps some to show for each count. */
export function takeCensus(n: number, gap: number, onProgress?: OnProgress): CensusResult {
  const examples: CensusResult['examples'] = { cycle: new Map(), transient: new Map() };
  const result = searchEveryDeck(n, gap, onProgress, (deck, measures) => {
    for (const measure of CHARTED) {
      const kept = examples[measure].get(measures[measure]) ?? [];
      if (kept.length < MOST_EXAMPLES)
        examples[measure].set(measures[measure], [...kept, writeDeck(deck.colors())]);
    }
  });
  return { ...result, examples };
}
