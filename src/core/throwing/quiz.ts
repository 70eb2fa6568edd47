import { parseWhole } from '../input/number';
import type { Question, Quiz } from '../quiz';
import { abridged, plural } from '../words';
import { formatPattern, stepOfDiscard } from './pattern';
import { startingDeck, type ThrowFrame, type ThrowRun } from './run';

const askForCard = ({ setup }: ThrowRun, prompt: string, answer: number): Question => ({
  prompt,
  answer,
  read: (typed) => parseWhole(typed.replace(/^\s*card/i, ''), 1, setup.n),
  name: (card) => `card ${card}`,
});

export const quiz: Quiz<ThrowRun, ThrowFrame> = {
  briefing: (run) => [
    `The deck, top card first: ${abridged(startingDeck(run), 60)}.`,
    `The pattern is ${formatPattern(run.setup.pattern)}, where D is a discard, U is a move under, and a number repeats the letter before it. A round is one pass through the pattern. Stop when one card is left.`,
  ],
  outcome: (run) => askForCard(run, 'Which card will be left at the end?', run.remaining),
  move(run, { step, discarded, next }) {
    if (!next) return undefined;
    const reveal = stepOfDiscard(run.setup.pattern, discarded.length + 1);
    const under = run.queue.subarray(step, reveal - 1);
    const card = run.queue[reveal - 1];
    return {
      ...askForCard(run, 'Which card is thrown away next?', card),
      reveal,
      explanation:
        under.length === 0
          ? `The pattern is at a D, which throws the top card away: card ${card}.`
          : `First the pattern moves ${plural(under.length, 'card')} under (${abridged(under, 8)}). That leaves card ${card} on top for the D.`,
    };
  },
};
