import { parseWhole } from '../../input/number';
import { t } from '../../messages/t';
import { inOrder, sentences } from '../../words';
import type { Quiz } from '../quiz';
import { describeEdges } from './gap';
import { explain } from './narration';
import type { ColorFrame, ColorRun } from './run';

// Steps end at the largest safe integer, so that number also stands for any later step.
const stepName = (step: number): string =>
  step === Number.MAX_SAFE_INTEGER
    ? t('step {step, number} or later', { step })
    : t('step {step, number}', { step });

const placeName = (place: number): string => t('place {place}', { place });

/** Drops the words that the page prints round a number, and the English ones. */
const bare = (typed: string, printed: string, english: RegExp): string =>
  printed
    .split(/[^\p{L}\p{M}]+/u)
    .reduce((text, word) => text.replace(new RegExp(word, 'i'), ''), typed.replace(english, ''));

export const quiz: Quiz<ColorRun, ColorFrame> = {
  briefing: ({ setup }) => [
    describeEdges(setup.gap),
    t('The deck, top card first: {cards}.', { cards: inOrder(setup.deck) }),
    t('Its places count from 1 at the top.'),
  ],
  choices: (_run, { deck }) => deck.length,
  outcome: ({ lastStep }) => ({
    prompt: t('At which step does a deck first come back?'),
    answer: lastStep,
    typedOnly: true,
    read: (typed) =>
      parseWhole(bare(typed, stepName(1), /^\s*(at )?step|moves?\s*$/i), 1, Infinity),
    name: stepName,
  }),
  move: (run, frame) =>
    frame.next && {
      prompt: sentences(
        t('The top {label} goes in after which place?', { label: frame.next.label }),
        run.setup.gap === 0 && t('If it stays on top, choose place 1.'),
      ),
      answer: frame.next.landing + 1,
      read: (typed) => parseWhole(bare(typed, placeName(1), /^\s*place/i), 1, frame.deck.length),
      name: placeName,
      reveal: frame.step + 1,
      explanation: explain(run, frame),
    },
};
