// The search for the smallest game that a program gets wrong.
import { range } from '../math';
import { t } from '../messages/t';
import type { Values } from '../setups/param';
import type { Assignment } from './assignment';
import { type Examiner, jobFor } from './attempt';
import type { ProgramRun } from './review';

export const LARGEST_SIZE = 50;

export interface SizesTried {
  /** To show it, run the program with this input. */
  failing?: { size: number; input: string };
  /** How many of the outputs could not be read. */
  unread: number;
}

/**
 * Runs a program on one game of each size from 1 up, until it fails. Undefined if that would show
 * nothing, as for a program that does not read its input.
 */
export async function trySizes<Setup extends Values>(
  assignment: Assignment<Setup>,
  { setup, problem, job, games, trace, verdict }: ProgramRun<Setup>,
  examine: Examiner<Setup>,
): Promise<SizesTried | undefined> {
  if (!trace.readInput || games.length === 0 || verdict.verdict === 'unreadable') return undefined;
  if (trace.output.trim() === '' && trace.ending.kind === 'finished') return undefined;

  let unread = 0;
  for (const size of range(1, LARGEST_SIZE)) {
    const input = assignment.inputFor({ setup: assignment.resize(games[0], size), problem });
    const sized = jobFor(assignment, { ...job, setup, problem, input });
    const run = await examine({ setup, problem }, { ...sized, traced: false });
    if (run.verdict.verdict === 'unreadable') unread++;
    if (run.verdict.verdict === 'wrong') return { failing: { size, input }, unread };
  }
  return { unread };
}

type SizeWords = Record<'show' | 'wrongAt' | 'rightUpTo', (size: number) => string>;

export const SIZE_WORDS: Record<Assignment['sizedIn'], SizeWords> = {
  cards: {
    show: (size) => t('Show {size, plural, one {# card} other {# cards}}', { size }),
    wrongAt: (size) =>
      t(
        'The smallest game that it was seen to get wrong has {size, plural, one {# card} other {# cards}}.',
        { size },
      ),
    rightUpTo: (size) =>
      t(
        'It was right on one game of each size from 1 to {size, plural, one {# card} other {# cards}}.',
        { size },
      ),
  },
  players: {
    show: (size) => t('Show {size, plural, one {# player} other {# players}}', { size }),
    wrongAt: (size) =>
      t(
        'The smallest game that it was seen to get wrong has {size, plural, one {# player} other {# players}}.',
        { size },
      ),
    rightUpTo: (size) =>
      t(
        'It was right on one game of each size from 1 to {size, plural, one {# player} other {# players}}.',
        { size },
      ),
  },
};

export function describeSizes({ sizedIn }: Assignment, { failing, unread }: SizesTried): string {
  if (failing) return SIZE_WORDS[sizedIn].wrongAt(failing.size);
  if (unread === 0) return SIZE_WORDS[sizedIn].rightUpTo(LARGEST_SIZE);
  return t(
    'It was right on {right, plural, one {# size} other {# sizes}} out of {largest}. Its output for the others could not be read.',
    { largest: LARGEST_SIZE, right: LARGEST_SIZE - unread },
  );
}
