import { mod } from '../../../math';
import type { CountRun, CountSetup } from '../run';
import type { Token } from './tokens';

/** One way to read an output: who says each number, as far as it is beyond doubt. */
export interface Reading {
  /** The count's first number, if the count is printed. */
  first?: number;
  seats: number[];
  /** Whether the seats were printed as names. */
  named: boolean;
  /** How many turns were read, including those after a `stop`. */
  turnCount: number;
  /** How surely the layout links a seat to its number: a value of `LINK_STRENGTH`. */
  linkStrength: number;
  /** The index of its last token. */
  end: number;
  stop?: Stop;
  /** The turns that follow a gap in the count. They only help to choose among readings. */
  later?: { number: number; seat: number }[];
}

/** A seat goes with its number on one line, on nearby lines, in its own list, or by order alone. */
export const LINK_STRENGTH = { line: 4, lines: 3, group: 2, order: 1 };

/** Why a reading breaks off before the output does. A doubt comes with the line that raised it. */
export type Stop =
  | { reason: 'another-game' | 'left-out' | 'stuck'; line?: undefined }
  | { reason: 'no-seat' | 'two-seats'; line: number };

/** Whether the number after a reading's last is known not to be said. */
export const lacksNextNumber = ({ stop }: Reading): boolean =>
  stop?.reason === 'left-out' || stop?.reason === 'stuck';

/** What the readers work from. */
export interface ReaderInput {
  tokens: Token[];
  run: CountRun;
}

/** Whether a printed seat is a given one. Players may share a name. */
export function isSeat(
  { names }: CountSetup,
  named: boolean,
  printed: number,
  seat: number,
): boolean {
  return printed === seat || (named && printed > 0 && names[printed - 1] === names[seat - 1]);
}

/** How many seats, from the first, are those of the right game. */
export function countRightSeats(
  { setup, speakers }: CountRun,
  { seats, named }: Reading,
  shift = 0,
): number {
  const length = Math.min(seats.length, setup.to);
  let fit = 0;
  while (fit < length && isSeat(setup, named, seats[fit] + shift, speakers[fit])) fit++;
  return fit;
}

/** Like `countRightSeats`, but a seat may be unwrapped (11 for 1 of 10 players) or count from 0. */
export function countLooselyRightSeats({ setup, speakers }: CountRun, { seats }: Reading): number {
  const shift = Number(seats[0] === 0);
  const misfit = speakers.findIndex(
    (seat, index) => (seats[index] + shift - seat) % setup.players !== 0,
  );
  return misfit < 0 ? setup.to : misfit;
}

/** Whether a turn can pass between two seats, in either direction and with or without a skip. */
export const isStep = (players: number, from: number, to: number): boolean =>
  Math.abs(to - from) <= players + 2 &&
  [1, 2, -1, -2].some((stride) => mod(from + stride - to, players) === 0);

/** Whether the seats start as a game's do, right or wrong, unlike a column of directions. */
export function isConvincing(run: CountRun, reading: Reading): boolean {
  const { players, to } = run.setup;
  if (countRightSeats(run, reading) >= Math.min(3, to)) return true;
  const opening = reading.seats.slice(0, 5);
  // After an early gap, two seats are enough if half of the count was read.
  const needed = reading.stop && reading.turnCount >= to / 2 ? 2 : 5;
  return (
    opening.length >= Math.min(needed, to) &&
    [0, 1, 2].includes(opening[0]) &&
    (to === 1 || new Set(opening).size > 1) &&
    opening.every((seat, index) => index === 0 || isStep(players, opening[index - 1], seat))
  );
}

/** Whether the seats only repeat the count, or a remainder of it, as a debugging column does. */
export function repeatsCount(run: CountRun, reading: Reading): boolean {
  const { seats, first = 1, later = [] } = reading;
  // A column of `number % divisor` first differs from the count by exactly the divisor.
  const wrap = seats.findIndex((seat, index) => seat !== first + index);
  const turn =
    wrap < 0
      ? later.find(({ number, seat }) => seat !== number)
      : { number: first + wrap, seat: seats[wrap] };
  const divisor = turn ? turn.number - turn.seat : NaN;
  const echoes = [
    (number: number) => number - first + seats[0],
    (number: number) => number % divisor,
  ].some(
    (echo) =>
      seats.every((seat, index) => seat === echo(first + index)) &&
      later.every(({ number, seat }) => seat === echo(number)),
  );
  return echoes && countRightSeats(run, reading) < run.setup.to;
}
