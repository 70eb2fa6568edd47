import { parseWhole } from '../input/number';
import type { Quiz } from '../quiz';
import { capitalize, plural } from '../words';
import { describeMove } from './puzzle';
import type { ColorFrame, ColorRun } from './run';

export const quiz: Quiz<ColorRun, ColorFrame> = {
  briefing: ({ setup }) => [
    `The deck, top card first: ${setup.deck.join(', ')}. Its places count from 1 at the top.`,
    'A top card with no match moves down one place. If its last match is the bottom card, it goes to the bottom.',
  ],
  outcome: ({ measures }) => ({
    prompt: 'How many moves until a deck comes back?',
    answer: measures?.firstRepeat,
    typedOnly: true,
    read: (typed) => parseWhole(typed.replace(/moves?\s*$/i, ''), 1, Infinity),
    name: (moves) => plural(moves, 'move'),
  }),
  move: (_run, { step, deck, next }) =>
    next && {
      prompt: `The top ${next.label} goes in after which place?`,
      answer: next.landing + 1,
      read: (typed) => parseWhole(typed.replace(/^\s*place/i, ''), 1, deck.length),
      name: (place) => `place ${place}`,
      reveal: step + 1,
      explanation: `${capitalize(describeMove(next))}.`,
    },
};
