// Every change to a set-up comes through here, so the page never shows what its link would refuse.
import { defaultDisplay, type Display } from './display';
import { type Link, withDisplay, writeLink } from './link';
import { type Page, type Remark, revise } from '../setups/page';
import { defaults, isFallback, type Param, type Values } from '../setups/param';
import { fail, ok, type Parsed } from '../parsed';

/** A new run starts from its first step. A set-up that only equals the old leaves the link alone. */
function withSetup<Setup extends Values>(link: Link<Setup>, setup: Setup): Link<Setup> {
  const changed = { ...link, setup };
  if (writeLink(changed) === writeLink(link)) return link;
  const isSameRun = Object.entries<Param<unknown>>(link.page.params).every(
    ([key, param]) => param.pictorial || param.format(setup[key]) === param.format(link.setup[key]),
  );
  return isSameRun ? changed : withDisplay(changed, { step: 0 });
}

/** A value as its own link would give it back. */
const reread = ({ repeated, ...param }: Param<unknown>, value: unknown): Parsed<unknown> =>
  repeated ? repeated.parse([...repeated.format(value)]) : param.parse(param.format(value));

/** Applies values to a link's set-up, or to `base`. It takes all of them or none. */
export function changeSetup<Setup extends Values>(
  link: Link<Setup>,
  change: NoInfer<Partial<Setup>>,
  base = link.setup,
): Parsed<Link<Setup>> {
  const { page } = link;
  const implied = page.implied?.({ ...base, ...change }) ?? {};
  const keys = Object.keys(change).filter((key) => !(key in implied));
  // As in a link, a default counts as left out.
  const given = new Set(keys.filter((key) => !isFallback(page.params[key], change[key])));
  const read = keys.map((key) => [
    key,
    given.has(key) ? reread(page.params[key], change[key]) : ok(change[key]),
  ]);
  const { setup, problems } = revise(page, base, Object.fromEntries(read), given);
  return problems.length > 0 ? fail(problems[0].message) : ok(withSetup(link, setup));
}

/** Applies the texts of the fields, of which `key` was just typed. Bad ones change nothing. */
export function retypeSetup(
  link: Link,
  typed: Record<string, string>,
  key: string,
): { link: Link; problems: Remark[]; notices: Remark[] } {
  const { page } = link;
  const read = Object.entries(typed).map(([name, text]) => [name, page.params[name].parse(text)]);
  const { setup, ...remarks } = revise(page, link.setup, Object.fromEntries(read), new Set([key]));
  return { link: withSetup(link, setup), ...remarks };
}

/** A link to a set-up of the app's own, which it would be a bug to refuse. */
export function makeLink<Setup extends Values>(
  page: Page<Setup>,
  setup: NoInfer<Partial<Setup>> = {},
  display: Partial<Display> = {},
): Link<Setup> {
  const plain = { page, setup: defaults(page.params), display: defaultDisplay(page) };
  const link = changeSetup(plain, setup);
  if (!link.ok) throw new Error(link.error);
  return withDisplay(link.value, display);
}

/** A link to another page that keeps what the viewer has chosen for all pages. */
export const linkOnward = <Setup extends Values>(
  { mode, speed }: Pick<Display, 'mode' | 'speed'>,
  page: Page<Setup>,
  setup?: NoInfer<Partial<Setup>>,
): Link<Setup> => makeLink(page, setup, { mode, speed });
