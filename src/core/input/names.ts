import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { quoted } from '../words';
import { FIELD_LIMIT, graphemes, tidy, tooLong } from './text';

/** What the items of a list are. */
export type Noun = 'name' | 'card';

const MOST_NAMES = 200;
export const LONGEST_NAME = 40;

const tooMany = (noun: Noun, count: number, most: number): string =>
  noun === 'card'
    ? t('There {count, plural, one {is # card} other {are # cards}}. The limit is {most}.', {
        count,
        most,
      })
    : t('There {count, plural, one {is # name} other {are # names}}. The limit is {most}.', {
        count,
        most,
      });

/** Tidies and checks a list that is already split, as in `card=Ana&card=Bo`. */
export function checkNames(items: string[], noun: Noun = 'name'): Parsed<string[]> {
  if (items.join('').length > FIELD_LIMIT) return tooLong(FIELD_LIMIT);
  const names = items.map((item) => tidy(item).replace(/\s+/g, ' ')).filter(Boolean);
  if (names.length > MOST_NAMES) return fail(tooMany(noun, names.length, MOST_NAMES));
  const long = names.find((name) => graphemes(name).length > LONGEST_NAME);
  if (!long) return ok(names);
  return fail(
    t('{text} is too long. Use at most {most, plural, one {# character} other {# characters}}.', {
      text: quoted(long),
      most: LONGEST_NAME,
    }),
  );
}
