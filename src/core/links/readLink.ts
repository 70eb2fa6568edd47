import { overLimit, tidy } from '../input/text';
import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { type Page, type FieldMessage, applyParsed } from '../setups/page';
import { defaults, type Param, type Values } from '../setups/param';
import { listed, quoted } from '../words';
import { readActivity } from './activityFlags';
import { doubtfulEnd, repairFragment, splitAddress } from './damage';
import { formatFragment, type Fragment, LINK_LIMIT, parseFragment } from './fragment';
import { displayParamsOf, type Link, linkName, paramsOf, writeLink } from './link';
import { frontPage, pages, puzzles } from './routes';

/** What is wrong with a link, or may be. */
export interface LinkProblem {
  message: string;
  /** Only `page` and `setup` problems make the shown set-up differ from the link's. */
  kind: 'page' | 'setup' | 'display' | 'notice' | 'doubt';
  /** For a set-up fault, the message to put beside the field. */
  problem?: FieldMessage;
  /** For a doubt, the link that was more likely meant. */
  likely?: Link;
}

export interface OpenedLink {
  /** Always usable: whatever was wrong has its last good value, or its default. */
  link: Link;
  faults: LinkProblem[];
  /** The link's raw texts if its set-up is invalid, so that the form can show them. */
  typed: Record<string, string>;
}

/** Gives a page's values to show in place of bad ones. */
export type LastGood = (page: Page) => Values | undefined;

/** Whether a value could not be used as the link gave it. */
export const isRefusal = ({ kind }: LinkProblem): boolean => kind !== 'notice' && kind !== 'doubt';

/** Page, parameter and old value, to the new value. Saved links must keep opening. */
const RENAMED = new Map([['colors view loop', 'map']]);

function readParam(param: Param<unknown>, texts: string[] | undefined): Parsed<unknown> {
  if (!texts) return ok(param.fallback);
  if (param.repeated) return param.repeated.parse(texts);
  const other = texts.find((text) => text !== texts[0]);
  if (other === undefined) return param.parse(texts[0]);
  return fail(
    t('It is given as both {one} and {other}. Keep one.', {
      one: quoted(texts[0]),
      other: quoted(other),
    }),
  );
}

const about = (parameter: string, problem: string): string =>
  // Translators: a part of a link, then a sentence on what is wrong with it.
  t('{parameter}: {problem}', { parameter, problem });

function readPage(page: Page, query: Fragment['query'], lastGood: LastGood): OpenedLink {
  const params = paramsOf(page);
  const name = (key: string): string => linkName(key, params[key]);
  const textsOf = (key: string): string[] | undefined =>
    query
      .get(name(key))
      ?.map((text) => RENAMED.get(`${page.id} ${key} ${tidy(text).toLowerCase()}`) ?? text);
  const read = (keys: string[]): Record<string, Parsed<unknown>> =>
    Object.fromEntries(keys.map((key) => [key, readParam(params[key], textsOf(key))]));

  const setupKeys = Object.keys(page.params);
  const given = new Set(setupKeys.filter((key) => query.has(name(key))));
  const fallback = lastGood(page) ?? defaults(page.params);
  const { setup, problems, notices } = applyParsed(page, fallback, read(setupKeys), given);
  const faults = problems.map((problem): LinkProblem => ({
    kind: 'setup',
    message: about(name(problem.key), problem.message),
    problem,
  }));
  const typed = (problems.length > 0 ? [...given] : []).map((key) => [
    key,
    query.get(name(key))?.join(params[key].repeated ? '\n' : ' & '),
  ]);

  const display: Values = {};
  for (const [key, parsed] of Object.entries(read(Object.keys(displayParamsOf(page))))) {
    display[key] = parsed.ok ? parsed.value : (params[key].valueIfInvalid ?? params[key].fallback);
    if (!parsed.ok) faults.push({ kind: 'display', message: about(key, parsed.error) });
  }

  for (const { key, message, likely } of notices) {
    if (likely === undefined) continue;
    const other = readPage(page, new Map(query).set(name(key), [likely]), lastGood);
    faults.push({ kind: 'doubt', message: about(name(key), message), likely: other.link });
  }

  const known = Object.keys(params).map(name);
  const unknown = [...query.keys()].filter((key) => !known.includes(key));
  if (unknown.length > 0) {
    const message = t('This page does not know {unknown}. It takes {known}.', {
      unknown: listed(unknown.slice(0, 5).map(quoted), 'and'),
      known: listed(known, 'and'),
    });
    faults.push({ kind: 'notice', message });
  }
  const shown = 'activity' in page.display ? readActivity(display) : display;
  const link = { page, setup, display: { ...defaults(page.display), ...shown } };
  return { link, faults, typed: Object.fromEntries(typed) };
}

