import { colors } from '../colors/puzzle';
import { counting } from '../counting/puzzle';
import { lessonPage } from './lessonPage';
import type { Page } from '../setups/page';
import { choice, whole } from '../setups/param';
import type { Puzzle } from '../puzzles/puzzle';
import { throwing } from '../throwing/puzzle';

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

export const pages: readonly Page[] = [...puzzles, searchPage, lessonPage];
