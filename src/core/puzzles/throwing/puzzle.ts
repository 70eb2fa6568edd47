import { puzzleDisplay } from '../../links/display';
import { t } from '../../messages/t';
import { flag, listOf, whole } from '../../setups/param';
import type { Puzzle } from '../puzzle';
import { conclude } from './conclusion';
import { levels } from './levels';
import { describe, explain, narrate } from './narration';
import { formatPattern, parsePattern, type Pattern } from './pattern';
import { parseRhyme, parseSpelling } from './phrases';
import { printed } from './printed';
import { quiz } from './quiz';
import { cardsReader, rhymeReader, spellingReader } from './readers';
import { CARD_LIMIT, frameAt, solve, type ThrowFrame, type ThrowRun } from './run';
import { check, countSteps, type ThrowSetup } from './setup';
import { sheets } from './sheets';
import { program, trace } from './solution';
import { table } from './table';

const THROW_THEN_UNDER: Pattern = [
  { letter: 'D', count: 1 },
  { letter: 'U', count: 1 },
];

export const throwing: Puzzle<
  ThrowSetup,
  ThrowRun,
  ThrowFrame,
  'sizes' | 'why' | 'queue' | 'cost'
> = {
  id: 'throw',
  title: () => t('Throwing cards'),
  params: {
    n: whole({ fallback: 10, min: 1, max: CARD_LIMIT, label: () => t('Cards') }),
    labels: listOf('card', {
      label: () => t('Cards', {}, 'a pasted list'),
      // Translators: keep QS, the queen of spades. Playing cards are typed as in English.
      hint: () => t('Paste names, values or playing cards such as QS and 7♥, top card first.'),
      reader: cardsReader,
    }),
    pattern: {
      fallback: THROW_THEN_UNDER,
      parse: parsePattern,
      format: formatPattern,
      control: {
        kind: 'short',
        label: () => t('Pattern'),
        hint: () => t('D throws away, U moves under, U3 is UUU.'),
      },
    },
    spell: {
      fallback: '',
      parse: parseSpelling,
      format: String,
      control: {
        kind: 'words',
        label: () => t('Words to spell'),
        // Translators: name two playing cards in your own language.
        hint: () => t('Use commas if an entry has spaces, as in ace of spades, two of hearts.'),
        reader: spellingReader,
      },
    },
    onlast: flag(() => t('Throw the card on the last letter')),
    rhyme: {
      fallback: '',
      parse: parseRhyme,
      format: String,
      control: {
        kind: 'words',
        label: () => t('Rhyme'),
        reader: rhymeReader,
      },
    },
    circle: { ...flag(() => t('Sit in a circle')), displayOnly: true },
    stacked: flag(() => t('Stack it to come out in order')),
    printed,
  },
  alternatives: [
    {
      // Translators: heads the choice between “Numbers” and “My own”.
      label: () => t('Deck of'),
      ways: [
        { label: () => t('Numbers'), keys: ['n'] },
        { label: () => t('My own'), keys: ['labels'] },
      ],
    },
    {
      // Translators: heads the choice between “Pattern”, “Spelling” and “Rhyme”.
      label: () => t('Deal by'),
      ways: [
        { label: () => t('Pattern'), keys: ['pattern'] },
        {
          label: () => t('Spelling'),
          keys: ['spell', 'onlast'],
          // Translators: three words to spell, of different lengths if you can, with spaces between.
          sample: () => t('one two three'),
        },
        {
          label: () => t('Rhyme'),
          keys: ['rhyme'],
          // Translators: a traditional counting-out rhyme of your own language, or its first line. Each word is a beat. In Chinese with no spaces, each character is.
          sample: () => t('eeny meeny miny moe'),
        },
      ],
    },
  ],
  implied: ({ labels }) => (labels.length > 0 ? { n: labels.length } : {}),
  check,
  ...puzzleDisplay(['sizes', 'why', 'queue', 'cost'], ['python', 'javascript', 'cpp', 'java'], {
    checker: 'judge',
    problems: ['10935', '2161', '2164', '1158'],
  }),
  describe,
  // Whole laps cost nothing, so a small deck is quick whatever its counts.
  isQuick: (setup) => Math.min(countSteps(setup), setup.n ** 2 / 2) <= 100_000,
  solve,
  countSteps,
  frameAt,
  narrate,
  explain,
  conclude,
  table,
  quiz,
  levels,
  sheets,
  solution: { program, trace },
  loadAssignment: () => import('./assignment/assignment'),
};
