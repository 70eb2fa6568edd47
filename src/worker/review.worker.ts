import { expose } from 'comlink';
import { loadLocale } from '../core/messages/load';
import type { Task } from '../core/programs/assignment';
import { type ProgramRun, review } from '../core/programs/review';
import type { Job, ProgramTrace } from '../core/programs/trace';
import { assignmentOf } from '../core/puzzles/assignments';

function reviewFor(puzzleId: string, brief: Task, job: Job, trace: ProgramTrace): ProgramRun {
  const assignment = assignmentOf(puzzleId);
  if (!assignment) throw new Error(`There is no assignment for ${puzzleId}.`);
  return review(assignment, brief, job, trace);
}

const reviewer = { reviewFor, loadLocale };

export type Reviewer = typeof reviewer;

expose(reviewer);
