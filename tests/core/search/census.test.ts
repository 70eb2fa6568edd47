import { expect, test } from 'vitest';
import { takeCensus } from '../../../src/core/search/census';
import { playByHand } from '../colors/byHand';
import { allDecks } from './decks';

test('each bar of the census keeps its first decks', () => {
  const { census, examples } = takeCensus(6, 1);
  const decks = allDecks(6).map((deck) => ({ deck: deck.join(''), ...playByHand(deck).measures }));
  for (const [measure, bars] of [
    ['cycle', census.byCycle],
    ['transient', census.byTransient],
  ] as const) {
    for (const { value } of bars) {
      const all = decks.filter((each) => each[measure] === value).map(({ deck }) => deck);
      expect(examples[measure].get(value)).toEqual(all.slice(0, 24));
    }
  }
});
