import { FIELD_LIMIT, graphemes, tidy, tooLong } from './text';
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
