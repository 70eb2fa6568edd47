import { colors } from './colors/puzzle';
import { counting } from './counting/puzzle';
import type { Page } from './page';
import type { Puzzle } from './puzzle';
import { throwing } from './throwing/puzzle';

export const puzzles: readonly Puzzle[] = [throwing, counting, colors];

export const puzzleOf = ({ id }: Pick<Page, 'id'>): Puzzle | undefined =>
  puzzles.find((puzzle) => puzzle.id === id);
