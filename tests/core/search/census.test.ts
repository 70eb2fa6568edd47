import { expect, test } from 'vitest';
import { takeCensus } from '../../../src/core/search/census';
import { playByHand } from '../colors/byHand';
import { allDecks } from './decks';

test('each bar of the census keeps its first decks', () => {
  const census = takeCensus(6, 1);
  const decks = allDecks(6).map((deck) => ({ deck: deck.join(''), ...playByHand(deck).measures }));
  for (const measure of ['cycle', 'transient'] as const) {
    for (const { value, examples } of census[measure]) {
      const all = decks.filter((each) => each[measure] === value).map(({ deck }) => deck);
      expect(examples).toEqual(all.slice(0, 24));
    }
  }
});
