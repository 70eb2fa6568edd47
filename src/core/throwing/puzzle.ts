import { checkNames } from '../input/names';
import { shownWith } from '../links/display';
import type { Puzzle } from '../puzzles/puzzle';
import { flag, whole } from '../setups/param';
import { describe, explain, narrate } from './narration';
import { formatPattern, parsePattern, type Pattern } from './pattern';
import { parseRhyme, parseSpelling } from './phrases';
import { columns, conclude, outcome, row, tableFor } from './report';
import { CARD_LIMIT, frameAt, solve, type ThrowFrame, type ThrowRun } from './run';
import { check, countSteps, type ThrowSetup } from './setup';

const THROW_THEN_UNDER: Pattern = [
  { letter: 'D', count: 1 },
  { letter: 'U', count: 1 },
];

export const throwing: Puzzle<ThrowSetup, ThrowRun, ThrowFrame, 'sizes' | 'why' | 'queue'> = {
  id: 'throw',
  title: 'Throwing cards',
  params: {
    n: whole({ fallback: 10, min: 1, max: CARD_LIMIT, label: 'Cards' }),
    labels: {
      fallback: [],
      parse: (text) => checkNames(text.split('\n'), 'card'),
      format: (labels) => labels.join('\n'),
      repeated: {
        name: 'card',
        parse: (labels) => checkNames(labels, 'card'),
        format: (labels) => labels,
      },
      control: {
        kind: 'lines',
        label: 'Cards',
        hint: 'Paste names, values or playing cards such as QS and 7♥, top card first.',
        reader: async () => (await import('./readers')).cardsReader,
      },
    },
    pattern: {
      fallback: THROW_THEN_UNDER,
      parse: parsePattern,
      format: formatPattern,
      control: {
        kind: 'short',
        label: 'Pattern',
        hint: 'D discards, U moves under, U3 is UUU.',
      },
    },
    spell: {
      fallback: '',
      parse: parseSpelling,
      format: String,
      control: {
        kind: 'words',
        label: 'Words to spell',
        hint: 'Use commas if an entry has spaces, as in ace of spades, two of hearts.',
        reader: async () => (await import('./readers')).spellingReader,
      },
    },
    onlast: flag('Throw the card on the last letter'),
    rhyme: {
      fallback: '',
      parse: parseRhyme,
      format: String,
      control: {
        kind: 'words',
        label: 'Rhyme',
        reader: async () => (await import('./readers')).rhymeReader,
      },
    },
    circle: { ...flag('Sit in a circle'), pictorial: true },
    stacked: flag('Stack it to come out in order'),
  },
  alternatives: [
    {
      label: 'Deck of',
      ways: [
        { label: 'Numbers', keys: ['n'] },
        { label: 'My own', keys: ['labels'] },
      ],
    },
    {
      label: 'Deal by',
      ways: [
        { label: 'Pattern', keys: ['pattern'] },
        { label: 'Spelling', keys: ['spell', 'onlast'], sample: 'one two three' },
        { label: 'Rhyme', keys: ['rhyme'], sample: 'eeny meeny miny moe' },
      ],
    },
  ],
  implied: ({ labels }) => (labels.length > 0 ? { n: labels.length } : {}),
  check,
  ...shownWith(
    ['sizes', 'why', 'queue', 'judge', 'list'],
    ['python', 'javascript', 'cpp', 'java'],
    { problems: ['10935', '2161', '2164', '1158'] },
  ),
  describe,
  // Whole laps cost nothing, so a small deck is quick whatever its counts.
  isQuick: (setup) => Math.min(countSteps(setup), setup.n ** 2 / 2) <= 100_000,
  solve,
  frameAt,
  narrate,
  explain,
  columns,
  row,
  tableFor,
  outcome,
  conclude,
};
