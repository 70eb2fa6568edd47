// What pressing Run does.
import type { Values } from '../setups/param';
import type { Assignment, Task } from './assignment';
import type { ProgramRun } from './review';
import type { Job, ProgramLanguage } from './trace';

export interface Attempt<Setup extends Values = Values> extends Task<Setup> {
  language: ProgramLanguage;
  source: string;
  /** Given only if the learner has edited it. */
  input?: string;
}

/** Runs a job in the sandbox, and reviews its trace. */
export type Examiner<Setup extends Values> = (
  brief: Task<Setup>,
  job: Job,
) => Promise<ProgramRun<Setup>>;

/** Past this many moves, a trace would hold only the start of a run. */
const MOST_TRACED = 5_000;

export function jobFor<Setup extends Values>(
  assignment: Assignment<Setup>,
  attempt: Attempt<Setup>,
): Job {
  const { language, source, input = assignment.inputFor(attempt) } = attempt;
  const games = assignment.readInput(attempt, input);
  const moves = games.ok ? games.value.reduce((sum, game) => sum + assignment.movesIn(game), 0) : 0;
  return { language, source, input, traced: moves <= MOST_TRACED, large: moves > MOST_TRACED };
}

/**
 * Runs a program on its input. With no problem chosen and no input typed, a program that fails may
 * be meant for a problem whose input is of another form, so those are tried too. The result names
 * the problem and the input that it is for.
 */
export async function runAttempt<Setup extends Values>(
  assignment: Assignment<Setup>,
  attempt: Attempt<Setup>,
  examine: Examiner<Setup>,
): Promise<ProgramRun<Setup>> {
  const { setup, problem, input } = attempt;
  const run = await examine({ setup, problem }, jobFor(assignment, attempt));
  const { ending, readInput, output } = run.trace;
  const isSlow = ending.kind === 'limit' && (ending.limit === 'seconds' || run.job.large);
  const isGiven = problem !== undefined || input !== undefined;
  if (isGiven || isSlow || !readInput || run.verdict.verdict === 'correct') return run;

  const isStuck = run.trouble !== undefined || output.trim() === '';
  for (const { id, looks } of assignment.problems) {
    if (!looks || !(isStuck || looks.test(output))) continue;
    const brief = { setup, problem: id };
    const other = await examine(brief, jobFor(assignment, { ...attempt, ...brief }));
    if (looks.test(other.trace.output) && !other.trouble) return other;
  }
  return run;
}
