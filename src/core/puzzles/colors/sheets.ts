import { clamp, range } from '../../math';
import { t } from '../../messages/t';
import { randomInt, type Random, type Sheets } from '../sheets';
import type { Deck } from './deck';
import { type ColorRun, refusalOf, solve } from './run';

/** A deck's difficulty is how long it takes to repeat. */
const stepsOf = (deck: Deck, gap: number): number =>
  refusalOf({ deck, gap }) ? Infinity : Number(solve({ deck, gap }).measures.firstRepeat);

/** Decks are of like difficulty if neither takes more than half as long again, or two steps more. */
const areAlike = (a: number, b: number): boolean =>
  Math.abs(a - b) <= Math.max(2, Math.min(a, b) / 2);

/** A key that ignores the colors' names: 011 and 100 have the same shape. */
const shapeOf = (deck: Deck): string => deck.map((color) => deck.indexOf(color)).join();

/** A deck shorter than this has few shapes, so its versions may have a card or two more. */
const ENOUGH_CARDS = 7;

/** Redraws some of the cards. A deck that is drawn afresh is seldom as slow as a chosen one. */
function redraw(deck: Deck, random: Random): Deck {
  const colors = [...new Set(deck)];
  const size = randomInt(random, deck.length, clamp(ENOUGH_CARDS, deck.length, deck.length + 2));
  const share = Math.max(1 / size, random() ** 3);
  return range(0, size - 1).map((place) =>
    place < deck.length && random() > share
      ? deck[place]
      : colors[randomInt(random, 0, colors.length - 1)],
  );
}

export const sheets: Sheets<ColorRun> = {
  vary({ deck, gap }, random) {
    const target = stepsOf(deck, gap);
    const tries = range(1, Math.min(2_000, Math.ceil(15_000 / deck.length)));
    const others = tries.map(() => redraw(deck, random));
    const shapes = new Map([...others, deck].map((other) => [shapeOf(other), other]));
    return [...shapes.values()]
      .map((other) => ({ other, steps: stepsOf(other, gap) }))
      .filter(({ steps }) => areAlike(steps, target))
      .sort((a, b) => Math.abs(a.steps - target) - Math.abs(b.steps - target))
      .map(({ other }) => ({ deck: other, gap }));
  },
  answer: (setup) => String(solve(setup).measures.firstRepeat),
  discovery: ({ gap }) => ({
    task: [
      t('Give each digit a color. For each row, lay the deck out with its top card on the left.'),
      t(
        'Guess at which step an order of colors first comes back. Then play, noting each order. The cycle is the number of moves since you saw that order before.',
      ),
    ],
    pictured: { deck: Array.from('0110'), gap },
    setups: ['011', '001', '000', '0110', '010212', '0112', '01212', '01102', '0120323'].map(
      (deck) => ({ deck: Array.from(deck), gap }),
    ),
  }),
};
