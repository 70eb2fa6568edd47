import { colors } from './colors/puzzle';
import { counting } from './counting/puzzle';
import type { Puzzle, PuzzleId } from './puzzle';
import { throwing } from './throwing/puzzle';

/** Every puzzle, in the order of the header. Their looks are in `src/panels/registry.ts`. */
export const PUZZLES: Record<PuzzleId, Puzzle> = { throw: throwing, count: counting, colors };
