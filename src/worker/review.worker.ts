import { expose } from 'comlink';
import { speak } from '../core/messages/t';
import type { Task } from '../core/programs/assignment';
import { type ProgramRun, review } from '../core/programs/review';
import type { Job, ProgramTrace } from '../core/programs/trace';
import type { PuzzleId } from '../core/puzzles/puzzle';
import { PUZZLES } from '../core/puzzles/registry';

async function reviewFor(
  id: PuzzleId,
  task: Task,
  job: Job,
  trace: ProgramTrace,
): Promise<ProgramRun> {
  const { assignment } = await PUZZLES[id].loadAssignment();
  return review(assignment, task, job, trace);
}

const reviewer = { reviewFor, speak };

export type Reviewer = typeof reviewer;

expose(reviewer);
