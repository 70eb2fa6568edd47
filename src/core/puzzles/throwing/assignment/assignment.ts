import { t, type Text } from '../../../messages/t';
import type { Assignment, Task, Verdict } from '../../../programs/assignment';
import { sentences } from '../../../words';
import { unreadable } from '../../checker';
import { checkDeals, throwingChecker } from '../check/checker';
import { numbersIn } from '../check/edits';
import { FORMATS } from '../judge';
import { formatPattern } from '../pattern';
import { throwing } from '../puzzle';
import { countSteps, patternOf, type ThrowSetup } from '../setup';
import { follow } from './follow';
import { formatOf, inputFor, PROBLEMS, readInput } from './problems';
import { starters } from './starters';

const TASKS: Record<string, Text | undefined> = {
  10935: () =>
    t(
      'The input is deck sizes, ended by 0. For each, print a line with the cards that are thrown away, and a line with the card that is left.',
    ),
  2161: () => t('The input is the number of cards. Print the cards as they come out, on one line.'),
  2164: () => t('The input is the number of cards. Print the card that is left.'),
  1158: () =>
    t(
      'The input is the number of cards and a count k. Every k-th card is thrown away. Print them as in {example}.',
      { example: '<3, 6, 2, 7, 5, 1, 4>' },
    ),
};

function describe({ setup, problem }: Task<ThrowSetup>): string {
  const playsDU = problem !== undefined && problem !== '1158';
  return sentences(
    TASKS[problem ?? '']?.() ??
      t(
        'The input is the number of cards. Print the cards as they come out, or only the one that is left.',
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

/** Whether an output deals the set-up's own deck, as the program beside the stage does. */
function dealsOwnDeck({ labels, stacked }: ThrowSetup, output: string): boolean {
  if (stacked && output.startsWith('Start:')) return true;
  const areOwn = labels.some((label, index) => label !== String(index + 1));
  return areOwn && labels.every((label) => output.includes(label));
}

function check({ setup, problem }: Task<ThrowSetup>, decks: ThrowSetup[], output: string): Verdict {
  const report = checkDeals(decks, output, formatOf(problem));
  if (report.verdict === 'correct') return report;
  if (dealsOwnDeck(setup, output))
    return unreadable(
      t('There is no verdict, since only the cards 1 to n in order can be checked.'),
    );
  const numbers = numbersIn(output);
  // This is surely what the program printed, so an output without cards is not in doubt.
  if (!report.format) return numbers.length > 0 ? report : { ...report, verdict: 'wrong' };

  const { deal } = FORMATS[report.format];
  const right = decks.flatMap((deck) => Array.from(deal(deck)));
  return { ...report, movesRight: right.length > 1 && String(right) === String(numbers) };
}

export const assignment: Assignment<ThrowSetup> = {
  id: throwing.id,
  problems: PROBLEMS,
  describe,
  inputFor,
  readInput,
  // A trace keeps no list of more than 1,000 items, and an array with a head index doubles.
  movesIn: (deck) => Math.max(countSteps(deck), 10 * deck.n),
  check,
  follow,
  resize: (deck, n) => ({ ...deck, n }),
  sizedIn: 'cards',
  starters,
  checker: throwingChecker,
};
