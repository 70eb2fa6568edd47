import { clamp, range } from '../math';
import { drawn, type Sheets } from '../puzzles/sheets';
import type { Deck } from './deck';
import { describeDeck } from './quiz';
import { type ColorRun, frameAt } from './run';
import { measureBySkipping } from './skip';

/** A deck's difficulty is how long it takes to repeat, on a scale of doublings. */
const difficulty = (deck: Deck): number => Math.log2(Number(measureBySkipping(deck).firstRepeat));

/** The same for decks that differ only in their colors' names, and so have the same key. */
const shapeOf = (deck: Deck): string => deck.map((color) => deck.indexOf(color)).join();

/** A deck shorter than this has few shapes, so its versions may have a card or two more. */
const ENOUGH_CARDS = 7;

export const sheets: Sheets<ColorRun> = {
  vary({ deck }, random) {
    const colors = [...new Set(deck)];
    const target = difficulty(deck);
    const longest = clamp(ENOUGH_CARDS, deck.length, deck.length + 2);
    const met = new Map([[shapeOf(deck), 1]]);
    return range(1, Math.min(1_000, Math.ceil(10_000 / deck.length)))
      .map(() => {
        const cards = range(1, drawn(random, deck.length, longest));
        const other = cards.map(() => colors[drawn(random, 0, colors.length - 1)]);
        const repeats = met.get(shapeOf(other)) ?? 0;
        met.set(shapeOf(other), repeats + 1);
        return { other, apart: Math.abs(difficulty(other) - target) + repeats };
      })
      .sort((a, b) => a.apart - b.apart)
      .map(({ other }) => ({ deck: other }));
  },
  start: ({ setup }) => describeDeck(setup),
  moves: {
    heading: 'Lands in place',
    list: (run, steps) =>
      range(0, steps - 1)
        .map((step) => (frameAt(run, step).next?.landing ?? 0) + 1)
        .join(', '),
  },
};
