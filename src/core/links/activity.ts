import { t, type Text } from '../messages/t';
import type { ProgramLanguage } from '../programs/trace';
import type { Run } from '../puzzles/puzzle';
import { withoutTemporary } from './change';
import type { Mode, PuzzleDisplay } from './display';
import { type PuzzleLink, withDisplay } from './link';

export type Activity = 'guess' | 'watch' | 'code';

export const ACTIVITIES: [Activity, Text][] = [
  ['guess', () => t('Guess', {}, 'activity')],
  ['watch', () => t('Watch', {}, 'activity')],
  ['code', () => t('Code', {}, 'activity')],
];

/** These values of `view` name no picture. They open Code, at its checker. */
export const CHECKER_VIEWS = ['judge', 'check'] as const;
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
  if (display.code || display.program || display.input || opensChecker(display)) return 'code';
  return display.hide ? 'guess' : 'watch';
}

/** What only a link to Code holds. */
export const NO_PROGRAM = { program: undefined, input: undefined, problem: undefined };

/** Whether Code shows its tabs. In a full window, another part may have been called up instead. */
export const showsCode = (display: PuzzleDisplay, mode: Mode): boolean =>
  activityOf(display) === 'code' &&
  (mode === 'page' ||
    display.beside === 'none' ||
    (display.beside === 'code' && (display.hide || display.program !== undefined)) ||
    (display.beside === 'picture' && (opensChecker(display) || display.program !== undefined)));

/** The language of Code's editor, unless the tab for a pasted output is open. */
export function editorLanguageOf(display: PuzzleDisplay): ProgramLanguage | undefined {
  const { lang } = display;
  return !opensChecker(display) && (lang === 'python' || lang === 'javascript') ? lang : undefined;
}

/** The same set-up in another activity. Guess starts at the beginning, far from the answer. */
export function withActivity(link: PuzzleLink, activity: Activity): PuzzleLink {
  if (activityOf(link.display) === activity) return link;
  return withDisplay(
    { ...link, setup: withoutTemporary(link) },
    {
      hide: activity === 'guess',
      predict: false,
      code: activity === 'code',
      goal: 'none',
      ...NO_PROGRAM,
      view: link.page.display.view.fallback,
      step: activity === 'guess' || link.display.program ? 0 : link.display.step,
    },
  );
}

/** The step at which a link opens. With no move left to ask about, an exercise starts over. */
export const startOf = ({ step, predict }: PuzzleDisplay, { lastStep }: Run): number =>
  predict && step >= lastStep ? 0 : Math.min(step, lastStep);
