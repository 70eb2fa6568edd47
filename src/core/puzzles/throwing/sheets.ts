import { shuffler } from 'd3-array';
import { clamp, range, sample } from '../../math';
import { t } from '../../messages/t';
import { randomInt, type Random, type Sheets } from '../sheets';
import { levels } from './levels';
import { countOf } from './pattern';
import { howToDeal } from './quiz';
import { remainingCard } from './remaining';
import { solve, startingDeck, type ThrowRun } from './run';
import { countSteps, patternOf, phrasesOf, type ThrowSetup } from './setup';

type Change = Partial<ThrowSetup>;

/** Up to this many numbered cards are listed. A longer list is too much to copy from a sheet. */
const MOST_LISTED = 60;

/** Numbered cards are drawn from at least this many, so that each sheet can have its own answer. */
const NUMBERS = 50;

const TRIES = range(1, 600);

const FEWEST_CARDS = 4;

/** How many cards are thrown away before the first goes under. A pattern without U gives 0. */
function firstDiscards(setup: ThrowSetup): number {
  const pattern = patternOf(setup);
  const under = pattern.findIndex(({ letter }) => letter === 'U');
  return countOf(pattern.slice(0, Math.max(0, under)));
}

/**
 * The size alone decides which place is left, so the versions differ in size. The last third of the
 * sizes is enough to move that place over most of the deck.
 */
const sizesUpTo = (most: number): number[] =>
  sample(Math.ceil((2 * most) / 3), most, 12).toReversed();

const withCards = (labels: string[]): Change => ({ labels, n: labels.length });

const cutAt = <Item>(items: Item[], at: number): Item[] => [
  ...items.slice(at % items.length),
  ...items.slice(0, at % items.length),
];

/** The words that could be the cards' names in a spelling trick, or none. */
function namesOf(setup: ThrowSetup): string[] {
  const { n, labels, stacked } = setup;
  const words = phrasesOf(setup).map(({ text }) => text);
  const fits = words.length > 1 && (words.length >= n - 1 || n % words.length === 0);
  return fits && (stacked || labels.length > 0) ? words.slice(0, n) : [];
}

/** Lays out cards so that they come out in the order given. */
function stack(setup: ThrowSetup, cards: string[]): string[] {
  if (setup.stacked) return cards;
  const stacked = solve({ ...setup, n: cards.length, labels: [], stacked: true });
  return Array.from(startingDeck(stacked), (turn) => cards[turn - 1]);
}

/**
 * Versions of a card trick. The cards come out in the same order, but from another start, perhaps
 * backward, and perhaps without the last few. Each card keeps the word that spells it.
 */
function tricks(setup: ThrowSetup, names: string[]): Change[] {
  const { discarded, remaining } = solve(setup);
  // With one word too few, the last card has no name, and could not come out earlier.
  const named = names.length === setup.n - 1 ? [...discarded] : [...discarded, remaining];
  const order = named.map((card) => setup.labels[card - 1] ?? String(card));
  return sizesUpTo(order.length).flatMap((size) =>
    [false, true].flatMap((backward) =>
      range(0, Math.min(order.length, MOST_LISTED) - 1).map((start) => {
        const turned = (items: string[]): string[] =>
          cutAt(backward ? items.toReversed() : items, start).slice(0, size);
        const spell = names.length > 0 ? turned(names).join(', ') : setup.spell;
        return { ...withCards(stack({ ...setup, spell }, turned(order))), spell };
      }),
    ),
  );
}

/** A deck of other numbers. Those of a stack follow each other. */
function renumbered({ stacked }: ThrowSetup, size: number, random: Random): Change {
  const start = randomInt(random, 1, NUMBERS);
  const cards = stacked
    ? range(start, start + size - 1)
    : shuffler(random)(range(1, Math.max(size, NUMBERS))).slice(0, size);
  return withCards(cards.map(String));
}

export const sheets: Sheets<ThrowRun> = {
  isWorthDoing: (setup) =>
    setup.n >= FEWEST_CARDS && countSteps(setup) >= setup.n && new Set(setup.labels).size !== 1,
  vary(setup, random) {
    const { n, labels, stacked } = setup;
    // A numbered deck that is too small to be worth dealing grows.
    const most = labels.length || Math.max(n, firstDiscards(setup) + 8);
    if (labels.length === 0 && most > MOST_LISTED)
      return shuffler(random)(
        sample(Math.ceil((2 * most) / 3), Math.floor((4 * most) / 3), 400),
      ).map((size) => ({ n: size }));
    const names = namesOf(setup);
    if (names.length > 0 || (stacked && labels.length > 0)) return tricks(setup, names);
    const sizes = sizesUpTo(most);
    return TRIES.map((nth) => sizes[nth % sizes.length]).map((size) =>
      labels.length > 0
        ? withCards(shuffler(random)([...labels]).slice(0, size))
        : renumbered(setup, size, random),
    );
  },
  place: (setup) => remainingCard(patternOf(setup), setup.n),
  answer(setup) {
    const card = levels.find(setup).answer;
    const label = setup.labels[card - 1] ?? String(card);
    // As a number, a negative label is not mistaken for a spreadsheet's formula.
    return String(Number(label)) === label ? Number(label) : label;
  },
  discovery(setup) {
    const numbered = (n: number): ThrowSetup => ({ ...setup, n, labels: [], stacked: false });
    const first = clamp(firstDiscards(setup) + 1, 2, MOST_LISTED);
    return {
      task: [
        howToDeal(setup),
        setup.circle
          ? t(
              'For each row, lay that many numbered cards clockwise in a circle. Guess which will be left, then count from card 1 and write it down.',
            )
          : t(
              'For each row, put that many numbered cards in order with 1 on top. Guess which will be left, then deal and write it down.',
            ),
      ],
      pictured: numbered(clamp(setup.n, 4, 10)),
      shared: range(first, first + 7).map(numbered),
      further: range(first + 8, first + 19).map(numbered),
      picks: 8,
    };
  },
};
