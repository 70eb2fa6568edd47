import { tidy, toAscii } from '../../../input/text';
import type { CountSetup } from '../run';

/** A number in an output, or a name that stands for one, with what is printed around it. */
export interface Token {
  /** For a name, the first seat with that name. For “undefined” and the like, NaN. */
  value: number;
  named: boolean;
  index: number;
  line: number;
  /** How many tokens come before it on its line. */
  rank: number;
  /** The nearest word on each side, or else the nearest mark, up to the next token or line end. */
  before: string;
  after: string;
}

export const isWord = (label: string): boolean => /[\p{L}…]/u.test(label);

/** What languages print for a seat that is not there. */
const NOTHING = 'undefined|NaN|None|null|nil';

// oxlint-disable-next-line no-control-regex -- A terminal's color codes start with Escape.
const COLOR_CODE = /\u001B\[[\d;]*m/g;

const normalize = (text: string): string => toAscii(tidy(text.replace(COLOR_CODE, '')));

function tokenPattern(names: string[], thousands: boolean): RegExp {
  const isNumber = (name: string): boolean => /^\d+$/.test(name);
  const escaped = (name: string): string => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  // Longer names go first, as one may contain another. A number among words is a name only where it
  // opens a sentence, since it may be the count anywhere else.
  const words = (names.every(isNumber) ? [] : names)
    .toSorted((a, b) => b.length - a.length)
    .map((name) => (isNumber(name) ? `^${name}(?= \\p{L})` : escaped(name)));
  const name = `(?<![\\p{L}\\d])(${[...words, NOTHING].join('|')})(?![\\p{L}\\d])`;
  // A hyphen after a word or a number joins them; anywhere else it is a minus sign.
  const sign = '(?:(?<![\\p{L}\\d-])-)?';
  const digits = thousands ? '\\d+(?:,\\d{3}(?!\\d))*' : '\\d+';
  return new RegExp(`${name}|(${sign}${digits}(?:\\.\\d+)*(?:e[+-]\\d+)?)(?:st|nd|rd|th)?`, 'giu');
}

/** The labels that a stretch of text gives to the tokens on its left and on its right. */
function labelsOf(gap: string): [string, string] {
  const text = gap.toLowerCase().replaceAll('...', '…');
  const parts = text.match(/\p{L}+|…/gu) ?? text.match(/\S/gu) ?? [''];
  return [parts[0], parts[parts.length - 1]];
}

export function tokenize(lines: string[], setup: CountSetup, most = Infinity): Token[] {
  const names = setup.names.map(normalize);
  const seats = new Map<string, number>();
  for (const spellings of [names.map((name) => name.toLowerCase()), names]) {
    for (const name of spellings) seats.set(name, spellings.indexOf(name) + 1);
  }
  const pattern = tokenPattern(
    names,
    lines.some((line) => /\b1,000\b/.test(line)),
  );

  // An output repeats a few gaps many times, so each is worked out and stored once.
  const known = new Map<string, [string, string]>();
  function labels(gap: string): [string, string] {
    const found = known.get(gap) ?? labelsOf(gap);
    if (known.size < 10_000) known.set(gap, found);
    return found;
  }

  const tokens: Token[] = [];
  for (const [line, printed] of lines.entries()) {
    const text = normalize(printed);
    let [end, rank] = [0, 0];
    for (const { 0: whole, 1: name, 2: digits, index } of text.matchAll(pattern)) {
      if (tokens.length === most) return tokens;
      const value = name
        ? (seats.get(name) ?? seats.get(name.toLowerCase()) ?? NaN)
        : Number(digits.replaceAll(',', ''));
      if (!name && !Number.isInteger(value)) continue;
      const [after, before] = labels(text.slice(end, index));
      if (rank > 0) tokens[tokens.length - 1].after = after;
      tokens.push({
        value,
        named: Boolean(name) && value > 0,
        index: tokens.length,
        line,
        rank: rank++,
        before,
        after: '',
      });
      end = index + whole.length;
    }
    if (rank > 0) tokens[tokens.length - 1].after = labels(text.slice(end))[0];
  }
  return tokens;
}
