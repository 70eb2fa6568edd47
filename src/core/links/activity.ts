import type { Run } from '../puzzles/puzzle';
import { withoutPassing } from './change';
import type { PuzzleDisplay } from './display';
import { type PuzzleLink, withDisplay } from './link';

export type Activity = 'guess' | 'watch' | 'code';

export const ACTIVITIES: [Activity, string][] = [
  ['guess', 'Guess'],
  ['watch', 'Watch'],
  ['code', 'Code'],
];

/** These values of `view` name no picture. They open Code, at its checker. */
const CHECKER_VIEWS = ['judge', 'check'] as const;
export type CheckerView = (typeof CHECKER_VIEWS)[number];

/** Values of `view` whose picture has given way to another. */
const FORMER_VIEWS = { loop: 'map' };
export type FormerView = keyof typeof FORMER_VIEWS;

/** The tab that a link asks for. */
export const viewIn = ({ view }: PuzzleDisplay): string =>
  Object.entries(FORMER_VIEWS).find(([former]) => former === view)?.[1] ?? view;

export const opensChecker = ({ view }: PuzzleDisplay): boolean =>
  CHECKER_VIEWS.some((name) => name === view);

export function activityOf(display: PuzzleDisplay): Activity {
  if (display.predict) return 'guess';
  if (display.code || opensChecker(display)) return 'code';
  return display.hide ? 'guess' : 'watch';
}

/** The same set-up in another activity. Guess starts at the beginning, far from the answer. */
export function withActivity(link: PuzzleLink, activity: Activity): PuzzleLink {
  if (activityOf(link.display) === activity) return link;
  return withDisplay(
    { ...link, setup: withoutPassing(link) },
    {
      hide: activity === 'guess',
      predict: false,
      code: activity === 'code',
      goal: 'none',
      view: link.page.display.view.fallback,
      step: activity === 'guess' ? 0 : link.display.step,
    },
  );
}

/** The step at which a link opens. With no move left to ask about, an exercise starts over. */
export const startOf = ({ step, predict }: PuzzleDisplay, { lastStep }: Run): number =>
  predict && step >= lastStep ? 0 : Math.min(step, lastStep);
