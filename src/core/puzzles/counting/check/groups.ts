import { LINK_STRENGTH, type ReaderInput, type Reading } from './reading';
import { isWord, type Token } from './tokens';

/** A seat and the numbers that it says. */
interface Group {
  seat: Pick<Token, 'value' | 'named'>;
  members: Token[];
}

/** Cuts the tokens into runs, each of which starts at a token that passes the test. */
function cutAt(tokens: Token[], starts: (token: Token) => boolean): Token[][] {
  const runs: Token[][] = [];
  for (const token of tokens) {
    if (starts(token)) runs.push([]);
    runs.at(-1)?.push(token);
  }
  return runs;
}

/** A list ends where a line opens with other words, as a closing remark does. */
function listed(members: Token[]): Token[] {
  const end = members.findIndex(
    ({ rank, before }, index) =>
      index > 0 && rank === 0 && isWord(before) && before !== members[index - 1].before,
  );
  return members.slice(0, end < 0 ? undefined : end).filter(({ value }) => !Number.isNaN(value));
}

/** Joins the groups into one count, if their numbers are consecutive and each has one seat. */
function merge({ tokens, run }: ReaderInput, groups: Group[], start: number): Reading | undefined {
  const seatOf = new Map<number, number>();
  let end = start;
  for (const { seat, members } of groups) {
    let last = -Infinity;
    for (const { value, before, index } of members) {
      // A remark may repeat the seat.
      if (value <= last && value === seat.value && isWord(before)) continue;
      if (value <= last) return undefined;
      [last, end] = [value, index];
      if ((seatOf.get(value) ?? seat.value) !== seat.value) return undefined;
      seatOf.set(value, seat.value);
    }
  }
  const first = [0, 1, 2].find((number) => seatOf.has(number));
  if (first === undefined) return undefined;
  const seats: number[] = [];
  for (let seat; (seat = seatOf.get(first + seats.length)) !== undefined;) seats.push(seat);
  const next = first + seats.length;
  const goesOn =
    next <= run.setup.to && tokens.some(({ value, index }) => index > start && value === next);
  const hasGap = seats.length < seatOf.size;
  if (hasGap ? next > run.setup.to : goesOn && seats.length < run.setup.to) return undefined;
  const reading = {
    first,
    seats,
    named: groups[0].seat.named,
    turnCount: seatOf.size,
    linkStrength: LINK_STRENGTH.group,
    end,
  };
  if (!hasGap) return reading;
  const later = [...seatOf]
    .filter(([number]) => number > next)
    .map(([number, seat]) => ({ number, seat }));
  return { ...reading, later, stop: { reason: 'no-seat', line: tokens[end].line } };
}

/** Arguments for `slice`: a seat's numbers may have their total before or after them. */
const TRIMS = [[0], [1], [0, -1]];

/** Reads outputs with one list for each seat, such as “Player 1: 1, 11, 13”. */
export function* readGroups(input: ReaderInput): Generator<Reading | undefined> {
  const { tokens, run } = input;
  // Seat 1, or 0, comes early, and shows how seats are marked.
  const marks = new Map<string, (token: Token) => boolean>([['name', ({ named }) => named]]);
  for (const { value, before, after } of tokens.slice(0, 20)) {
    if (value > 1) continue;
    marks.set(`before ${before}`, (token) => token.before === before);
    marks.set(`after ${after}`, (token) => token.after === after);
  }
  marks.set('line', ({ rank }) => rank === 0);

  for (const isHead of marks.values()) {
    const start = tokens.findIndex((token) => (token.value <= 1 || token.named) && isHead(token));
    if (start < 0) continue;
    const runs = cutAt(tokens.slice(start), isHead);
    for (const trim of TRIMS) {
      const groups = runs.map(([seat, ...rest]) => ({
        seat,
        members: listed(rest).slice(...trim),
      }));
      yield merge(input, groups, start);
    }
  }

  // In a list of lists no seat is printed, so the first list is seat 1.
  for (const opens of [({ before }: Token) => before === '[', ({ rank }: Token) => rank === 0]) {
    const lists = cutAt(tokens, opens);
    if (lists.length !== run.setup.players) continue;
    const groups = lists.map((members, index) => ({
      seat: { value: index + 1, named: false },
      members: listed(members),
    }));
    yield merge(input, groups, 0);
  }
}
