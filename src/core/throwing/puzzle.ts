import { flag, whole } from '../param';
import type { Narration, Puzzle, Task } from '../puzzle';
import { abridged, grouped, plural } from '../words';
import { formatPattern, parsePattern, type Pattern, STEP_LIMIT } from './pattern';
import {
  CARD_LIMIT,
  countSteps,
  frameAt,
  solve,
  startingDeck,
  type ThrowFrame,
  type ThrowRun,
  type ThrowSetup,
} from './run';

export const THROW_THEN_UNDER: Pattern = [
  { letter: 'D', count: 1 },
  { letter: 'U', count: 1 },
];

const RULES: Record<string, string | undefined> = {
  DU: 'Throw the top card away, then move the next one to the bottom.',
  UD: 'Move the top card to the bottom, then throw the next one away.',
};

function describe({ pattern, stacked }: ThrowSetup): Task {
  const text = formatPattern(pattern);
  const name = text.length > 12 ? 'the pattern' : text;
  const rule =
    RULES[text] ?? `Repeat ${name}: D throws the top card away, and U moves it to the bottom.`;
  return {
    rule,
    question: stacked ? 'This deck is stacked. How will it come out?' : 'Which card is left?',
  };
}

function narrate({ setup }: ThrowRun, { deck, made, next }: ThrowFrame): Narration {
  return {
    made: made
      ? `Card ${made.card} ${made.letter === 'D' ? 'was thrown away' : 'went to the bottom'}.`
      : `The deck has ${plural(setup.n, 'card')}.`,
    next: next
      ? `Next, card ${next.card} ${next.letter === 'D' ? 'is thrown away' : 'goes to the bottom'}.`
      : `Card ${deck[0]} remains.`,
  };
}

export const throwing: Puzzle<ThrowSetup, ThrowRun, ThrowFrame, 'sizes' | 'why' | 'judge'> = {
  id: 'throw',
  title: 'Throwing cards',
  shortTitle: 'Throwing',
  params: {
    n: whole({ fallback: 10, min: 1, max: CARD_LIMIT, label: 'Cards' }),
    pattern: {
      fallback: THROW_THEN_UNDER,
      parse: parsePattern,
      format: formatPattern,
      control: {
        kind: 'short',
        label: 'Pattern',
        hint: 'D discards the top card. U moves it under the deck. U3 means UUU.',
      },
    },
    stacked: flag('Stack it to come out in order'),
  },
  check(setup, given) {
    if (countSteps(setup) <= STEP_LIMIT) return undefined;
    return {
      key: given.has('pattern') ? 'pattern' : 'n',
      message: `On ${plural(setup.n, 'card')} this pattern passes the limit of ${grouped(STEP_LIMIT)} steps. Use fewer cards or fewer U moves.`,
    };
  },
  views: ['sizes', 'why', 'judge', 'list'],
  languages: ['python', 'javascript', 'cpp', 'java'],
  describe,
  isQuick: (setup) => countSteps(setup) <= 100_000,
  solve,
  frameAt,
  narrate,
  explain: (_run, { deck, next }) =>
    next?.letter === 'D'
      ? `The pattern is at D, so card ${deck[0]} goes on the discard pile.`
      : `The pattern is at U, so card ${deck[0]} goes to the bottom of the deck.`,
  columns: () => ['Round', 'Card', 'Move', 'Deck after the move'],
  row: (_run, { made, deck }) => [
    made?.round ?? '',
    made?.card ?? '',
    made ? { D: 'discard', U: 'under' }[made.letter] : '',
    abridged(deck, 14),
  ],
  outcome: (run) => ({
    start: Array.from(startingDeck(run)),
    discarded: Array.from(run.discarded),
    remaining: run.remaining,
    steps: run.lastStep,
  }),
  conclude(run) {
    const start = run.setup.stacked
      ? `The stacked deck is ${abridged(startingDeck(run), 60)}. `
      : '';
    const discards = run.lastStep > 0 ? ` The discards are ${abridged(run.discarded, 60)}.` : '';
    return `${start}Card ${run.remaining} remains after ${plural(run.lastStep, 'step')}.${discards}`;
  },
};
