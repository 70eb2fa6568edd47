import { parseWhole } from '../input/number';
import { range } from '../math';
import type { Challenge, Ladder, LargeCase } from '../puzzles/ladder';
import { drawn, type Random } from '../puzzles/sheets';
import { grouped } from '../words';
import { formatDeck } from './deck';
import { GOALS } from './puzzle';
import { longestCycle, longestCycleDeck, recordFor } from './records';
import { type ColorRun, solve } from './run';

const SMALL_DECKS = ['011', '001', '000', '0110', '010212'].map((deck) => Array.from(deck));

type DeckChallenge = Challenge<ColorRun> & { cards: number };

/** Each challenge is about one measure of a deck of one size. */
function challenge(cards: number, measure: 'cycle' | 'firstRepeat', target: number): DeckChallenge {
  const aboutCycle = measure === 'cycle';
  return {
    cards,
    task: aboutCycle
      ? `Build a deck of ${cards} cards with a cycle of ${target}.`
      : `Build a deck of ${cards} cards as slow as the record: no repeat before step ${target}.`,
    judge({ setup: { deck }, measures }) {
      const value = grouped(measures[measure]);
      if (deck.length !== cards)
        return {
          met: false,
          sentence: `The challenge is for ${cards} cards, and this deck has ${deck.length}.`,
        };
      if (measures[measure] === BigInt(target))
        return {
          met: true,
          sentence: aboutCycle
            ? `A cycle of ${value}. You did it!`
            : `The first repeat is at step ${value}. You matched the record!`,
        };
      return {
        met: false,
        sentence: aboutCycle
          ? `This deck has a cycle of ${value}, not ${target}.`
          : `This deck repeats at step ${value}, not ${target}.`,
      };
    },
  };
}

const slowest = (cards: number): DeckChallenge =>
  challenge(cards, 'firstRepeat', Number(recordFor('firstRepeat', cards).value));

const challenges: Record<(typeof GOALS)[number], DeckChallenge> = {
  'cycle-4': challenge(5, 'cycle', 4),
  'slowest-4': slowest(4),
  'slowest-5': slowest(5),
  'cycle-8': challenge(7, 'cycle', 8),
};

/** A deck whose cycle is the only power of 2 between two bounds. */
function largeCase(cards: number, random: Random): LargeCase<ColorRun> {
  const cycle = longestCycle(cards);
  const [least, most] = [drawn(random, 6, 9), drawn(random, 13, 19)].map((tenths) =>
    Math.floor((cycle * tenths) / 10),
  );
  return {
    setup: { deck: longestCycleDeck(cards) },
    ask: ({ measures }) => ({
      prompt: `This deck has a cycle of between ${least} and ${most} moves. How many exactly?`,
      answer: Number(measures.cycle),
      read: (typed) => parseWhole(typed, 1, Infinity),
      name: grouped,
    }),
  };
}

export const ladder: Ladder<ColorRun> = {
  family: () => '',
  headings: () => ({ given: ['Deck'], found: ['Back at step', 'Cycle'] }),
  note: 'The cycle is the number of moves that then repeat forever. Which cycles can there be?',
  find(setup) {
    const { lastStep, measures } = solve(setup);
    return {
      given: [formatDeck(setup.deck)],
      found: [Number(measures.firstRepeat), Number(measures.cycle)],
      answer: lastStep,
    };
  },
  ending: ({ measures }) =>
    `A deck came back at step ${grouped(measures.firstRepeat)}, in a cycle of ${grouped(measures.cycle)}.`,
  next(run, played) {
    const runs = [run, ...played.map(solve)];
    const deck = SMALL_DECKS.find((small) =>
      runs.every(({ setup }) => setup.deck.join() !== small.join()),
    );
    if (deck) return { label: 'Now try another deck', setup: { deck } };
    const goal = GOALS.find((id) => !runs.some((one) => challenges[id].judge(one).met));
    const cards = run.setup.deck.length + 1;
    if (!goal) return { label: `Now try ${cards} cards`, setup: { deck: longestCycleDeck(cards) } };
    const start = range(1, challenges[goal].cards).map(() => '0');
    return { label: 'Now try a challenge', setup: { deck: start }, goal };
  },
  challenges,
  rule: () => ({
    cases: (random) =>
      [drawn(random, 9, 12), drawn(random, 13, 16), drawn(random, 17, 20)].map((cards) =>
        largeCase(cards, random),
      ),
    explanation: [
      'Every cycle is a power of 2: it has 1, 2, 4, 8, 16 … moves, and never 3, 5 or 6.',
      'Why? A deck on its cycle comes apart into layers of one color each. At the base, nothing changes, or two colors swap forever. Each layer plays once for every move beneath it, so each layer doubles the cycle.',
    ],
    picture: { setup: { deck: Array.from('0120323') }, view: 'layers' },
  }),
  discovery: () => ({
    task: [
      'Give each digit a color. For each row, lay the deck out with its top card on the left.',
      'Guess at which step an order of colors first comes back. Then play, noting each order. The cycle is the number of moves since you saw that order before.',
    ],
    pictured: { deck: Array.from('0110') },
    setups: [
      ...SMALL_DECKS,
      ...['0112', '01212', '01102', '0120323'].map((deck) => Array.from(deck)),
    ].map((deck) => ({ deck })),
  }),
};

export { quiz } from './quiz';
