import { checkNames } from '../input/names';
import { flag, whole } from '../param';
import type { Puzzle } from '../puzzle';
import { parseLabels } from './labels';
import { describe, explain, narrate } from './narration';
import { formatPattern, parsePattern, type Pattern } from './pattern';
import { parseRhyme, parseSpelling } from './phrases';
import { columns, conclude, file, outcome, row } from './report';
import { CARD_LIMIT, frameAt, solve, type ThrowFrame, type ThrowRun } from './run';
import { check, countSteps, type ThrowSetup } from './setup';

export const THROW_THEN_UNDER: Pattern = [
  { letter: 'D', count: 1 },
  { letter: 'U', count: 1 },
];

export const throwing: Puzzle<ThrowSetup, ThrowRun, ThrowFrame, 'sizes' | 'why' | 'judge'> = {
  id: 'throw',
  title: 'Throwing cards',
  shortTitle: 'Throwing',
  params: {
    n: whole({ fallback: 10, min: 1, max: CARD_LIMIT, label: 'Cards' }),
    labels: {
      fallback: [],
      parse: parseLabels,
      format: (labels) => labels.join('\n'),
      repeated: {
        name: 'card',
        parse: (labels) => checkNames(labels, 'card'),
        format: (labels) => labels,
      },
    },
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
    spell: { fallback: '', parse: parseSpelling, format: String },
    onlast: flag(),
    rhyme: { fallback: '', parse: parseRhyme, format: String },
    circle: flag(),
    stacked: flag('Stack it to come out in order'),
  },
  implied: ({ labels }) => (labels.length > 0 ? { n: labels.length } : {}),
  check,
  views: ['sizes', 'why', 'judge', 'list'],
  languages: ['python', 'javascript', 'cpp', 'java'],
  describe,
  // Whole laps cost nothing, so a small deck is quick whatever its counts.
  isQuick: (setup) => Math.min(countSteps(setup), setup.n ** 2 / 2) <= 100_000,
  solve,
  frameAt,
  narrate,
  explain,
  columns,
  row,
  file,
  outcome,
  conclude,
};
