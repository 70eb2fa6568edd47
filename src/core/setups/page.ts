import type { PageDisplay } from '../links/display';
import type { Text } from '../messages/t';
import type { Parsed } from '../parsed';
import type { Params, Values } from './param';

/** What is wrong with one parameter, or how a doubtful one was read. */
export interface FieldMessage {
  key: string;
  message: string;
  /** The text that was more likely meant. */
  likely?: string;
}

/** Alternative sets of fields, such as a card count or a list of names. The form shows one. */
export interface Alternatives<Key = string> {
  label: Text;
  /** A way is active when its first key has a value. `sample` is that field's starting text. */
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
  check?(setup: Setup, given: ReadonlySet<string>): FieldMessage | undefined;
}

/** Applies parsed values to a set-up. An invalid one keeps its last good value. */
export function applyParsed<Setup extends Values>(
  page: Page<Setup>,
  lastGood: Setup,
  read: Record<string, Parsed<unknown>>,
  given: ReadonlySet<string>,
): { setup: Setup; problems: FieldMessage[]; notices: FieldMessage[] } {
  const problems: FieldMessage[] = [];
  const notices: FieldMessage[] = [];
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
