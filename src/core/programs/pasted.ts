// An output that the learner brings from a program that ran elsewhere.
import type { Parsed } from '../parsed';
import { type Assignment, movesFor, type Task } from './assignment';
import { type Verdict, verdictOf } from './verdict';

export interface Pasted {
  task: Task;
  input: string;
  output: string;
}

export interface PastedReview {
  /** Undefined until there is an output. */
  verdict?: Verdict;
  rightOutput: Parsed<string>;
}

export function reviewPasted(
  assignment: Assignment,
  { task, input, output }: Pasted,
): PastedReview {
  const games = assignment.readInput(task, input);
  return {
    verdict: output.trim()
      ? verdictOf(assignment, task, { own: { input, output }, tests: [], state: 'pasted' })
      : undefined,
    rightOutput: games.ok ? assignment.rightOutput(task, games.value) : games,
  };
}

/** Whether the review takes only a few milliseconds, and so needs no worker. */
export function isQuickPasted(assignment: Assignment, { task, input, output }: Pasted): boolean {
  if (input.length > 2_000 || output.length > 10_000) return false;
  return movesFor(assignment, task, input) <= 2_000;
}
