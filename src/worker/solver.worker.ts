import { expose, transfer } from 'comlink';
import { speak } from '../core/messages/t';
import type { Assignment } from '../core/programs/assignment';
import type { Recording } from '../core/programs/attempt';
import { type Pasted, type PastedReview, reviewPasted } from '../core/programs/pasted';
import { type Review, review } from '../core/programs/review';
import type { PuzzleId, Run } from '../core/puzzles/puzzle';
import { PUZZLES } from '../core/puzzles/registry';
import { stepsAsCsv } from '../core/puzzles/table';
import type { Values } from '../core/setups/param';

const assignmentOf = async (id: PuzzleId): Promise<Assignment> =>
  (await PUZZLES[id].loadAssignment()).assignment;

const solver = {
  speak,
  solve(id: PuzzleId, setup: Values): Run {
    const run = PUZZLES[id].solve(setup);
    // Handing the arrays over spares the page a copy of many megabytes.
    const buffers = Object.values(run).flatMap((part) =>
      ArrayBuffer.isView(part) ? [part.buffer] : [],
    );
    return transfer(run, buffers);
  },
  listSteps: (id: PuzzleId, setup: Values): string =>
    stepsAsCsv(PUZZLES[id], PUZZLES[id].solve(setup)),
  review: async (id: PuzzleId, recording: Recording): Promise<Review> =>
    review(await assignmentOf(id), recording),
  reviewPasted: async (id: PuzzleId, pasted: Pasted): Promise<PastedReview> =>
    reviewPasted(await assignmentOf(id), pasted),
};

export type Solver = typeof solver;

expose(solver);
