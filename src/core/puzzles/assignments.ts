import type { Assignment } from '../programs/assignment';
import { colorsAssignment } from './colors/assignment/assignment';
import { countingAssignment } from './counting/assignment/assignment';
import { throwingAssignment } from './throwing/assignment/assignment';

/** Listed apart from the puzzles, which keeps them out of the page's first load. */
const assignments: readonly Assignment[] = [
  throwingAssignment,
  countingAssignment,
  colorsAssignment,
];

export const assignmentOf = (puzzleId: string): Assignment | undefined =>
  assignments.find(({ id }) => id === puzzleId);
