import { range } from '../../math';
import { t } from '../../messages/t';
import { listed, sentences } from '../../words';
import type { Levels, Place, Rule } from '../levels';
import { randomInt } from '../sheets';
import { hintsFor } from './hints';
import { labelOf, say } from './labels';
import { formatPattern, stepOfDiscard } from './pattern';
import { PACK, RANKS } from './playingCards';
import { quiz } from './quiz';
import { halvingName, remainingCard } from './remaining';
import { type ThrowRun, turnOfCard } from './run';
import { patternOf, type ThrowSetup } from './setup';

const FIRST = { n: 3 };

/** The ranges of deck sizes for the three questions that test a learner's rule. */
const LARGE = [
  [20, 31],
  [40, 63],
  [130, 250],
];

const EXPLANATIONS = {
  DU: () => [
    t(
      'From the number of cards, take away the largest power of 2 that fits, and double what is left. For 13 cards, 13\u00a0−\u00a08\u00a0=\u00a05, and twice 5 is card 10. If nothing is left, the bottom card remains.',
    ),
    t(
      'Why? With 2, 4, 8 or 16 cards, each pass halves the deck and spares the bottom card. Any other deck soon shrinks to such a size. From 13 cards that takes 5 rounds, which leave card 10 at the bottom.',
    ),
  ],
  UD: () => [
    t(
      'From the number of cards, take away the largest power of 2 that fits, double what is left, and add 1. For 13 cards, 13\u00a0−\u00a08\u00a0=\u00a05, and twice 5 plus 1 is card 11.',
    ),
    t(
      'Why? With 2, 4, 8 or 16 cards, each pass halves the deck and spares the top card. Any other deck soon shrinks to such a size. From 13 cards that takes 5 rounds, which leave card 11 on top.',
    ),
  ],
};

/** The user's own labels and one more: a playing card that is not among them, or else a number. */
function withOneMore({ faces, setup }: ThrowRun): string[] {
  const suited = faces.some(({ text }) => /[♠♥♦♣]/.test(text));
  const pack = suited ? PACK : RANKS;
  const unused = pack.find((card) => faces.every(({ text }) => text !== card));
  return [...setup.labels, faces[0].playing ? (unused ?? pack[0]) : String(faces.length + 1)];
}

function places(run: ThrowRun): Place<ThrowSetup>[] {
  const { n: now, labels, circle } = run.setup;
  const place = (n: number, setup: Partial<ThrowSetup>): Place<ThrowSetup> => ({
    given: [n],
    label: circle
      ? t('Now try {n, plural, one {# seat} other {# seats}}', { n })
      : t('Now try {n, plural, one {# card} other {# cards}}', { n }),
    setup,
  });
  // The user's own cards are kept, so their deck can only grow.
  if (labels.length > 0) return [place(now + 1, { labels: withOneMore(run) })];
  return [...new Set([...range(2, 17), now + 1, now + 2])].map((n) => place(n, { n }));
}

function rule(setup: ThrowSetup): Rule<ThrowRun> | undefined {
  const pattern = patternOf(setup);
  const name = halvingName(pattern);
  if (!name || setup.stacked) return undefined;
  return {
    hints: (findings) => hintsFor(name, findings),
    couldShow: ({ length }) => length >= 5,
    cases: (random) =>
      LARGE.map(([least, most]) => ({
        setup: { n: randomInt(random, least, most), pattern },
        ask: (run) => ({
          ...quiz.outcome(run),
          prompt: sentences(
            t('The deck has {n, plural, one {# card} other {# cards}}.', { n: run.setup.n }),
            t('Which card is left?'),
          ),
        }),
      })),
    feat: (cases) =>
      t('You named the last of {sizes} cards.', {
        sizes: listed(
          cases.map(({ n }) => String(n)),
          'and',
        ),
      }),
    explanation: EXPLANATIONS[name](),
    picture: { setup: { n: 13, pattern }, view: 'sizes' },
    start: { ...FIRST, pattern },
  };
}

export const levels: Levels<ThrowRun> = {
  first: FIRST,
  family: (setup) => [formatPattern(patternOf(setup)), setup.stacked].join(),
  // The user's own cards count by the place that they start in.
  headings: ({ labels }) => ({
    given: [t('Cards')],
    // Translators: these head the card that is left, by its starting place or by its number.
    found: [labels.length > 0 ? t('Place left') : t('Left', {}, 'remaining')],
  }),
  find(setup) {
    const answer = setup.stacked ? setup.n : remainingCard(patternOf(setup), setup.n);
    return { given: [setup.n], found: [answer], answer };
  },
  ending: (run) =>
    say(labelOf(run, run.remaining), (card) => ({
      number: t('Card {card} is left.', { card }),
      playing: t('The {card} is left.', { card }),
      name: t('{name} is left.', { name: card }),
    })),
  miss(run, pick) {
    const step = stepOfDiscard(run.pattern, turnOfCard(run, pick));
    const guess = quiz.outcome(run).name(pick);
    return {
      step,
      // Translators: the guess is a phrase such as “card 4”, or a name.
      sentence: t('Your guess ({guess}) went out at step {step, number}.', { guess, step }),
    };
  },
  places,
  rule,
};
