import { FILE_LIMIT, tidy, toAscii, tooLong } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import type { CountSetup } from './run';

/** What a learner's program printed: every speaker, or only the last one. */
export type Output = { kind: 'list'; seats: number[] } | { kind: 'final'; seat: number };

// A hyphen after a word or a number joins them; anywhere else it is a minus sign.
const NUMBER = /(?:(?<![\p{L}\d-])-)?\d+/gu;

interface Line {
  numbers: number[];
  /** Its wording up to the second number, which the lines that report a turn all share. */
  shape: string;
}

function readLine(text: string): Line {
  const numbers = (text.match(NUMBER) ?? []).map(Number);
  const words = text
    .replace(/(?<=\d)(st|nd|rd|th)\b/g, '')
    .split(NUMBER, Math.min(2, numbers.length));
  return {
    numbers,
    shape: words.map((word) => word.replace(/\P{L}/gu, '').toLowerCase()).join('#'),
  };
}

/** Writes each player's name as their seat. Longer names go first, as one may contain another. */
function namesToSeats(text: string, names: readonly string[]): string {
  const spellings = names.filter((name) => /\p{L}/u.test(name)).map(toAscii);
  if (spellings.length === 0) return text;
  const choices = spellings
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const seats = new Map(names.map((name, index) => [toAscii(name), index + 1]));
  const pattern = new RegExp(`(?<!\\p{L})(?:${choices.join('|')})(?!\\p{L})`, 'gu');
  return text.replace(pattern, (name) => ` ${seats.get(name)} `);
}

/** How well a column counts up by ones. Starting at 1 settles a tie with seats counted from 0. */
const countingScore = (column: number[]): number =>
  column.filter((value, index) => value === column[index - 1] + 1).length +
  (column[0] === 1 ? 0.5 : 0);

/** Of two columns, one is the count and the other is the seats. */
function seatColumn(pairs: number[][]): number[] {
  // A program often repeats its last line as the answer.
  const turns = String(pairs.at(-1)) === String(pairs.at(-2)) ? pairs.slice(0, -1) : pairs;
  const [left, right] = [0, 1].map((index) => turns.map((pair) => pair[index]));
  return countingScore(left) > countingScore(right) ? right : left;
}

/** A plain list, unless every other number is the count, as in a printed map. */
function fromList(numbers: number[]): number[] {
  const [even, odd] = [0, 1].map((side) => numbers.filter((_, index) => index % 2 === side));
  const counts = (column: number[]): boolean => column.every((value, index) => value === index + 1);
  if (even.length !== odd.length || even.length < 3) return numbers;
  return counts(even) ? odd : counts(odd) ? even : numbers;
}

function commonestShape(lines: Line[]): Line[] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const group = groups.get(line.shape) ?? [];
    group.push(line);
    groups.set(line.shape, group);
  }
  return [...groups.values()].reduce((best, group) => (group.length > best.length ? group : best));
}

export function parseOutput(typed: string, { names, to }: CountSetup): Parsed<Output> {
  if (typed.length > FILE_LIMIT) return tooLong(FILE_LIMIT);
  const lines = namesToSeats(toAscii(tidy(typed)), names)
    .split('\n')
    .map(readLine)
    .filter(({ numbers }) => numbers.length > 0);
  if (lines.length === 0) {
    return fail(
      'There are no seat numbers here. Paste a list such as 1 2 3, or lines such as “Player 1 says 1”.',
    );
  }

  const [first, second] = lines[0].numbers;
  if (lines.length === 1 && second === undefined) return ok({ kind: 'final', seat: first });
  if (
    lines.length === 1 &&
    lines[0].numbers.length === 2 &&
    lines[0].shape !== '#' &&
    [first, second].includes(to)
  ) {
    return ok({ kind: 'final', seat: first === to ? second : first });
  }

  const turns = commonestShape(lines);
  const listLines = lines.filter(
    ({ numbers, shape }) => numbers.length > 3 || !/\p{L}/u.test(shape),
  );
  const isList =
    listLines.some(({ numbers }) => numbers.length > 3) &&
    (turns.length === 1 || listLines.includes(turns[0]));
  if (isList || turns.length === 1) {
    return ok({
      kind: 'list',
      seats: fromList((isList ? listLines : lines).flatMap(({ numbers }) => numbers)),
    });
  }
  const rows = turns.map(({ numbers }) => numbers);
  return ok({ kind: 'list', seats: rows[0].length === 1 ? rows.flat() : seatColumn(rows) });
}
