import { shuffler } from 'd3-array';
import { clamp, range } from '../../math';
import { t } from '../../messages/t';
import { randomInt, type Random, type Sheets } from '../sheets';
import { levels } from './levels';
import { howToDeal } from './quiz';
import { solve, startingDeck, type ThrowRun } from './run';
import { phrasesOf, type ThrowSetup } from './setup';

type Change = Partial<ThrowSetup>;

/** Up to this many numbered cards are listed. A longer list is too much to copy from a sheet. */
const MOST_LISTED = 60;

/** Numbered cards are drawn from at least this many, so that each sheet can have its own answer. */
const NUMBERS = 50;

const TRIES = range(1, 300);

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
 * backward, and perhaps without the last one or two. Each card keeps the word that spells it.
 */
function tricks(setup: ThrowSetup, names: string[]): Change[] {
  const { discarded, remaining } = solve(setup);
  // With one word too few, the last card has no name, and could not come out earlier.
  const named = names.length === setup.n - 1 ? [...discarded] : [...discarded, remaining];
  const order = named.map((card) => setup.labels[card - 1] ?? String(card));
  const sizes = range(Math.max(Math.min(order.length, 3), order.length - 2), order.length);
  return sizes.toReversed().flatMap((size) =>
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

/** A deck of other numbers. Its size varies too, or the same place would win on every sheet. */
function renumbered({ n, stacked }: ThrowSetup, nth: number, random: Random): Change {
  const size = randomInt(random, Math.max(Math.min(n, 3), n - 2), n);
  const start = (nth % NUMBERS) + 1;
  const cards = stacked
    ? range(start, start + size - 1)
    : shuffler(random)(range(1, Math.max(n, NUMBERS))).slice(0, size);
  return withCards(cards.map(String));
}

export const sheets: Sheets<ThrowRun> = {
  vary(setup, random) {
    const { n, labels, stacked } = setup;
    if (labels.length === 0 && n > MOST_LISTED)
      return range(1, Math.min(100, Math.floor(n / 3))).flatMap((by) => [
        { n: n + by },
        { n: n - by },
      ]);
    const names = namesOf(setup);
    if (names.length > 0 || (stacked && labels.length > 0)) return tricks(setup, names);
    return TRIES.map((nth) =>
      labels.length > 0 ? withCards(shuffler(random)([...labels])) : renumbered(setup, nth, random),
    );
  },
  answer(setup) {
    const card = levels.find(setup).answer;
    const label = setup.labels[card - 1] ?? String(card);
    // As a number, a negative label is not mistaken for a spreadsheet's formula.
    return String(Number(label)) === label ? Number(label) : label;
  },
  discovery(setup) {
    const numbered = (n: number): ThrowSetup => ({ ...setup, n, labels: [], stacked: false });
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
      setups: range(2, 17).map(numbered),
    };
  },
};
