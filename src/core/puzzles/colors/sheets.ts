import { groups, shuffler, sort } from 'd3-array';
import { range } from '../../math';
import { t } from '../../messages/t';
import { randomInt, type Random, SHEET_STEPS, type Sheets } from '../sheets';
import type { Deck } from './deck';
import { describeEdges, OEIS_GAP } from './gap';
import { landing, lastMatch, measure, sunk } from './rules';
import { type ColorRun, type ColorSetup, solve } from './run';

/** Small decks are few enough to try them all: about 3,800, up to these limits. */
const SMALL_DECK = 8;
const DIGITS = ['0', '1', '2', '3'];

/** The length of the versions of a deck that is not worth doing itself. */
const USUAL_STEPS = 9;

/** Enough decks for the most versions, with some choice of answers. */
const MOST_OFFERED = 500;

/** Other gaps than 1 must play every move. This bounds the moves of all the decks that are tried. */
const MOST_MOVES = 500_000;

/** The colors as numbers, whatever their names: 011 and 100 have the same shape. */
const shapeOf = (deck: Deck): number[] => deck.map((color) => deck.indexOf(color));

/** The kinds of move that a sheet's steps have. */
function movesOf({ deck, gap }: ColorSetup): Set<'noMatch' | 'toBottom' | 'jump'> {
  let cards = deck;
  return new Set(
    range(1, SHEET_STEPS).map(() => {
      const [match, index] = [lastMatch(cards), landing(cards, gap)];
      cards = sunk(cards, index);
      return match === 0 ? 'noMatch' : index === deck.length - 1 ? 'toBottom' : 'jump';
    }),
  );
}

function isWorthDoing(setup: ColorSetup): boolean {
  const { transient, firstRepeat } = solve(setup).measures;
  return transient >= 2 && firstRepeat >= 5 && movesOf(setup).has('jump');
}

/** One deck of each shape and a given size. A new color is always the next unused one. */
const decksOf = (size: number, colors: Deck): Deck[] =>
  size === 0
    ? [[]]
    : decksOf(size - 1, colors).flatMap((deck) =>
        colors.slice(0, new Set(deck).size + 1).map((color) => [...deck, color]),
      );

const smallDecks = (colors: Deck, gap: number): ColorSetup[] =>
  range(3, SMALL_DECK).flatMap((size) => decksOf(size, colors).map((deck) => ({ deck, gap })));

/** Redraws some of the cards. A deck that is drawn afresh is seldom as slow as a chosen one. */
function redraw(deck: Deck, random: Random): Deck {
  const colors = [...new Set(deck)];
  const share = Math.max(1 / deck.length, random() ** 3);
  return deck.map((color) =>
    random() > share ? color : colors[randomInt(random, 0, colors.length - 1)],
  );
}

/** A deck's difficulty is how long it takes to repeat. Play may give up at `limit`. */
const stepsOf = (setup: ColorSetup, limit: number): number =>
  setup.gap === OEIS_GAP && setup.deck.length > SMALL_DECK
    ? Number(solve(setup).measures.firstRepeat)
    : (measure(shapeOf(setup.deck), limit, setup.gap)?.firstRepeat ?? Infinity);

/** Small decks with every kind of move, in the deck's own colors if it has enough of them. */
function smallVersions({ deck, gap }: ColorSetup, random: Random): ColorSetup[] {
  const own = [...new Set(deck)].slice(0, DIGITS.length);
  const colors = own.length < 3 || own.every((color) => DIGITS.includes(color)) ? DIGITS : own;
  return shuffler(random)(smallDecks(colors, gap).filter((other) => movesOf(other).size === 3));
}

function largeVersions({ deck, gap }: ColorSetup, steps: number, random: Random): ColorSetup[] {
  const tries = Math.min(15_000 / deck.length, gap === OEIS_GAP ? Infinity : MOST_MOVES / steps);
  return range(1, tries).map(() => ({ deck: redraw(deck, random), gap }));
}

export const sheets: Sheets<ColorRun> = {
  isWorthDoing,
  vary(setup, random) {
    const isModel = isWorthDoing(setup);
    const own = isModel ? Number(solve(setup).measures.firstRepeat) : USUAL_STEPS;
    // At other gaps, too few decks repeat sooner than usual to fill a class.
    const target = setup.gap === OEIS_GAP ? own : Math.max(own, USUAL_STEPS);
    const others =
      isModel && setup.deck.length > SMALL_DECK
        ? largeVersions(setup, target, random)
        : smallVersions(setup, random);
    const shapes = new Map([...others, setup].map((one) => [shapeOf(one.deck).join(), one]));
    // Decks are of like difficulty if neither takes more than half as long again.
    const alike = [...shapes.values()]
      .map((other) => ({ other, steps: stepsOf(other, Math.floor(1.5 * target)) }))
      .filter(({ steps }) => Math.max(steps, target) <= 1.5 * Math.min(steps, target));
    return sort(
      alike,
      ({ other }) => Math.abs(other.deck.length - setup.deck.length),
      ({ steps }) => Math.abs(steps - target),
    )
      .slice(0, MOST_OFFERED)
      .map(({ other }) => other);
  },
  answer: (setup) => String(solve(setup).measures.firstRepeat),
  discovery({ gap }) {
    const decks = smallDecks(DIGITS, gap).filter(
      (setup) => stepsOf(setup, SHEET_STEPS) <= SHEET_STEPS && isWorthDoing(setup),
    );
    // The smallest deck of each cycle comes first, then the next smallest of each, and so on.
    // With a gap of 0 every cycle is 1, so the decks differ in length instead.
    const differing = gap === 0 ? 'firstRepeat' : 'cycle';
    const kinds = groups(decks, (setup) => solve(setup).measures[differing]).slice(0, 4);
    const mixed = range(0, 15).flatMap((nth) =>
      kinds.flatMap(([, alike]) => alike.slice(nth, nth + 1)),
    );
    return {
      task: [
        describeEdges(gap),
        t('Give each digit a color. For each row, lay the deck out with its top card on the left.'),
        t(
          'Guess at which step an order of colors first comes back. Then play, noting each order. The cycle is the number of moves since you saw that order before.',
        ),
      ],
      pictured: mixed[0],
      shared: mixed.slice(0, 4),
      further: sort(mixed.slice(4, 16), ({ deck }) => deck.length),
      picks: 4,
    };
  },
};
