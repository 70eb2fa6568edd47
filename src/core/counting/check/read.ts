import { outputLines } from '../../input/output';
import { fail, ok, type Parsed } from '../../parsed';
import { grouped, quoted } from '../../words';
import { type CountRun, playerTitle } from '../run';
import { readAnswer } from './answer';
import { readGroups } from './groups';
import { readLists } from './lists';
import { readPairs } from './pairs';
import { type Evidence, fitOf, isConvincing, isEcho, looseFitOf, type Reading } from './reading';
import { tokenize } from './tokens';

/** What a learner's program printed: every speaker, or only the last one. */
export type Output =
  ({ kind: 'turns' } & Reading) | { kind: 'final'; seat: number; named: boolean };

/** Names that are numbers look like seats, so such a reading is also tried as names. */
function asNames({ setup }: CountRun, reading: Reading): Reading[] {
  if (reading.named || !setup.names.includes(String(reading.seats[0]))) return [];
  const seats = new Map(setup.names.map((name) => [Number(name), setup.names.indexOf(name) + 1]));
  return [{ ...reading, named: true, seats: reading.seats.map((name) => seats.get(name) ?? NaN) }];
}

/** Whether a reading looks like a game, and is either a whole one or most of the output. */
function isCredible({ tokens, run }: Evidence, reading: Reading): boolean {
  const { players, to } = run.setup;
  if (!isConvincing(run, reading)) return false;
  // A roster of the players counts up as seats do, and so does a count that has no seats.
  const echo = isEcho(run, reading);
  if (echo && reading.first === undefined && reading.seats.includes(players + 1)) return false;
  const unread = tokens.length - 1 - reading.end;
  return reading.weight >= to - 1 || unread <= (echo ? 0 : reading.weight);
}

/** Above 0 if the one reading is more convincing than the other. The first difference decides. */
function compare(run: CountRun, one: Reading, other: Reading): number {
  const most = Math.max(one.weight, other.weight);
  const merits: ((reading: Reading) => number | boolean)[] = [
    ({ weight }) => weight >= 0.4 * most,
    (reading) => !isEcho(run, reading),
    // A heading or a closing line can pass for a turn, so a turn more or less proves nothing.
    ({ weight }) => weight >= 0.8 * most,
    ({ weight }) => weight >= run.setup.to - 1,
    ({ bond }) => bond,
    // Of two counts, one is the program's index.
    ({ first }) => first === 1,
    ({ first }) => first === 0,
    (reading) => Math.max(fitOf(run, reading), looseFitOf(run, reading)),
    (reading) => fitOf(run, reading),
    ({ first, seats }) => first === undefined && seats.length === run.setup.to,
    ({ seats }) => seats.length,
  ];
  return merits.reduce((lead, merit) => lead || Number(merit(one)) - Number(merit(other)), 0);
}

function bestReading(evidence: Evidence): Reading | undefined {
  const { run } = evidence;
  let best: Reading | undefined;
  for (const reader of [readPairs, readGroups, readLists]) {
    for (const found of reader(evidence)) {
      for (const reading of found ? [found, ...asNames(run, found)] : []) {
        if (isCredible(evidence, reading) && (!best || compare(run, reading, best) > 0))
          best = reading;
      }
    }
    // The later readers have weaker bonds, so they cannot beat a whole game.
    if (best && best.weight >= run.setup.to && !isEcho(run, best)) break;
  }
  return best;
}

/** A count that ends short may only have outrun the reader. This is the line that suggests so. */
function sequelOf(
  { tokens, run }: Evidence,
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

/** A reading that can bear a verdict, or else what is in doubt. */
function settle(evidence: Evidence, reading: Reading, lines: string[]): Parsed<Reading> {
  const { run } = evidence;
  const { stop, seats, first = 1 } = reading;
  // If the count and the seats both start at 2, the first turn may only have gone unread.
  if (first === 2 && seats[0] === 2) return fail('it is not clear who says 1');
  if (stop?.reason === 'left-out') return ok(reading);
  const line = stop?.line ?? sequelOf(evidence, reading, lines);
  if (line === undefined) return ok(reading);
  // A doubt does not matter if the game has gone wrong before it.
  if (first !== 1 || fitOf(run, reading) < Math.min(seats.length, run.setup.to)) {
    return ok({ ...reading, stop: { reason: 'no-seat', line } });
  }
  const number = seats.length + 1;
  const doubt =
    stop?.reason === 'two-seats'
      ? `${number} is given to a second seat`
      : `it is not clear who says ${number}`;
  return fail(`${doubt}, at ${quoted(lines[line].trim())}`);
}

/**
 * Reads an output by evidence. The count is the run of numbers that goes up by one, and the seat is
 * what goes with it. Of all the ways to find the two, the most convincing is taken, if any is.
 */
export function readOutput(run: CountRun, text: string): Parsed<Output> {
  const lines = outputLines(text);
  if (!lines.ok) return lines;
  const evidence = { run, tokens: tokenize(lines.value, run.setup) };
  const advice = `Print a line for each number up to ${grouped(run.setup.to)}, such as “${playerTitle(run.setup, 1)} says 1”.`;

  const reading = bestReading(evidence);
  if (reading) {
    const settled = settle(evidence, reading, lines.value);
    return settled.ok
      ? ok({ kind: 'turns', ...settled.value })
      : fail(`This could not all be read: ${settled.error}. ${advice}`);
  }
  const answer = readAnswer(evidence);
  if (answer) return ok({ kind: 'final', seat: answer.value, named: answer.named });
  return fail(
    `This could not be read as a count with its seats. ${advice} A name counts as a seat once it is in the set-up.`,
  );
}
