import { t, type Text } from '../../../messages/t';
import type { Assignment, Task } from '../../../programs/assignment';
import { sentences } from '../../../words';
import { throwingChecker } from '../check/checker';
import { checkFormat } from '../check/format';
import { judgedDeck } from '../judge';
import { formatPattern } from '../pattern';
import { countSteps, patternOf, type ThrowSetup } from '../setup';
import { check } from './check';
import { everyKth, inputFor, PROBLEMS, readInput, rightOutput, testInputs } from './problems';
import { starters } from './starters';
import { track } from './track';

const TASKS: Record<string, Text | undefined> = {
  10935: () =>
    t(
      'Read deck sizes, one to a line, ended by 0. For each, print a line with the cards thrown away, and a line with the card that is left.',
    ),
  2161: () => t('Read the number of cards. Print the cards as they come out, on one line.'),
  2164: () => t('Read the number of cards. Print the card that is left.'),
  1158: () =>
    t(
      'Read the number of cards and a count k. Every k-th card is thrown away. Print the cards as they come out.',
    ),
};

function describe({ setup, problem }: Task<ThrowSetup>): string {
  const playsDU = problem !== undefined && problem !== '1158';
  return sentences(
    TASKS[problem ?? '']?.() ??
      t(
        'Read the number of cards. Print the card that is left and, if you like, the cards thrown away before it. Any words are fine.',
      ),
    playsDU &&
      formatPattern(patternOf(setup)) !== 'DU' &&
      t(
        'This problem always throws one card away and moves one to the bottom, whatever the set-up says.',
      ),
    (setup.labels.length > 0 || setup.stacked) &&
      t('Programs are checked on the cards 1 to {n} in order, not on the set-up’s own deck.', {
        n: setup.n,
      }),
  );
}

export const assignment: Assignment<ThrowSetup> = {
  id: 'throw',
  problems: PROBLEMS,
  describe,
  inputFor,
  sampleInput: ({ problem }) =>
    inputFor({ setup: { ...judgedDeck(7), pattern: everyKth(3) }, problem }),
  // Most faulty programs fail only on a deck of 1.
  inputToPaste: ({ problem }) => (problem === '10935' ? '7\n10\n6\n1\n0\n' : undefined),
  testInputs,
  readInput,
  rightOutput,
  sizeOf: ({ n }) => n,
  showLabel: (decks) =>
    decks.length > 1
      ? t('Show {count, plural, one {# deck} other {# decks}}', { count: decks.length })
      : t('Show {size, plural, one {# card} other {# cards}}', { size: decks[0].n }),
  // A trace keeps no list of more than 1,000 items, and an array with a head index doubles.
  movesIn: (deck) => Math.max(countSteps(deck), 10 * deck.n),
  check,
  checkFormat,
  track,
  starters,
  checker: throwingChecker,
};
