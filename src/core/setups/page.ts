import type { PageDisplay } from '../links/display';
import type { Text } from '../messages/t';
import type { Parsed } from '../parsed';
import type { Params, Values } from './param';

/** What is wrong with one parameter, or how a doubtful one was read. */
export interface Remark {
  key: string;
  message: string;
  /** The text that was more likely meant. */
  likely?: string;
}

/** Ways to give one part of a set-up. The form shows only the chosen way's fields. */
export interface Alternatives<Key = string> {
  label: Text;
  /** A way is chosen by giving its first key. `sample` is the text which that field starts with. */
  ways: { label: Text; keys: Key[]; sample?: Text }[];
}

/** Anything that a link can open: a puzzle, the search or the lessons. */
export interface Page<Setup extends Values = Values, Display extends PageDisplay = PageDisplay> {
  /** Its route, as in `#/throw`. */
  id: string;
  title: Text;
  params: Params<Setup>;
  display: Params<Display>;
  alternatives?: Alternatives<string & keyof Setup>[];
  /** The values that other values decide. The form locks them, and links leave them out. */
  implied?(setup: Setup): Partial<Setup>;
  /** The limits that span fields. `given` has the keys that were just typed or stood in the link. */
  check?(setup: Setup, given: ReadonlySet<string>): Remark | undefined;
}

/** Applies what was read to a set-up. Whatever is wrong keeps its last good value. */
export function revise<Setup extends Values>(
  page: Page<Setup>,
  lastGood: Setup,
  read: Record<string, Parsed<unknown>>,
  given: ReadonlySet<string>,
): { setup: Setup; problems: Remark[]; notices: Remark[] } {
  const problems: Remark[] = [];
  const notices: Remark[] = [];
  let setup = lastGood;
  for (const [key, parsed] of Object.entries(read)) {
    if (parsed.ok) setup = { ...setup, [key]: parsed.value };
    else problems.push({ key, message: parsed.error });
    if (parsed.ok && parsed.notice)
      notices.push({ key, message: parsed.notice, likely: parsed.likely });
  }
  const conflict = page.check?.(setup, given);
  if (conflict) return { setup: lastGood, problems: [...problems, conflict], notices };
  return { setup: { ...setup, ...page.implied?.(setup) }, problems, notices };
}