/** What opens in place of a link that names no page. */
export function unreadable(message: string, lastGood?: LastGood): OpenedLink {
  const [page] = pages;
  const setup = lastGood?.(page) ?? defaults(page.params);
  const link = { page, setup, display: defaults(page.display) };
  return { link, faults: [{ kind: 'page', message }], typed: {} };
}

const namesIn = (params: Page['params']): string[] =>
  Object.entries(params).map(([key, param]) => linkName(key, param));

const takesAny = ({ params }: Page, query: Fragment['query']): boolean =>
  namesIn(params).some((name) => query.has(name));

const hasHidingFlag = (page: Page, query: Fragment['query']): boolean =>
  Object.entries(displayParamsOf(page)).some(
    ([key, param]) => 'valueIfInvalid' in param && query.has(key),
  );

function readFragment(text: string, lastGood: LastGood): OpenedLink {
  const { route, query } = parseFragment(text);
  const bare = [...query.keys()].every((key) => key === 'locale')
    ? frontPage
    : (puzzles.find((puzzle) => takesAny(puzzle, query)) ?? puzzles[0]);
  const page = route === '' ? bare : pages.find(({ id }) => id === route);
  if (page) return readPage(page, query, lastGood);
  const routes = pages.map(({ id }) => id);
  const message = t('There is no page {page}. The pages are {pages}.', {
    page: quoted(route),
    pages: listed(routes, 'and'),
  });
  return unreadable(message, lastGood);
}

/** Drops a stray ending, such as `).`, if it breaks the link. If both readings work, it asks. */
function readCheckingEnd(text: string, lastGood: LastGood): OpenedLink {
  const whole = readFragment(text, lastGood);
  const end = doubtfulEnd(text);
  if (end === '') return whole;
  const cut = readFragment(text.slice(0, -end.length), lastGood);
  if (cut.faults.some(isRefusal)) return whole;

  if (whole.faults.some(isRefusal)) {
    const notice: LinkProblem = {
      kind: 'notice',
      message: t('The link ends in {end}, which was left out.', { end: quoted(end) }),
    };
    return /\w/.test(end.replace(/%../g, '')) ? { ...cut, faults: [...cut.faults, notice] } : cut;
  }
  // Deckstep's own links can end in a % code, or in the comma that spells a deck of one card.
  const settled = /(,|%..)$/.test(end) || writeLink(whole.link) === writeLink(cut.link);
  if (settled || whole.faults.some(({ likely }) => likely)) return whole;
  const message = t(
    'The link ends in {end}, which is read as part of its last value. Did you mean the link without that?',
    { end: quoted(end) },
  );
  return { ...whole, faults: [...whole.faults, { kind: 'doubt', message, likely: cut.link }] };
}

/** The link that an address means if its parameters stand before the `#`, as in `/?n=7` or `/?locale=es`. */
export function misplacedLink(text: string): string | undefined {
  const { address, fragment = '' } = splitAddress(text);
  if (fragment.includes('=')) return undefined;
  try {
    const { route: path, query } = parseFragment(repairFragment(address));
    const { route } = parseFragment(fragment);
    const named = pages.find(({ id }) => id === (route || path.split('/').at(-1)));
    let page: Page = named ?? puzzles.find((puzzle) => takesAny(puzzle, query)) ?? puzzles[0];
    if (!takesAny(page, query) && !hasHidingFlag(page, query)) {
      // A language alone must not replace a fragment that names no page, such as a packed link.
      if (!query.has('locale') || (route && !named)) return undefined;
      page = named ?? frontPage;
    }
    // Any other parameter is the host's own.
    const names = namesIn(paramsOf(page));
    const pairs = names.flatMap((name) =>
      (query.get(name) ?? []).map((value) => [name, value] as const),
    );
    return formatFragment(page.id, pairs);
  } catch {
    return undefined; // A broken % code in the host's part of the address is not ours to report.
  }
}

/** Reads any text as a link: a whole address, its fragment, or the bare `throw?n=7`. */
export function readLink(text: string, lastGood: LastGood = () => undefined): OpenedLink {
  const refuse = (message: string): OpenedLink => unreadable(message, lastGood);
  if (text.length > LINK_LIMIT) return refuse(overLimit(LINK_LIMIT));
  const { address, fragment } = splitAddress(misplacedLink(text) ?? text);
  if (fragment === undefined && address.includes('?'))
    return refuse(
      t('The link has no #, so its set-up cannot be read. It should end like {example}.', {
        example: '#/throw?n=7',
      }),
    );
  try {
    return readCheckingEnd(repairFragment(fragment ?? ''), lastGood);
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    return refuse(
      t('The link is damaged: a % code in it is cut off or wrong. Copy the whole link again.'),
    );
  }
}
