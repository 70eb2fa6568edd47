import { colors } from './colors/puzzle';
import { counting } from './counting/puzzle';
import type { Page } from './page';
import { choice, whole } from './param';
import type { Puzzle } from './puzzle';
import { throwing } from './throwing/puzzle';

export const puzzles: readonly Puzzle[] = [throwing, counting, colors];

export const puzzleOf = ({ id }: Pick<Page, 'id'>): Puzzle | undefined =>
  puzzles.find((puzzle) => puzzle.id === id);

export type SearchSetup = { n: number; measure: 'transient' | 'cycle' | 'repeat' };

export const searchPage: Page<SearchSetup> = {
  id: 'search',
  title: 'Record decks',
  shortTitle: 'Records',
  params: {
    n: whole({ fallback: 14, min: 1, max: 21, label: 'Search up to' }),
    measure: choice(['transient', 'cycle', 'repeat']),
  },
};

export type LessonSetup = { id: string; slide: number };

export const lessonPage: Page<LessonSetup> = {
  id: 'lesson',
  title: 'Lessons',
  shortTitle: 'Lessons',
  params: {
    id: choice(['none', 'throw', 'count', 'colors', 'cycles', 'search']),
    slide: whole({ fallback: 1, min: 1, max: Infinity }),
  },
  check: ({ id, slide }) =>
    id === 'none' && slide > 1
      ? { key: 'slide', message: 'A slide needs a lesson. Add one, as in id=throw.' }
      : undefined,
};

export const pages: readonly Page[] = [...puzzles, searchPage, lessonPage];
