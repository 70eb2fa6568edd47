import { puzzleDisplay } from '../../links/display';
import { t } from '../../messages/t';
import { grouped } from '../../words';
import type { Puzzle } from '../puzzle';
import { formatDeck, parseDeck, sampleWords } from './deck';
import { describeMove, gapParam } from './gap';
import { GOALS } from './challenges';
import { levels } from './levels';
import { explain, narrate } from './narration';
import { quiz } from './quiz';
import { type ColorFrame, type ColorRun, type ColorSetup, frameAt, refusalOf, solve } from './run';
import { sheets } from './sheets';
import { program, trace } from './solution';
import { table } from './table';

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
    gap: gapParam,
  },
  check(setup, given) {
    const message = refusalOf(setup);
    return message ? { key: given.has('deck') ? 'deck' : 'gap', message } : undefined;
  },
  ...puzzleDisplay(['moves', 'map', 'layers'], ['python', 'javascript', 'cpp', 'java'], {
    goals: GOALS,
  }),
  describe: ({ gap }) => ({ rule: describeMove(gap), question: t('When does a deck come back?') }),
  asksForLength: true,
  isQuick: () => true,
  solve,
  countSteps: (setup) => solve(setup).lastStep,
  frameAt,
  narrate,
  explain,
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
  table,
  quiz,
  levels,
  sheets,
  solution: { program, trace },
  loadAssignment: () => import('./assignment/assignment'),
};
