import { range } from '../core/math';
import { type Area, distance, onOval, type Point } from './geometry';

/** Seats of one height, with round ends, whose centers lie on an oval. */
export interface Seating {
  seats: Point;
  seatHeight: number;
  /** Clockwise from the top. */
  widths: readonly number[];
}

const GAP = 3;
const ORIGIN = { x: 0, y: 0 };

/** Each seat's center line: the seat is all that lies within half its height of that line. */
const spinesOf = ({ seats, seatHeight, widths }: Seating, turns: number[]): Area[] =>
  turns.map((turn, slot) => ({
    ...onOval(ORIGIN, seats, turn),
    width: widths[slot] - seatHeight,
    height: 0,
  }));

function areClear(seating: Seating, turns: number[]): boolean {
  const spines = spinesOf(seating, turns);
  return spines.every((spine, slot) =>
    spines.slice(0, slot).every((other) => distance(spine, other) > seating.seatHeight + GAP),
  );
}

/** The share of the way between two seats' centers that they need. Past 1, they overlap. */
function shareNeeded(a: Area, b: Area, reach: number): number {
  const [dx, dy, length] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y), (a.width + b.width) / 2];
  // They meet either side to side or at their round ends.
  if (length * dy > reach * dx) return reach / dy;
  const square = dx ** 2 + dy ** 2;
  return (length * dx + Math.sqrt(square * reach ** 2 - (length * dy) ** 2)) / square;
}

/** Gives each pair of neighbors as much of the oval as it needs, scaled to fill the whole. */
function respaced(seating: Seating, turns: number[]): number[] {
  const spines = spinesOf(seating, turns);
  const needs = turns.map(
    (turn, slot) =>
      ((turns[slot + 1] ?? 1) - turn) *
      shareNeeded(spines[slot], spines[slot + 1] ?? spines[0], seating.seatHeight + GAP),
  );
  let sum = 0;
  return needs.map((need) => (sum += need) - need).map((start) => start / sum);
}

export const evenTurns = (count: number): number[] =>
  range(0, count - 1).map((slot) => slot / count);

/** Each seat's angle in turns: evenly spaced if possible, and undefined if seats must overlap. */
export function spaceOut(seating: Seating, mustBeEven = false): number[] | undefined {
  const even = evenTurns(seating.widths.length);
  if (even.length < 3 || areClear(seating, even)) return even;
  if (mustBeEven) return undefined;
  const turns = range(1, 6).reduce((last) => respaced(seating, last), even);
  return areClear(seating, turns) ? turns : undefined;
}
