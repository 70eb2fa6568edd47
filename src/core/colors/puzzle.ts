import { shownWith } from '../links/display';
import type { Narration, Puzzle } from '../puzzles/puzzle';
import { capitalize, grouped, plural } from '../words';
import { formatDeck, parseDeck } from './deck';
import { mapMeasures } from './rules';
import {
  type ColorFrame,
  type ColorMove,
  type ColorRun,
  type ColorSetup,
  frameAt,
  reachesRepeat,
  safeCount,
  solve,
} from './run';

/** The rule as it applies to one move. Places count from 1, as under the cards. */
function describeMove({ label, lastMatch, landing }: ColorMove): string {
  if (landing === 0) return 'the only card stays where it is';
  if (lastMatch === 0) return `the top ${label} has no match, so it goes in after place 2`;
  if (lastMatch === landing)
    return `the last ${label} is at the bottom, so the top card goes to the bottom`;
  return `the last ${label} is in place ${lastMatch + 1}, so the top card goes in after place ${landing + 1}`;
}

function narrate(run: ColorRun, { made, next }: ColorFrame): Narration {
  const { setup, measures, lastStep } = run;
  const ending = reachesRepeat(run)
    ? `This is the deck of step ${grouped(measures.transient)} again: a cycle of ${plural(measures.cycle, 'move')}.`
    : `Deckstep shows no later step. The first repeat is ${plural(measures.firstRepeat - BigInt(lastStep), 'move')} further on.`;
  return {
    made: made
      ? `The ${made.label} landed in place ${made.landing + 1}.`
      : `The deck has ${plural(setup.deck.length, 'card')}.`,
    next: next ? `Next, ${describeMove(next)}.` : ending,
  };
}

/** The challenges of the guessing game, in order. */
export const GOALS = ['cycle-4', 'slowest-4', 'slowest-5', 'cycle-8'] as const;

export const colors: Puzzle<ColorSetup, ColorRun, ColorFrame, 'moves' | 'map' | 'layers'> = {
  id: 'colors',
  title: 'Color deck',
  params: {
    deck: {
      fallback: ['0', '1', '1', '0', '2'],
      parse: parseDeck,
      format: formatDeck,
      control: {
        kind: 'long',
        label: 'Deck, top card first',
        hint: 'Digits, letters, or words such as red, blue, red.',
      },
    },
  },
  ...shownWith(['moves', 'map', 'layers', 'list', 'loop'], ['python', 'javascript'], { goals: GOALS }),
  describe: () => ({
    rule: 'The top card jumps over the last card of its color, and one card more. With no match it jumps just one card. With a match at the bottom it goes to the bottom.',
    question: 'When does a deck come back?',
  }),
  asksForLength: true,
  isQuick: () => true,
  solve,
  frameAt,
  narrate,
  explain: (_run, { next }) => (next ? `${capitalize(describeMove(next))}.` : ''),
  columns: () => ['Card', 'Last match in place', 'Lands in place', 'Deck after the move'],
  row: (_run, { made, deck }) => [
    made?.label ?? '',
    made && made.lastMatch > 0 ? made.lastMatch + 1 : 'none',
    made ? made.landing + 1 : '',
    deck.join(deck.some((label) => label.includes(' ')) ? ', ' : ' '),
  ],
  outcome: ({ measures }) => ({
    ...mapMeasures(measures, (count) => safeCount(count) ?? null),
    exact: mapMeasures(measures, String),
  }),
  conclude: ({ measures }) =>
    `The first repeat is at step ${grouped(measures.firstRepeat)}: a transient of ${plural(measures.transient, 'move')}, then a cycle of ${grouped(measures.cycle)}.`,
};
