// The search for the smallest game that a program gets wrong.
import { range } from '../math';
import type { Values } from '../setups/param';
import type { Assignment } from './assignment';
import { type Examiner, jobFor } from './attempt';
import type { ProgramRun } from './review';

export const LARGEST_SIZE = 50;

export interface SizesTried {
  sentence: string;
  /** To show it, run the program with this input. */
  failing?: { size: number; name: string; input: string };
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
    if (run.verdict.verdict !== 'wrong') continue;
    const name = assignment.nameSize(size);
    const sentence = `The smallest game that it was seen to get wrong has ${name}.`;
    return { sentence, failing: { size, name, input } };
  }
  const largest = assignment.nameSize(LARGEST_SIZE);
  return {
    sentence:
      unread === 0
        ? `It was right on one game of each size from 1 to ${largest}.`
        : `Of the sizes from 1 to ${largest}, it was right on ${LARGEST_SIZE - unread}. Its output for the others could not be read.`,
  };
}
