import { outputLines, SPARE_CHARACTERS, truncateOutput } from '../../../input/output';
import { isolated, t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import { quoted, sentences } from '../../../words';
import type { CountRun, CountSetup } from '../run';
import { answersAfter, readAnswer } from './answer';
import { readGroups } from './groups';
import { readLists } from './lists';
import { readPairs } from './pairs';
import {
  LINK_STRENGTH,
  type ReaderInput,
  countRightSeats,
  lacksNextNumber,
  isConvincing,
  repeatsCount,
  isSeat,
  countLooselyRightSeats,
  type Reading,
} from './reading';
import { tokenize } from './tokens';

/** What a learner's program printed: every speaker, or only the last one. */
export type Output =
  ({ kind: 'turns' } & AcceptedReading) | { kind: 'final'; seat: number; named: boolean };

export interface AcceptedReading extends Reading {
  /** Set if the output was too long to read to its end. */
  cut?: boolean;
  /** A wrong seat that a right game gives as its answer. */
  wrongAnswer?: number;
}

// Both leave room for debug prints, and bound the memory that a count without end can take.
export const mostCharacters = ({ to }: CountSetup): number =>
  SPARE_CHARACTERS + Math.min(1_000 * to, 60_000_000);
const mostTokens = ({ to }: CountSetup): number => 50_000 + Math.min(100 * to, 4_000_000);

/** Players may be named “7” or “12”, so printed seats are also tried as names. */
function asNames({ setup }: CountRun, reading: Reading): Reading[] {
  if (reading.named || !setup.names.includes(String(reading.seats[0]))) return [];
  const seats = new Map(setup.names.map((name) => [Number(name), setup.names.indexOf(name) + 1]));
  return [{ ...reading, named: true, seats: reading.seats.map((name) => seats.get(name) ?? NaN) }];
}

/** Whether a reading looks like a game, and is either a whole one or most of the output. */
function isCredible({ tokens, run }: ReaderInput, reading: Reading): boolean {
  const { players, to } = run.setup;
  const { stop, linkStrength, seats } = reading;
  if (
    stop?.reason === 'stuck' &&
    linkStrength > LINK_STRENGTH.lines &&
    countRightSeats(run, reading) === seats.length
  )
    return true;
  if (!isConvincing(run, reading)) return false;
  // A list of the players goes 1, 2, 3 as seats do, and so does a count without seats.
  const echo = repeatsCount(run, reading);
  if (echo && reading.first === undefined && seats.includes(players + 1)) return false;
  const unread = tokens.length - 1 - reading.end;
  return reading.turnCount >= to - 1 || unread <= (echo ? 0 : reading.turnCount);
}

/** Above 0 if the one reading is more convincing than the other. The first difference decides. */
function compare(run: CountRun, one: Reading, other: Reading): number {
  const most = Math.max(one.turnCount, other.turnCount);
  const criteria: ((reading: Reading) => number | boolean)[] = [
    ({ turnCount }) => turnCount >= 0.4 * most,
    // Gaps can make true seats look like a remainder, so the layout then decides first.
    ({ linkStrength }) => (one.later && other.later ? linkStrength : 0),
    (reading) => !repeatsCount(run, reading),
    // A heading or a closing line can pass for a turn, so a turn more or less proves nothing.
    // A count with gaps is short of turns for a reason.
    ({ turnCount, later }) => turnCount >= (later ? 0.5 : 0.8) * most,
    ({ turnCount, later }) => turnCount >= (later ? 0.5 * run.setup.to : run.setup.to - 1),
    ({ linkStrength }) => linkStrength,
    ({ turnCount }) => turnCount >= run.setup.to - 1,
    // Of two counts, one is the program's index.
    ({ first }) => first === 1,
    ({ first }) => first === 0,
    (reading) => Math.max(countRightSeats(run, reading), countLooselyRightSeats(run, reading)),
    (reading) => countRightSeats(run, reading),
    ({ first, seats }) => first === undefined && seats.length === run.setup.to,
    ({ seats }) => seats.length,
  ];
  return criteria.reduce(
    (lead, criterion) => lead || Number(criterion(one)) - Number(criterion(other)),
    0,
  );
}

function bestReading(input: ReaderInput): Reading | undefined {
  const { run } = input;
  let best: Reading | undefined;
  for (const reader of [readPairs, readGroups, readLists]) {
    for (const found of reader(input)) {
      for (const reading of found ? [found, ...asNames(run, found)] : []) {
        if (isCredible(input, reading) && (!best || compare(run, reading, best) > 0))
          best = reading;
      }
    }
    // The later readers link seats to numbers more weakly, so they cannot beat a whole game.
    if (best && best.turnCount >= run.setup.to && !repeatsCount(run, best)) break;
  }
  return best;
}

/** Where a count ends early, the line that suggests that it goes on in a form that was not read. */
function unreadLine(
  { tokens, run }: ReaderInput,
  reading: Reading,
  lines: string[],
): number | undefined {
  const { first, seats, end } = reading;
  if (seats.length >= run.setup.to) return undefined;
  if (first !== undefined) {
    const next = first + seats.length;
    if (next > run.setup.to) return undefined;
    return tokens.find(({ value, index }) => index > end && value === next)?.line;
  }
  // Some languages cut a long list short with dots. A number or two may just be the answer.
  const cut = lines.findIndex((line, index) => index >= tokens[end].line && /\.\.\.|…/.test(line));
  return cut < 0 ? tokens[end + 3]?.line : cut;
}

/** A right game may still end on a wrong answer. */
function withAnswer(
  input: ReaderInput,
  reading: Reading,
  lines: string[],
): Parsed<AcceptedReading> {
  const { setup, speakers } = input.run;
  if (countRightSeats(input.run, reading) < setup.to || reading.seats.length > setup.to)
    return ok(reading);
  const other = answersAfter(input, reading.end, lines).find(
    ({ seat }) => !isSeat(setup, seat.named, seat.value, speakers[setup.to - 1]),
  );
  return !other || other.sure
    ? ok({ ...reading, wrongAnswer: other?.seat.value })
    : fail(
        t('The turns are right, but {text} may be a wrong answer.', {
          text: quoted(lines[other.seat.line].trim()),
        }),
      );
}

/** The reading, if it is sure enough for a verdict, or else a message that says what is unclear. */
function acceptIfSure(
  input: ReaderInput,
  reading: Reading,
  lines: string[],
): Parsed<AcceptedReading> {
  const { run } = input;
  const { stop, seats, first = 1 } = reading;
  // If the count and the seats both start at 2, the first turn may only have gone unread.
  if (first === 2 && seats[0] === 2) return fail(t('It is not clear who says 1.'));
  // A count with gaps that is also wrong at once may be paired with the wrong column.
  if (reading.later && (first !== 1 || countRightSeats(run, reading) < Math.min(2, seats.length)))
    return fail(t('It is not clear how the count starts.'));
  if (stop?.reason === 'left-out') return ok(reading);
  const line = stop?.line ?? unreadLine(input, reading, lines);
  if (line === undefined) return stop ? ok(reading) : withAnswer(input, reading, lines);
  // A doubt does not matter if the game has gone wrong before it.
  if (first !== 1 || countRightSeats(run, reading) < Math.min(seats.length, run.setup.to)) {
    return ok({ ...reading, stop: { reason: 'no-seat', line } });
  }
  const [number, text] = [seats.length + 1, quoted(lines[line].trim())];
  return fail(
    stop?.reason === 'two-seats'
      ? t('{number} is given to a second player, at {text}.', { number, text })
      : t('It is not clear who says {number}, at {text}.', { number, text }),
  );
}

/** Refuses an output, and says what to print. The example is English, as the app's own program is. */
const refuse = ({ to, names }: CountSetup, reason: string, hint?: string): Parsed<never> =>
  fail(
    sentences(
      reason,
      t('Print a line for each number up to {to, number}, such as “{example}”.', {
        to,
        example: isolated(`${isolated(names[0] ?? 'Player 1')} says 1`, true),
      }),
      hint,
    ),
  );

/**
 * Reads an output in any layout. The count is the run of numbers that goes up by one, and a seat is
 * what is printed with each. Every reader proposes readings, and the most convincing wins.
 */
export function readOutput(run: CountRun, text: string, isStart = false): Parsed<Output> {
  const { setup } = run;
  const start = truncateOutput(text, mostCharacters(setup));
  const lines = outputLines(start);
  if (!lines.ok) return lines;
  const input = { run, tokens: tokenize(lines.value, setup, mostTokens(setup)) };
  const cut = isStart || start.length < text.length || input.tokens.length === mostTokens(setup);

  // Where most of a count is printed, a reading of a small part of it is some other column.
  const counted = new Set(
    input.tokens.map(({ value }) => (value >= 1 && value <= setup.to ? value : 1)),
  ).size;
  const hasCount = counted > Math.max(8, setup.to / 2);
  const best = bestReading(input);
  const reading = best && (!hasCount || best.turnCount >= 0.8 * counted) ? best : undefined;
  // An output that was cut off can be shown to be wrong, but never to be right.
  const goesWrong =
    reading &&
    (reading.seats.length > setup.to ||
      countRightSeats(run, reading) < reading.seats.length ||
      lacksNextNumber(reading));
  if (cut && !goesWrong)
    return refuse(setup, t('This is too long to check. Does the program ever stop?'));
  if (reading) {
    const settled = acceptIfSure(input, reading, lines.value);
    return settled.ok ? ok({ kind: 'turns', ...settled.value, cut }) : refuse(setup, settled.error);
  }
  const answer = !hasCount && readAnswer(input);
  if (answer) return ok({ kind: 'final', seat: answer.value, named: answer.named });
  // A few wrong turns could be read in many ways.
  if (input.tokens.length < 10 && input.tokens.some(({ value }) => value === 2))
    return refuse(setup, t('This is too short to be read as a count.'));
  return refuse(
    setup,
    t('This could not be read as a count with its players.'),
    t('Names can be read only if they are in the set-up.'),
  );
}
