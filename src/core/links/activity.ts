import { t, type Text } from '../messages/t';
import { isRunnable, type ProgramLanguage } from '../programs/languages';
import type { Run } from '../puzzles/puzzle';
import { withoutTemporary } from './change';
import { type Activity, fillsWindow, type Mode, opensChecker, type PuzzleDisplay } from './display';
import { type PuzzleLink, withDisplay } from './link';

/** The three activities in a page's menu. `everyMove` counts as Guess, `homework` as Code. */
export type MainActivity = 'guess' | 'watch' | 'code';

export const MAIN_ACTIVITIES: [MainActivity, Text][] = [
  ['guess', () => t('Guess', {}, 'activity')],
  ['watch', () => t('Watch', {}, 'activity')],
  ['code', () => t('Code', {}, 'activity')],
];

export const mainActivity = ({ activity }: PuzzleDisplay): MainActivity =>
  activity === 'everyMove' ? 'guess' : activity === 'homework' ? 'code' : activity;

/** Whether the viewer is to work the answer out. */
export const hidesAnswer = ({ activity }: PuzzleDisplay): boolean =>
  activity !== 'watch' && activity !== 'code';

/** Whether to show the Code screen. Off the ordinary page, `beside` may ask for another view. */
export const showsCode = (display: PuzzleDisplay, mode: Mode): boolean =>
  mainActivity(display) === 'code' &&
  (!fillsWindow(mode) ||
    display.beside === 'none' ||
    (display.beside === 'code' && (hidesAnswer(display) || display.program !== undefined)) ||
    (display.beside === 'picture' && (opensChecker(display) || display.program !== undefined)));

/** The language of Code's editor, unless the tab for a pasted output is open. */
export const editorLanguageOf = (display: PuzzleDisplay): ProgramLanguage | undefined =>
  !opensChecker(display) && isRunnable(display.lang) ? display.lang : undefined;

/** The same link in another activity, without what only the old activity had. */
export function withActivity(link: PuzzleLink, activity: Activity): PuzzleLink {
  const { display, page } = link;
  const next = mainActivity({ ...display, activity });
  return withDisplay(link, {
    activity,
    ...(next !== 'guess' && { goal: 'none' }),
    ...(next !== 'code' && {
      program: undefined,
      input: undefined,
      problem: undefined,
      // The old steps counted lines of the program, not moves.
      ...(display.program !== undefined && { step: 0, until: Infinity }),
      ...(opensChecker(display) && { view: page.display.view.fallback }),
    }),
  });
}

/** Where the page's Guess, Watch and Code lead. Guess starts at step 0, far from the answer. */
export function openActivity(link: PuzzleLink, activity: MainActivity): PuzzleLink {
  if (mainActivity(link.display) === activity) return link;
  return withDisplay(withActivity({ ...link, setup: withoutTemporary(link) }, activity), {
    view: link.page.display.view.fallback,
    ...(activity === 'guess' && { step: 0 }),
  });
}

/** The step at which a link opens. With no move left to ask about, an exercise starts over. */
export const openingStep = ({ step, activity }: PuzzleDisplay, { lastStep }: Run): number =>
  activity === 'everyMove' && step >= lastStep ? 0 : Math.min(step, lastStep);
