import { FIELD_LIMIT, graphemes, tidy, tooLong, unwrap } from './text';
import { fail, ok, type Parsed } from '../parsed';
import { grouped, plural, quoted } from '../words';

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
const COMMA = /[,，、]/;

/** Whether a text only says what a column holds, as “Name” and “Last name, first name” do. */
function isHeader(text: string, noun: string): boolean {
  const subject = new RegExp(`^((sur|first|last)?name|student|pupil|player|class|${noun})s?$`);
  const filler = /^(first|last|full|given|family|list|of|no|id|s)$/;
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const subjects = words.filter((word) => !filler.test(word));
  return subjects.length > 0 && subjects.every((word) => subject.test(word));
}

const splitAt = (text: string, separator: RegExp): string[] =>
  text
    .split(separator)
    .map((item) => item.trim().replace(/[,;]$/, ''))
    .filter(Boolean);

/** One comma may part a surname from a first name. A line with more of them is a list itself. */
function splitCommas(items: string[], noun: string): [items: string[], notice?: string] {
  const partsOf = (item: string): string[] =>
    unwrap(item) === item ? splitAt(item, COMMA) : [item];
  const crowded = items.find((item) => partsOf(item).length > 2);
  if (crowded) {
    const count = plural(partsOf(crowded).length, noun);
    return [
      items.flatMap(partsOf),
      `Every comma starts a new ${noun}: ${quoted(crowded)} is ${count}.`,
    ];
  }
  const pair = items.find((item) => partsOf(item).length === 2);
  return [
    items,
    pair && `${quoted(pair)} is read as one ${noun}. If it is two, give each its own line.`,
  ];
}

/** Takes a class list. Its strongest separator splits it, so “Lee, Ana” can be one name. */
export function parseNames(typed: string, noun = 'name'): Parsed<string[]> {
  if (typed.length > FIELD_LIMIT) return tooLong(FIELD_LIMIT);
  const whole = tidy(typed);
  const opening = /^[^:\n]*[:\n]/.exec(whole)?.[0] ?? '';
  const header = isHeader(opening, noun) ? opening : '';
  const text = whole.slice(header.length).trim();

  const entries = splitAt(
    text,
    [/\n/, /\t/, /[;；]/].find((mark) => mark.test(header.endsWith(':') ? text : whole)) ?? COMMA,
  );
  const marked = entries.every((item) => LIST_MARKER.test(item));
  const [items, commaNotice] = splitCommas(
    entries.map((item) => (marked ? item.replace(LIST_MARKER, '') : item)),
    noun,
  );
  const names = checkNames(items.map(unwrap), noun);
  const notice = [header && `${quoted(header.trim())} is left out, as a heading.`, commaNotice]
    .filter(Boolean)
    .join(' ');
  return names.ok && notice ? { ...names, notice } : names;
}
