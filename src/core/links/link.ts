import type { Page } from '../setups/page';
import type { Param, Params, Values } from '../setups/param';
import type { PageDisplay, PuzzleDisplay } from './display';
import { formatFragment } from './fragment';

export interface Link<Setup extends Values = Values, Display extends PageDisplay = PageDisplay> {
  page: Page<Setup, Display>;
  setup: Setup;
  display: Display;
}

export type PuzzleLink = Link<Values, PuzzleDisplay>;

export const linkName = (key: string, param: Param<unknown>): string => param.repeated?.name ?? key;

export const paramsOf = ({ params, display }: Page): Params<Values> => ({ ...params, ...display });

export function writeLink({ page, setup, display }: Link): string {
  const values: Values = { ...display, ...setup };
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
  return formatFragment(
    page.id,
    pairs.map(({ pair }) => pair),
  );
}

export const withDisplay = <L extends Link>(link: L, change: Partial<L['display']>): L => ({
  ...link,
  display: { ...link.display, ...change },
});
