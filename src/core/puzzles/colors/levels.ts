import { parseWhole } from '../../input/number';
import { range } from '../../math';
import { t, type Text } from '../../messages/t';
import { longestCycle, longestCycleDeck, recordFor } from '../../search/records';
import { grouped } from '../../words';
import type { Challenge, Levels, LargeCase, Rule } from '../levels';
import { randomInt, type Random } from '../sheets';
import { formatDeck } from './deck';
import { OEIS_GAP } from './gap';
import { type ColorRun, solve } from './run';

const SMALL_DECKS = ['011', '001', '000', '0110', '010212'].map((deck) => Array.from(deck));

type DeckChallenge = Challenge<ColorRun> & { cards: number };

/** Only a deck of the right size and gap is judged. */
const challenge = (cards: number, task: Text, judge: DeckChallenge['judge']): DeckChallenge => ({
  cards,
  task,
  judge(run) {
    if (run.setup.gap !== OEIS_GAP)
      return { met: false, sentence: t('The challenge is for a gap of 1.') };
    const count = run.setup.deck.length;
    if (count === cards) return judge(run);
    return {
      met: false,
      sentence: t(
        'The challenge is for {cards, plural, one {# card} other {# cards}}, and this deck has {count}.',
        { cards, count },
      ),
    };
  },
});

const cycling = (cards: number, target: number): DeckChallenge =>
  challenge(
    cards,
    () =>
      t('Build a deck of {cards, plural, one {# card} other {# cards}} with a cycle of {target}.', {
        cards,
        target,
      }),
    ({ measures }) => {
      const cycle = Number(measures.cycle);
      const met = cycle === target;
      const sentence = met
        ? t('A cycle of {cycle}. You did it!', { cycle })
        : t('This deck has a cycle of {cycle}, not {target}.', { cycle, target });
      return { met, sentence };
    },
  );

function slowest(cards: number): DeckChallenge {
  const target = Number(recordFor('firstRepeat', cards).value);
  return challenge(
    cards,
    () =>
      t(
        'Build a deck of {cards, plural, one {# card} other {# cards}} as slow as the record: no repeat before step {target}.',
        { cards, target },
      ),
    ({ measures }) => {
      const step = Number(measures.firstRepeat);
      const met = step === target;
      const sentence = met
        ? t('The first repeat is at step {step}. You matched the record!', { step })
        : t('This deck repeats at step {step}, not {target}.', { step, target });
      return { met, sentence };
    },
  );
}

/** The challenges of the guessing game, in order. */
export const GOALS = ['cycle-4', 'slowest-4', 'slowest-5', 'cycle-8'] as const;

const challenges: Record<(typeof GOALS)[number], DeckChallenge> = {
  'cycle-4': cycling(5, 4),
  'slowest-4': slowest(4),
  'slowest-5': slowest(5),
  'cycle-8': cycling(7, 8),
};

/** A deck whose cycle is the only power of 2 between two bounds. */
function largeCase(cards: number, random: Random): LargeCase<ColorRun> {
  const cycle = longestCycle(cards);
  const [least, most] = [randomInt(random, 6, 9), randomInt(random, 13, 19)].map((tenths) =>
    Math.floor((cycle * tenths) / 10),
  );
  return {
    setup: { deck: longestCycleDeck(cards) },
    ask: ({ measures }) => ({
      prompt: t(
        'This deck has a cycle of between {least, number} and {most, plural, one {# move} other {# moves}}. How many exactly?',
        { least, most },
      ),
      answer: Number(measures.cycle),
      read: (typed) => parseWhole(typed, 1, Infinity),
      name: grouped,
    }),
  };
}

const powersOfTwo = (): Rule<ColorRun> => ({
  cases: (random) =>
    [randomInt(random, 9, 12), randomInt(random, 13, 16), randomInt(random, 17, 20)].map((cards) =>
      largeCase(cards, random),
    ),
  explanation: [
    t('Every cycle is a power of 2: it has 1, 2, 4, 8, 16 … moves, and never 3, 5 or 6.'),
    t(
      'Why? A deck on its cycle comes apart into layers of one color each. At the base, nothing changes, or two colors swap forever. Each layer plays once for every move beneath it, so each layer doubles the cycle.',
    ),
  ],
  picture: { setup: { deck: Array.from('0120323') }, view: 'layers' },
});

export const levels: Levels<ColorRun> = {
  family: ({ gap }) => String(gap),
  headings: () => ({ given: [t('Deck')], found: [t('Back at step'), t('Cycle')] }),
  note: () =>
    t('The cycle is the number of moves that then repeat forever. Which cycles can there be?'),
  find(setup) {
    const { lastStep, measures } = solve(setup);
    return {
      given: [formatDeck(setup.deck)],
      found: [Number(measures.firstRepeat), Number(measures.cycle)],
      answer: lastStep,
    };
  },
  ending: ({ measures }) =>
    t('A deck came back at step {step}, in a cycle of {cycle}.', {
      step: grouped(measures.firstRepeat),
      cycle: grouped(measures.cycle),
    }),
  next(run, played) {
    const runs = [run, ...played.map(solve)];
    const deck = SMALL_DECKS.find((small) =>
      runs.every(({ setup }) => setup.deck.join() !== small.join()),
    );
    if (deck) return { label: t('Now try another deck'), setup: { deck } };
    if (run.setup.gap !== OEIS_GAP) return undefined;
    const goal = GOALS.find((id) => !runs.some((one) => challenges[id].judge(one).met));
    const cards = run.setup.deck.length + 1;
    if (!goal)
      return {
        label: t('Now try {n, plural, one {# card} other {# cards}}', { n: cards }),
        setup: { deck: longestCycleDeck(cards) },
      };
    const start = range(1, challenges[goal].cards).map(() => '0');
    return { label: t('Now try a challenge'), setup: { deck: start }, goal };
  },
  challenges,
  rule: ({ gap }) => (gap === OEIS_GAP ? powersOfTwo() : undefined),
};
