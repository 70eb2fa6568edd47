import { t } from '../messages/t';
import { gapParam } from '../puzzles/colors/gap';
import type { Puzzle } from '../puzzles/puzzle';
import { PUZZLES } from '../puzzles/registry';
import type { Page } from '../setups/page';
import { choice, type Values, whole } from '../setups/param';
import { type PageDisplay, pageDisplay } from './display';
import { lessonPage } from './lessonPage';
import type { Link, PuzzleLink } from './link';

export const puzzles: readonly Puzzle[] = Object.values(PUZZLES);

export type SearchSetup = { gap: number; n: number; measure: 'transient' | 'cycle' | 'repeat' };

export type SearchLink = Link<SearchSetup>;

/** At a gap of 1 this many cards take 1.1 GB. Other gaps stop where they would take more. */
export const MOST_SEARCHED = 21;

export const searchPage: Page<SearchSetup> = {
  id: 'search',
  // Translators: the decks that hold a record, such as the longest cycle.
  title: () => t('Record decks'),
  params: {
    gap: gapParam,
    n: whole({ fallback: 14, min: 1, max: MOST_SEARCHED, label: () => t('Search up to') }),
    measure: choice(['transient', 'cycle', 'repeat']),
  },
  display: pageDisplay,
};

export const guidePage: Page = {
  id: 'guide',
  title: () => t('Guide for teachers'),
  params: {},
  display: pageDisplay,
};

export const proofPage: Page = {
  id: 'proof',
  title: () => t('The proof'),
  params: {},
  display: pageDisplay,
};

/** The address with no route. With a parameter other than `locale`, a puzzle opens instead. */
export const frontPage: Page = { id: '', title: () => t('Home'), params: {}, display: pageDisplay };

export const pages: readonly Page[] = [...puzzles, searchPage, lessonPage, guidePage, proofPage];

export const isLinkTo = <Setup extends Values, Display extends PageDisplay>(
  link: Link,
  page: Page<Setup, Display>,
): link is Link<Setup, Display> => link.page.id === page.id;

export const isPuzzleLink = (link: Link): link is PuzzleLink =>
  Object.hasOwn(PUZZLES, link.page.id);

/** Whether a link can stand on a slide. */
export const fitsSlide = (link: Link): boolean => isPuzzleLink(link) || link.page === searchPage;

export const isEditorLink = (link: Link): boolean =>
  isLinkTo(link, lessonPage) && link.setup.edit && link.display.mode === 'page';

/** Whether a link plays or edits a lesson, and does not just list them. */
export const isOneLesson = (link: Link): boolean =>
  isLinkTo(link, lessonPage) &&
  (link.setup.id !== 'none' || link.setup.show.length > 0 || link.setup.edit);
