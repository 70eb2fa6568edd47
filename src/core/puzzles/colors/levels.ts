import { parseWhole } from '../../input/number';
import { t } from '../../messages/t';
import { longestCycle, longestCycleDeck } from '../../search/records';
import { grouped, listed } from '../../words';
import type { Finding, LargeCase, Levels, Place, Rule, RuleHint } from '../levels';
import { randomInt, type Random } from '../sheets';
import { challenges, GOALS } from './challenges';
import { type Deck, formatDeck } from './deck';
import { OEIS_GAP } from './gap';
import { type ColorRun, type ColorSetup, solve } from './run';

// The game's colors are letters, since its places, steps and cycles are all numbers.
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const lettered = (deck: Deck): Deck => deck.map((color) => LETTERS[Number(color)] ?? color);

/** With a gap of 1, their cycles are 2, 1, 2, 4, 8 and 16. */
const SMALL_DECKS = ['ABB', 'AAA', 'ABBA', 'ABACBC', 'ABACBDCD', 'ABCADCEDE'];
const FIRST = { deck: Array.from(SMALL_DECKS[0]) };

const cycleOf = ({ found }: Finding): number => found[1];

function hints(findings: Finding[]): RuleHint[] {
  const lengths = [...new Set(findings.map(cycleOf))].sort((a, b) => a - b);
  const about = findings.map(({ given }) => given);
  const cycles = listed(lengths.map(grouped), 'and');
  const [four, eight, sixteen] = SMALL_DECKS.slice(-3).map((deck) => [deck]);
  return [
    lengths.length < 2
      ? {
          text: t(
            'A cycle is the number of moves that repeat forever. Find a deck with a longer one.',
          ),
          about: [four],
        }
      : { text: t('Your cycles are {cycles}. Which numbers are missing?', { cycles }), about },
    lengths.includes(8)
      ? {
          text: t('You found a cycle of 8, but none of 3, 5, 6 or 7. What comes after 8?'),
          about: [
            ...findings.filter((one) => cycleOf(one) === 8).map(({ given }) => given),
            sixteen,
          ],
        }
      : {
          text: t('Try this deck of 8 cards. Its cycle is longer than 4: is it 5, or more?'),
          about: [eight],
        },
    lengths.length < 3
      ? {
          text: t('Find the cycles of these three decks. How do you get from each to the next?'),
          about: [four, eight, sixteen],
        }
      : {
          text: t('Start at 1, and keep doubling. Do you meet all of your cycles, {cycles}?', {
            cycles,
          }),
          about,
        },
  ];
}

/** A deck whose cycle is the only power of 2 between two bounds. */
function largeCase(cards: number, random: Random): LargeCase<ColorRun> {
  const cycle = longestCycle(cards);
  const [least, most] = [randomInt(random, 6, 9), randomInt(random, 13, 19)].map((tenths) =>
    Math.floor((cycle * tenths) / 10),
  );
  return {
    setup: { deck: lettered(longestCycleDeck(cards)) },
    ask: ({ measures }) => ({
      // Translators: “its” is the deck on the stage. The pupil must name the cycle’s exact length.
      prompt: t('Its cycle is between {least, number} and {most, number}. What is it?', {
        least,
        most,
      }),
      answer: Number(measures.cycle),
      typedOnly: true,
      read: (typed) => parseWhole(typed, 1, Infinity),
      name: grouped,
    }),
  };
}

const powersOfTwo = (): Rule<ColorRun> => ({
  hints,
  couldShow: (findings) => new Set(findings.map(cycleOf)).size >= 4,
  // Two cards more double the longest cycle, so another deck has another answer.
  cases: (random) =>
    [11, 15, 19].map((cards) => largeCase(cards + 2 * randomInt(random, 0, 1), random)),
  feat: (cases) =>
    t('You named the cycles of decks of {sizes} cards.', {
      sizes: listed(
        cases.map(({ deck }) => String(deck.length)),
        'and',
      ),
    }),
  explanation: [
    t('Every cycle is a power of 2: it has 1, 2, 4, 8, 16 … moves, and never 3, 5 or 6.'),
    t(
      'Why? A deck on its cycle comes apart into rows of colors. Alone, the bottom row repeats after 1 or 2 moves. Each row above it adds one move for every move below, and so it doubles the cycle: 2, then 4, then 8.',
    ),
  ],
  picture: { setup: { deck: Array.from('ABCADCD') }, view: 'layers' },
  start: FIRST,
});

function places(run: ColorRun, played: ColorSetup[]): Place<ColorSetup>[] {
  const label = t('Now try another deck');
  const small = SMALL_DECKS.map((deck) => ({
    given: [deck],
    label,
    setup: { deck: Array.from(deck) },
  }));
  const cards = Math.max(
    ...[...small.map(({ setup }) => setup), ...played].map(({ deck }) => deck.length),
  );
  const deck = lettered(longestCycleDeck(cards + 1));
  const runs = played.map(solve);
  const goals = GOALS.filter(
    (id) => run.setup.gap === OEIS_GAP && !runs.some((one) => challenges[id].judge(one).met),
  );
  return [
    ...small,
    ...goals.map((goal) => ({
      given: ['★'],
      label: t('Now try a challenge'),
      setup: { deck: Array.from('A'.repeat(challenges[goal].cards)) },
      goal,
    })),
    // One card more than any deck so far, once the challenges are done.
    ...(goals.length > 0 ? [] : [{ given: [formatDeck(deck)], label, setup: { deck } }]),
  ];
}

export const levels: Levels<ColorRun> = {
  first: FIRST,
  // With a gap of 1, its moves have a match, no match, and a match at the bottom.
  demo: ({ gap }) => ({
    setup: { deck: Array.from(`ABA${'CDEF'.slice(0, Math.max(1, gap))}`), gap },
    steps: 3,
  }),
  family: ({ gap }) => String(gap),
  headings: () => ({ given: [t('Deck')], found: [t('Back at step'), t('Cycle')] }),
  find(setup) {
    const { lastStep, measures } = solve(setup);
    return {
      given: [formatDeck(setup.deck)],
      found: [Number(measures.firstRepeat), Number(measures.cycle)],
      answer: lastStep,
    };
  },
  ending: ({ measures }) =>
    t('Step {step} repeats step {earlier}: a cycle of {cycle}.', {
      step: grouped(measures.firstRepeat),
      earlier: grouped(measures.transient),
      cycle: grouped(measures.cycle),
    }),
  miss: ({ lastStep }, step) => ({
    step: Math.min(step, lastStep),
    sentence:
      step < lastStep
        ? t('At your guess, step {step, number}, the deck was still new.', { step })
        : t('That is sooner than your guess, step {step, number}.', { step }),
  }),
  places,
  challenges,
  rule: ({ gap }) => (gap === OEIS_GAP ? powersOfTwo() : undefined),
};
