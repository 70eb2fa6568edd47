import { programFrom, type Trace } from '../solution';
import { listCards } from './labels';
import { cpp } from './listings/cpp';
import { java } from './listings/java';
import { javascript } from './listings/javascript';
import { python } from './listings/python';
import { beatOf } from './narration';
import type { ThrowFrame, ThrowMove, ThrowRun } from './run';

export const program = programFrom({ python, javascript, cpp, java });

function wordsOf({ setup }: ThrowRun, move: ThrowMove): Trace['variables'] {
  if (!move.phrase) return {};
  const beat = beatOf(move);
  if (setup.rhyme) return { word: beat ?? '' };
  return { word: move.phrase.beats.join(''), ...(beat && { letter: beat }) };
}

/** Highlights the move that the stage is about to make. */
export const trace = (run: ThrowRun, { deck, discarded, next }: ThrowFrame): Trace => ({
  marks: [next?.letter ?? 'end'],
  variables: {
    ...(next && wordsOf(run, next)),
    deck: `[${listCards(run, deck, 7)}]`,
    out: `[${listCards(run, discarded, 7)}]`,
  },
});
