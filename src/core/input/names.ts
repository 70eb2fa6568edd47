import { FIELD_LIMIT, graphemes, tidy, tooLong, unwrap } from './text';
import { fail, ok, type Parsed } from '../parsed';
import { grouped, quoted } from '../words';

const MOST_NAMES = 200;
const LONGEST_NAME = 40;

/** Takes names that are already apart, as a link has them. */
export function checkNames(items: string[], noun = 'name'): Parsed<string[]> {
  if (items.join('').length > FIELD_LIMIT) return tooLong(FIELD_LIMIT);
  const names = items.map((item) => tidy(item).replace(/\s+/g, ' ')).filter(Boolean);
  if (names.length > MOST_NAMES) {
    return fail(`There are ${grouped(names.length)} ${noun}s. The limit is ${MOST_NAMES}.`);
  }
  const long = names.find((name) => graphemes(name).length > LONGEST_NAME);
  if (long)
    return fail(`${quoted(long)} is too long. A ${noun} has at most ${LONGEST_NAME} characters.`);
  return ok(names);
}

const LIST_MARKER = /^(\d+[.)]?|[-*•])\s+(?=\S)/;

/** Takes a class list. Only its strongest separator splits it, so “Lee, Ana” can be one name. */
export function parseNames(typed: string, noun = 'name'): Parsed<string[]> {
  if (typed.length > FIELD_LIMIT) return tooLong(FIELD_LIMIT);
  const text = tidy(typed);
  const separator = [/\n/, /\t/, /[;；]/].find((mark) => mark.test(text)) ?? /[,，、]/;
  const items = text
    .split(separator)
    .map((item) => item.trim().replace(/[,;]$/, ''))
    .filter(Boolean);
  const marked = items.every((item) => LIST_MARKER.test(item));
  return checkNames(
    items.map((item) => unwrap(marked ? item.replace(LIST_MARKER, '') : item)),
    noun,
  );
}
