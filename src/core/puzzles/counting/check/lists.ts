import { LINK_STRENGTH, type ReaderInput, isSeat, isStep, type Reading } from './reading';
import { isWord, type Token } from './tokens';

/** Gives the items of one list the same label, and other tokens another or none. */
type Label = (token: Token, previous: Token | undefined, current?: string) => string | undefined;

const LABELS: Label[] = [
  ({ before }) => (isWord(before) ? before : undefined),
  ({ before, after }) =>
    before + after === '' || isWord(before + after) ? `${before} ${after}` : undefined,
  ({ line }) => String(line),
  ({ named, value }) => (named || Number.isNaN(value) ? 'name' : undefined),
  // A list goes on, even over lines, until a word or a bracket ends it.
  ({ before, line, rank }, previous, current) =>
    !previous || isWord(before) || /[[({]/.test(before) || /[\])}]/.test(previous.after)
      ? `${line} ${rank}`
      : current,
];

/** The indexes of the tokens under each label. */
function columns(tokens: Token[], label: Label): Iterable<number[]> {
  const found = new Map<string, number[]>();
  let current: string | undefined;
  for (const [index, token] of tokens.entries()) {
    current = label(token, tokens[index - 1], current);
    if (current === undefined) continue;
    const column = found.get(current) ?? [];
    column.push(index);
    found.set(current, column);
  }
  return found.values();
}

/** A list without what a program prints after it: a “None”, its answer again, or any other number. */
function withoutTail({ tokens, run }: ReaderInput, column: number[]): number[] {
  const { setup, speakers } = run;
  const at = (place: number): Token => tokens[column[place]];
  let { length } = column;
  while (length > 0 && Number.isNaN(at(length - 1).value) && at(length - 1).rank === 0) length--;
  const repeats = length > 1 && at(length - 1).value === at(length - 2).value;
  if (repeats && !isSeat(setup, at(0).named, at(length - 1).value, speakers[length - 1])) length--;
  if (
    length > setup.to &&
    at(setup.to).line > at(setup.to - 1).line &&
    !isStep(setup.players, at(setup.to - 1).value, at(setup.to).value)
  )
    length = setup.to;
  return column.slice(0, length);
}

function asList(input: ReaderInput, column: number[]): Reading | undefined {
  const { tokens, run } = input;
  const items = withoutTail(input, column);
  if (items.length === 0) return undefined;
  const end = items[items.length - 1];
  const strays = end - items[0] + 1 - items.length;
  // A list of seats has no numbers to confirm it, so with other tokens mixed in it must be whole.
  const whole = items.length === run.setup.to;
  if (strays > (whole ? items.length / 2 : 0)) return undefined;
  const seats = items.map((index) => tokens[index].value);
  return {
    seats,
    named: tokens[items[0]].named,
    turnCount: Math.min(seats.length, run.setup.to),
    linkStrength: LINK_STRENGTH.order,
    end,
  };
}

/** Reads outputs that print the seats alone, in order. */
export function* readLists(input: ReaderInput): Generator<Reading | undefined> {
  const { tokens, run } = input;
  const { players, to, reverse, skip } = run.setup;
  // A program may first echo its set-up, a line for each value, or print an unused place 0.
  const isEchoedSetup = (index: number): boolean =>
    Number.isNaN(tokens[index].value) ||
    ([players, to, reverse, skip].includes(tokens[index].value) && tokens[index + 1]?.rank === 0);

  for (const label of LABELS) {
    for (const column of columns(tokens, label)) {
      if (column.length < Math.min(3, to)) continue;
      yield asList(input, column);
      const start = column.findIndex((index) => !isEchoedSetup(index));
      if (start > 0) yield asList(input, column.slice(start));
    }
  }
}
