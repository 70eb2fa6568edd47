import type { Puzzle } from '../puzzles/puzzle';
import type { Page } from '../setups/page';
import type { Param, Params, Values } from '../setups/param';
import { ACTIVITY_FLAGS, writeActivity } from './activityFlags';
import type { PageDisplay, PuzzleDisplay } from './display';
import { formatFragment } from './fragment';

export interface Link<Setup extends Values = Values, Display extends PageDisplay = PageDisplay> {
  page: Page<Setup, Display>;
  setup: Setup;
  display: Display;
}

export interface PuzzleLink extends Link<Values, PuzzleDisplay> {
  page: Puzzle;
}

export const linkName = (key: string, param: Param<unknown>): string => param.repeated?.name ?? key;

/** The parameters that say how a page is shown, as a link spells them. */
export const displayParamsOf = ({ display }: Page): Params<Values> =>
  Object.fromEntries(
    Object.entries<Param<unknown>>(display).flatMap((entry) =>
      entry[0] === 'activity' ? Object.entries(ACTIVITY_FLAGS) : [entry],
    ),
  );

export const paramsOf = (page: Page): Params<Values> => ({
  ...page.params,
  ...displayParamsOf(page),
});

const hasActivity = (display: PageDisplay): display is PuzzleDisplay => 'activity' in display;

export function writeLink({ page, setup, display }: Link): string {
  const values: Values = {
    ...display,
    ...(hasActivity(display) && writeActivity(display)),
    ...setup,
  };
  const implied = page.implied?.(setup) ?? {};
  const params = Object.entries(paramsOf(page));
  const firstPaired = params.findIndex(([, param]) => param.repeated?.paired);
  const pairs = params.flatMap(([key, param], position) => {
    const text = param.format(values[key]);
    if (key in implied || text === param.format(param.fallback)) return [];
    return (param.repeated?.format(values[key]) ?? [text]).map((item, index) => ({
      pair: [linkName(key, param), item] as const,
      order: param.repeated?.paired ? [firstPaired, index] : [position, 0],
    }));
  });
  pairs.sort(({ order: a }, { order: b }) => a[0] - b[0] || a[1] - b[1]);
  const ordered = pairs.map(({ pair }) => pair);
  return formatFragment(page.id, ordered);
}

export const withDisplay = <L extends Link>(link: L, change: Partial<L['display']>): L => ({
  ...link,
  display: { ...link.display, ...change },
});
