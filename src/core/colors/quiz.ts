import { parseWhole } from '../input/number';
import type { Quiz } from '../puzzles/quiz';
import { grouped } from '../words';
import { colors } from './puzzle';
import type { ColorFrame, ColorRun } from './run';

export const quiz: Quiz<ColorRun, ColorFrame> = {
  briefing: ({ setup }) => [
    `The deck, top card first: ${setup.deck.join(', ')}.`,
    'Its places count from 1 at the top.',
  ],
  outcome: ({ lastStep }) => ({
    prompt: 'At which step does a deck first come back?',
    answer: lastStep,
    typedOnly: true,
    read: (typed) => parseWhole(typed.replace(/^\s*(at )?step|moves?\s*$/i, ''), 1, Infinity),
    // A typed number ends where the steps do, so the largest stands for any beyond it.
    name: (step) => `step ${grouped(step)}${step === Number.MAX_SAFE_INTEGER ? ' or later' : ''}`,
  }),
  move: (run, frame) =>
    frame.next && {
      prompt: `The top ${frame.next.label} goes in after which place?`,
      answer: frame.next.landing + 1,
      read: (typed) => parseWhole(typed.replace(/^\s*place/i, ''), 1, frame.deck.length),
      name: (place) => `place ${place}`,
      reveal: frame.step + 1,
      explanation: colors.explain(run, frame),
    },
};
