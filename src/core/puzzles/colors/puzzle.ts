import { shownWith } from '../../links/display';
import { t } from '../../messages/t';
import { grouped } from '../../words';
import type { Narration, Puzzle } from '../puzzle';
import { formatDeck, parseDeck, sampleWords } from './deck';
import {
  type ColorFrame,
  type ColorMove,
  type ColorRun,
  type ColorSetup,
  frameAt,
  reachesRepeat,
  solve,
} from './run';

/** The coming move. Places count from 1, as under the cards. */
function announce({ label, lastMatch, landing }: ColorMove): string {
  if (landing === 0) return t('Next, the only card stays where it is.');
  if (lastMatch === 0)
    // Translators: here and in the sentences like it, {label} is a card’s color: a digit, a letter or a word.
    return t('Next, the top {label} has no match, so it goes in after place 2.', { label });
  if (lastMatch === landing)
    return t('Next, the last {label} is at the bottom, so the top card goes to the bottom.', {
      label,
    });
  return t(
    'Next, the last {label} is in place {match}, so the top card goes in after place {place}.',
    { label, match: lastMatch + 1, place: landing + 1 },
  );
}

function explainMove({ label, lastMatch, landing }: ColorMove): string {
  if (landing === 0) return t('The only card stays where it is.');
  if (lastMatch === 0)
    return t('The top {label} has no match, so it goes in after place 2.', { label });
  if (lastMatch === landing)
    return t('The last {label} is at the bottom, so the top card goes to the bottom.', { label });
  return t('The last {label} is in place {match}, so the top card goes in after place {place}.', {
    label,
    match: lastMatch + 1,
    place: landing + 1,
  });
}

function ending(run: ColorRun): string {
  const { transient, cycle, firstRepeat } = run.measures;
  return reachesRepeat(run)
    ? t(
        'This is the deck of step {step} again: a cycle of {cycle, plural, one {# move} other {# moves}}.',
        { step: grouped(transient), cycle: Number(cycle) },
      )
    : t('Deckstep shows no later step. The first repeat is at step {step}.', {
        step: grouped(firstRepeat),
      });
}

const narrate = (run: ColorRun, { made, next, deck }: ColorFrame): Narration => ({
  made: made
    ? t('The {label} landed in place {place}.', { label: made.label, place: made.landing + 1 })
    : t('The deck has {n, plural, one {# card} other {# cards}}.', { n: deck.length }),
  next: next ? announce(next) : ending(run),
});

/** The challenges of the guessing game, in order. */
export const GOALS = ['cycle-4', 'slowest-4', 'slowest-5', 'cycle-8'] as const;

export const colors: Puzzle<ColorSetup, ColorRun, ColorFrame, 'moves' | 'map' | 'layers'> = {
  id: 'colors',
  title: () => t('Color deck'),
  params: {
    deck: {
      fallback: ['0', '1', '1', '0', '2'],
      parse: parseDeck,
      format: formatDeck,
      control: {
        kind: 'long',
        label: () => t('Deck, top card first'),
        hint: () => t('Digits, letters, or words such as {words}.', { words: sampleWords() }),
      },
    },
  },
  ...shownWith(['moves', 'map', 'layers', 'list', 'loop'], ['python', 'javascript'], {
    goals: GOALS,
  }),
  describe: () => ({
    rule: t(
      'The top card jumps over the last card of its color, and one card more. With no match it jumps just one card. With a match at the bottom it goes to the bottom.',
    ),
    question: t('When does a deck come back?'),
  }),
  asksForLength: true,
  isQuick: () => true,
  solve,
  frameAt,
  narrate,
  explain: (_run, { next }) => (next ? explainMove(next) : ''),
  conclude: ({ measures: { transient, cycle, firstRepeat } }) =>
    // Translators: {count} only picks the plural form. Write {transient}, which is exact at any size, and not #.
    t(
      'The first repeat is at step {step}: a transient of {count, plural, one {{transient} move} other {{transient} moves}}, then a cycle of {cycle}.',
      {
        step: grouped(firstRepeat),
        count: Number(transient),
        transient: grouped(transient),
        cycle: grouped(cycle),
      },
    ),
};
