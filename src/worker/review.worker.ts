import { expose } from 'comlink';
import { speak } from '../core/messages/t';
import type { Assignment } from '../core/programs/assignment';
import type { Recording } from '../core/programs/attempt';
import { type Pasted, type PastedReview, reviewPasted } from '../core/programs/pasted';
import { type Review, review } from '../core/programs/review';
import type { PuzzleId } from '../core/puzzles/puzzle';
import { PUZZLES } from '../core/puzzles/registry';

const assignmentOf = async (id: PuzzleId): Promise<Assignment> =>
  (await PUZZLES[id].loadAssignment()).assignment;

const reviewer = {
  speak,
  review: async (id: PuzzleId, recording: Recording): Promise<Review> =>
    review(await assignmentOf(id), recording),
  reviewPasted: async (id: PuzzleId, pasted: Pasted): Promise<PastedReview> =>
    reviewPasted(await assignmentOf(id), pasted),
};

export type Reviewer = typeof reviewer;

expose(reviewer);
