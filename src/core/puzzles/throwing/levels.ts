import { t } from '../../messages/t';
import { sentences } from '../../words';
import type { Levels, Rule } from '../levels';
import { randomInt } from '../sheets';
import { labelOf, say } from './labels';
import { formatPattern } from './pattern';
import { PACK, RANKS } from './playingCards';
import { quiz } from './quiz';
import { halvingName, remainingCard } from './remaining';
import type { ThrowRun } from './run';
import { patternOf, type ThrowSetup } from './setup';

/** The ranges of deck sizes for the three questions that test a learner's rule. */
const LARGE = [
  [20, 31],
  [40, 63],
  [130, 250],
];

const EXPLANATIONS = {
  DU: () => [
    t(
      'From the number of cards, take away the largest power of 2 that fits, and double what is left. For 13 cards, 13 − 8 = 5, so card 10 remains. If nothing is left, the bottom card remains.',
    ),
    t(
      'Why? With 2, 4, 8 or 16 cards, each pass halves the deck and spares the bottom card. Any other deck soon shrinks to such a size. From 13 cards that takes 5 rounds, which leave card 10 at the bottom.',
    ),
  ],
  UD: () => [
    t(
      'From the number of cards, take away the largest power of 2 that fits, double what is left, and add 1. For 13 cards, 13 − 8 = 5, so card 11 remains.',
    ),
    t(
      'Why? With 2, 4, 8 or 16 cards, each pass halves the deck and spares the top card. Any other deck soon shrinks to such a size. From 13 cards that takes 5 rounds, which leave card 11 on top.',
    ),
  ],
};

/** A label to add to the user's own: a playing card that is not among them, or else a number. */
function newLabel({ faces }: ThrowRun): string {
  const suited = faces.some(({ text }) => /[♠♥♦♣]/.test(text));
  const pack = suited ? PACK : RANKS;
  const unused = pack.find((card) => faces.every(({ text }) => text !== card));
  return faces[0].playing ? (unused ?? pack[0]) : String(faces.length + 1);
}

function rule(setup: ThrowSetup): Rule<ThrowRun> | undefined {
  const pattern = patternOf(setup);
  const name = halvingName(pattern);
  if (!name || setup.stacked) return undefined;
  return {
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
    explanation: EXPLANATIONS[name](),
    picture: { setup: { n: 13, pattern }, view: 'sizes' },
  };
}

export const levels: Levels<ThrowRun> = {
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
  next(run) {
    const { n, labels, circle } = run.setup;
    return {
      label: circle
        ? t('Now try {n, plural, one {# seat} other {# seats}}', { n: n + 1 })
        : t('Now try {n, plural, one {# card} other {# cards}}', { n: n + 1 }),
      setup: labels.length > 0 ? { labels: [...labels, newLabel(run)] } : { n: n + 1 },
    };
  },
  rule,
};
