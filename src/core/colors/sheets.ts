import { range } from '../math';
import { drawn, type Sheets } from '../sheets';
import type { Deck } from './deck';
import { describeDeck } from './quiz';
import { type ColorRun, frameAt } from './run';
import { measureBySkipping } from './skip';

/** A deck's difficulty is how long it takes to repeat, on a scale of doublings. */
const difficulty = (deck: Deck): number => Math.log2(Number(measureBySkipping(deck).firstRepeat));

export const sheets: Sheets<ColorRun> = {
  vary({ deck }, random) {
    const colors = [...new Set(deck)];
    const target = difficulty(deck);
    return range(1, Math.min(1_000, Math.ceil(10_000 / deck.length)))
      .map(() => deck.map(() => colors[drawn(random, 0, colors.length - 1)]))
      .map((other) => ({ other, apart: Math.abs(difficulty(other) - target) }))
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
