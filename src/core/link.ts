import { defaultDisplay, type Display, displayParams } from './display';
import { formatFragment, parseFragment } from './fragment';
import { type Page, type Remark, revise } from './page';
import { defaults, type Param, type Values } from './param';
import { fail, ok, type Parsed } from './parsed';
import { pages } from './routes';
import { listed, quoted } from './words';

export interface Link<Setup extends Values = Values> {
  page: Page<Setup>;
  setup: Setup;
  display: Display;
}

/** What is wrong with a link. */
export interface Fault {
  message: string;
  /** A notice and a display fault leave the set-up as the link meant it. */
  kind: 'page' | 'setup' | 'display' | 'notice';
  /** For a set-up fault, the message to put beside the field. */
  problem?: Remark;
}

export interface Reading {
  /** Always usable: whatever was wrong has its last good value, or its default. */
  link: Link;
  faults: Fault[];
  /** What a link with a bad set-up said, for the fields to show. */
  typed: Record<string, string>;
}

const linkName = (key: string, param: Param<unknown>): string => param.repeated?.name ?? key;

function readParam(param: Param<unknown>, texts: string[] | undefined): Parsed<unknown> {
  if (!texts) return ok(param.fallback);
  if (param.repeated) return param.repeated.parse(texts);
  const other = texts.find((text) => text !== texts[0]);
  if (other === undefined) return param.parse(texts[0]);
  return fail(`It is given as both ${quoted(texts[0])} and ${quoted(other)}. Keep one.`);
}

/** Reads any text as a link. `lastGood` supplies a page's values to show in place of bad ones. */
export function readLink(text: string, lastGood?: (page: Page) => Values | undefined): Reading {
  const fallback = (page: Page): Values => lastGood?.(page) ?? defaults(page.params);
  const unreadable = (message: string): Reading => ({
    link: { page: pages[0], setup: fallback(pages[0]), display: defaultDisplay(pages[0]) },
    faults: [{ kind: 'page', message }],
    typed: {},
  });

  const fragment = parseFragment(text);
  if (!fragment.ok) return unreadable(fragment.error);
  const { route, query } = fragment.value;
  const page = route === '' ? pages[0] : pages.find(({ id }) => id === route);
  if (!page) {
    const routes = listed(
      pages.map(({ id }) => id),
      'and',
    );
    return unreadable(`There is no page ${quoted(route)}. The pages are ${routes}.`);
  }

  const params = { ...page.params, ...displayParams(page) };
  const name = (key: string): string => linkName(key, params[key]);
  const read = (keys: string[]): Record<string, Parsed<unknown>> =>
    Object.fromEntries(keys.map((key) => [key, readParam(params[key], query.get(name(key)))]));

  const setupKeys = Object.keys(page.params);
  const given = new Set(setupKeys.filter((key) => query.has(name(key))));
  const { setup, problems } = revise(page, fallback(page), read(setupKeys), given);
  const faults = problems.map((problem): Fault => ({
    kind: 'setup',
    message: `${name(problem.key)}: ${problem.message}`,
    problem,
  }));
  const typed =
    problems.length > 0
      ? [...given].map((key) => [
          key,
          query.get(name(key))?.join(params[key].repeated ? '\n' : ' and '),
        ])
      : [];

  const display: Values = {};
  for (const [key, parsed] of Object.entries(read(Object.keys(displayParams(page))))) {
    if (parsed.ok) display[key] = parsed.value;
    else faults.push({ kind: 'display', message: `${key}: ${parsed.error}` });
  }

  const known = Object.keys(params).map(name);
  const unknown = [...query.keys()].filter((key) => !known.includes(key));
  if (unknown.length > 0) {
    const ignored = listed(unknown.slice(0, 5).map(quoted), 'and');
    const message = `This page does not know ${ignored}. It takes ${listed(known, 'and')}.`;
    faults.push({ kind: 'notice', message });
  }
  const link = { page, setup, display: { ...defaultDisplay(page), ...display } };
  return { link, faults, typed: Object.fromEntries(typed) };
}

export function writeLink({ page, setup, display }: Link): string {
  const values: Values = { ...display, ...setup };
  const implied = page.implied?.(setup) ?? {};
  const params = Object.entries({ ...page.params, ...displayParams(page) });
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

export const withDisplay = <Setup extends Values>(
  link: Link<Setup>,
  change: Partial<Display>,
): Link<Setup> => ({
  ...link,
  display: { ...link.display, ...change },
});
