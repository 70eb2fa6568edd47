// Every change to a set-up comes through here, so the page never shows what its link would refuse.
import { fail, ok, type Parsed } from '../parsed';
import { type Page, type FieldMessage, applyParsed } from '../setups/page';
import { defaults, isFallback, type Param, type Values } from '../setups/param';
import type { PageDisplay } from './display';
import { type Link, withDisplay, writeLink } from './link';

/** A link's set-up without the values that last only until something else changes. */
export function withoutTemporary<Setup extends Values>({ page, setup }: Link<Setup>): Setup {
  const temporary = Object.entries<Param<unknown>>(page.params).filter(
    ([, param]) => param.temporary,
  );
  return temporary.reduce(
    (rest, [key, param]) =>
      isFallback(param, rest[key]) ? rest : { ...rest, [key]: param.fallback },
    setup,
  );
}

/** Swaps in a set-up. If that changes the run, the step, `until` and typed input are reset. */
function withSetup<L extends Link>(link: L, setup: L['setup']): L {
  const changed = { ...link, setup };
  if (writeLink(changed) === writeLink(link)) return link;
  const isSameRun = Object.entries(link.page.params).every(
    ([key, param]) =>
      param.displayOnly || param.format(setup[key]) === param.format(link.setup[key]),
  );
  if (isSameRun) return changed;
  const range = 'until' in link.display && { step: 0, until: Infinity };
  // A program's input follows the set-up again.
  const input = 'input' in link.display && { input: undefined };
  const display = { ...link.display, ...range, ...input };
  return { ...link, setup: withoutTemporary(changed), display };
}

/** Formats a value and parses it again, so that it passes the same checks as in a link. */
const reread = ({ repeated, ...param }: Param<unknown>, value: unknown): Parsed<unknown> =>
  repeated ? repeated.parse([...repeated.format(value)]) : param.parse(param.format(value));

/** Applies values to a link's set-up, or to `base`. It takes all of them or none. */
export function changeSetup<L extends Link>(
  link: L,
  change: NoInfer<Partial<L['setup']>>,
  base = link.setup,
): Parsed<L> {
  const { page } = link;
  const implied = page.implied?.({ ...base, ...change }) ?? {};
  const keys = Object.keys(change).filter((key) => !(key in implied));
  // As in a link, a default counts as left out.
  const given = new Set(keys.filter((key) => !isFallback(page.params[key], change[key])));
  const read = keys.map((key) => [
    key,
    given.has(key) ? reread(page.params[key], change[key]) : ok(change[key]),
  ]);
  const { setup, problems } = applyParsed(page, base, Object.fromEntries(read), given);
  return problems.length > 0 ? fail(problems[0].message) : ok(withSetup(link, setup));
}

/** The link with the change, or as it was if that is refused. */
export function trySetup<L extends Link>(link: L, change: NoInfer<Partial<L['setup']>>): L {
  const changed = changeSetup(link, change);
  return changed.ok ? changed.value : link;
}

/** Applies the form's texts, of which `key` was just typed. An invalid text changes nothing. */
export function retypeSetup<L extends Link>(
  link: L,
  typed: Record<string, string>,
  key: string,
): { link: L; problems: FieldMessage[]; notices: FieldMessage[] } {
  const { page } = link;
  const pairs = Object.entries(typed).map(([name, text]) => [name, page.params[name].parse(text)]);
  const read = Object.fromEntries(pairs);
  const { setup, ...messages } = applyParsed(page, link.setup, read, new Set([key]));
  return { link: withSetup(link, setup), ...messages };
}

/** Builds a link from values in the source code. It throws if they are invalid. */
export function makeLink<Setup extends Values, Display extends PageDisplay, P extends Page>(
  page: P & Page<Setup, Display>,
  setup: NoInfer<Partial<Setup>> = {},
  display: NoInfer<Partial<Display>> = {},
): Link<Setup, Display> & { page: P } {
  const plain: Link<Setup, Display> = {
    page,
    setup: defaults<Setup>(page.params),
    display: defaults<Display>(page.display),
  };
  const link = changeSetup(plain, setup);
  if (!link.ok) throw new Error(link.error);
  return { ...withDisplay(link.value, display), page };
}

/** Copies the set-up, `step` and `until` of `other` into a link. */
export function withRunOf<L extends Link>(link: L, other: L): L {
  const steps = Object.entries(other.display).filter(([key]) => key === 'step' || key === 'until');
  return {
    ...link,
    setup: other.setup,
    display: { ...link.display, ...Object.fromEntries(steps) },
  };
}
