import { FILE_LIMIT, tidy, toAscii, tooLong } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import { quoted } from '../words';
import type { CountSetup } from './run';

/** What a learner's program printed: every speaker, or only the last one. */
export type Output = { kind: 'list'; seats: number[] } | { kind: 'final'; seat: number };

// A hyphen after a word or a number joins them; anywhere else it is a minus sign.
const NUMBER = /(?:(?<![\p{L}\d-])-)?\d+/gu;

interface Line {
  text: string;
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
    text,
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

const countsUp = (column: number[]): boolean => column.every((value, index) => value === index + 1);

const list = (seats: number[]): Parsed<Output> => ok({ kind: 'list', seats });

/** Of two columns, one is the count and the other is the seats. */
function fromPairs(pairs: number[][], others: Line[]): Parsed<Output> {
  // A program often repeats its last line as the answer.
  const turns = String(pairs.at(-1)) === String(pairs.at(-2)) ? pairs.slice(0, -1) : pairs;
  const [left, right] = [0, 1].map((index) => turns.map((pair) => pair[index]));
  const [count, seats] = countingScore(left) > countingScore(right) ? [left, right] : [right, left];

  // Reading on past a gap would blame every later number.
  const gap = count.findIndex((value, index) => value > count[index - 1] + 1);
  if (gap < 0) return list(seats);
  const missing = count[gap - 1] + 1;
  const line = others.find(({ numbers }) => numbers.includes(missing));
  return fail(
    `No seat is given for the number ${missing}${line ? `, in ${quoted(line.text.trim())}` : ''}.`,
  );
}

/** A plain list, unless every other number is the count, as in a printed map. */
function fromList(numbers: number[]): number[] {
  const [even, odd] = [0, 1].map((side) => numbers.filter((_, index) => index % 2 === side));
  if (even.length !== odd.length || even.length < 3) return numbers;
  return countsUp(even) ? odd : countsUp(odd) ? even : numbers;
}

/** The lines in groups of one shape, the commonest first. */
function byShape(lines: Line[]): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) {
    const group = groups.get(line.shape) ?? [];
    group.push(line);
    groups.set(line.shape, group);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

const numbersIn = (lines: Line[]): number[] => lines.flatMap(({ numbers }) => numbers);

function fromLines(lines: Line[], players: number): Parsed<Output> {
  const [turns, ...others] = byShape(lines);
  const listLines = lines.filter(
    ({ numbers, shape }) => numbers.length > 3 || !/\p{L}/u.test(shape),
  );
  const hasList = listLines.some(({ numbers }) => numbers.length > 3);
  if (hasList && (turns.length === 1 || listLines.includes(turns[0])))
    return list(fromList(numbersIn(listLines)));

  const all = numbersIn(lines);
  if (others.length > 0 && all.length > players && countsUp(all)) {
    return fail(
      'These lines have the count but no seats. Print seat numbers, or put the players’ names in the set-up.',
    );
  }
  if (turns.length === 1) return list(fromList(all));
  if (turns[0].numbers.length > 1)
    return fromPairs(
      turns.map(({ numbers }) => numbers),
      others.flat(),
    );

  // A turn can take two lines, as in indented JSON.
  const [column, partner] = [numbersIn(turns), numbersIn(others[0] ?? [])];
  return partner.length === column.length
    ? fromPairs(
        column.map((value, index) => [value, partner[index]]),
        [],
      )
    : list(column);
}

export function parseOutput(typed: string, { names, players, to }: CountSetup): Parsed<Output> {
  if (typed.length > FILE_LIMIT) return tooLong(FILE_LIMIT);
  const lines = namesToSeats(toAscii(tidy(typed)), names)
    .replace(/(?<=\d)\.0+\b/g, '') // Whole numbers printed as floats.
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

  return fromLines(lines, players);
}
