import { clamp, mod, range } from '../core/math';
import { grouped } from '../core/words';
import { type Area, distance, onOval, type Point, toward, samplePath } from './geometry';
import { caption, type Face, FINGER, type Mark } from './scene';
import { evenTurns, type Seating, spaceOut } from './spacing';
import { LEGIBLE, shortNames, textWidth } from './text';

/** The layout of a round table, whose seats lie on an oval. */
export interface Ring {
  count: number;
  /** By seat: full names, names as drawn, and widths. All are empty for numbered seats. */
  fullNames: readonly string[];
  names: readonly string[];
  widths: readonly number[];
  center: Point;
  /** The radii of the oval through the seats' centers. */
  seats: Point;
  /** The room outside the seats, where arrows run. */
  margin: number;
  /** How many places are drawn. If there are more seats, one place shows “+30” for the rest. */
  slots: number;
  /** Each place's angle, as a fraction of a turn clockwise from the top. */
  turns: readonly number[];
  /** Of the widest seat. */
  seatWidth: number;
  seatHeight: number;
}

const MOST_SEATS = 44;

/** A name's font size, as a share of its seat's height. */
const FONT_SHARE = 0.52;

/** The most that a seat's width may be, in heights. A longer name gets a smaller font. */
const WIDEST_SEAT = 4.6;

type Table = Omit<Ring, 'fullNames'>;
type Seats = Omit<Table, 'slots' | 'turns'>;

/** Seats `count` people round a table that fills an area. They have names, or numbers up to `last`. */
export function layOutRing(
  count: number,
  fullNames: readonly string[],
  area: Area,
  em: number,
  last = count,
): Ring {
  const whole = tableFor(count, fullNames, area, em, last);
  const short = shortNames(fullNames);
  const hasRoom = whole.slots === count && FONT_SHARE * whole.seatHeight >= LEGIBLE;
  const isSettled = hasRoom || short.join() === fullNames.join();
  return { ...(isSettled ? whole : tableFor(count, short, area, em, last)), fullNames };
}

function tableFor(
  count: number,
  names: readonly string[],
  area: Area,
  em: number,
  last: number,
): Table {
  const { width, height } = area;
  const span = Math.min(width, height);
  const margin = clamp(span * 0.05, 0.8 * em, 1.25 * em);
  const shapes = names.map((name) => clamp(FONT_SHARE * textWidth(name) + 0.45, 1, WIDEST_SEAT));
  const named = names.length > 0;
  const widest = Math.max(1, ...(named ? shapes : [0.26 * String(last).length + 0.3]));
  const [least, most] = [Math.min(1.2 * em, span / 8), (named ? 2.75 : 4) * em];

  function seating(preferred: number): Seats {
    const seatHeight = clamp(Math.min(preferred, width / 3.6 / widest), least, most);
    const widthOf = (shape: number): number => Math.min(seatHeight * shape, width / 3.6);
    const seatWidth = widthOf(widest);
    const y = height / 2 - margin - seatHeight / 2;
    // A table is nearly round, unless it has many seats or wide ones, or is very low.
    const longest = count > 14 || named ? 2.6 * y : Math.max(1.45 * y, Math.min(2.4 * y, 10 * em));
    const x = Math.min(width / 2 - margin - seatWidth / 2, longest);
    return {
      count,
      names,
      widths: shapes.map(widthOf),
      center: { x: area.x, y: area.y },
      margin,
      seats: { x, y },
      seatWidth,
      seatHeight,
    };
  }
  const alike = (ring: Seats, slots: number): Seating => ({
    ...ring,
    widths: range(1, slots).map(() => ring.seatWidth),
  });

  // Seats shrink so that a whole class fits. Only when that fails does the table show a part.
  const largest = Math.max(span / 7, Math.min(FINGER, span / 5.4));
  const sizes = [
    largest,
    ...[8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 24, 28].map((share) => span / share),
  ];
  for (const ring of count <= MOST_SEATS ? sizes.map(seating) : []) {
    const turns = spaceOut(named ? ring : alike(ring, count));
    if (turns) return { ...ring, slots: count, turns };
  }
  // Seats with names are wide, so they are spaced by width, not evenly, to show more of them.
  const ring = seating(named ? Math.min(span / 10, 1.45 * em) : span / 10);
  for (const slots of [20, 16, 14, 12, 10, 8, 6].filter((some) => some < count)) {
    const turns = spaceOut(alike(ring, slots), !named);
    if (turns) return { ...ring, slots, turns };
  }
  const slots = Math.min(count, 4);
  return { ...ring, slots, turns: evenTurns(slots) };
}

/** A place's angle in turns. Places count from 0 and do not wrap: with 10 seats, place 10 is 1. */
const turnOf = ({ slots, turns }: Ring, place: number): number =>
  Math.floor(place / slots) + turns[mod(place, slots)];

/** The seat width at an angle, eased between two neighbors so that a line clears the wider seat. */
function widthAt(ring: Ring, places: number[], turn: number): number {
  const index = Math.max(
    0,
    places.slice(0, -1).findLastIndex((place) => turnOf(ring, place) <= turn),
  );
  const [before, after] = [places[index], places[index] + 1];
  const share = (turn - turnOf(ring, before)) / (turnOf(ring, after) - turnOf(ring, before));
  const [a, b] = [before, after].map((place) => seatArea(ring, place).width);
  return a > b ? a - (a - b) * share ** 2 : b - (b - a) * (1 - share) ** 2;
}

/** A line outside the seats, from one place to another. A hop all the way round stops short of its own tail. */
export function aroundSeats(ring: Ring, from: number, to: number): Point[] {
  const { center, seats, margin, seatHeight } = ring;
  const places = range(Math.min(from, to), Math.max(from, to));
  const [first, last] = [from, to].map((place) => seatArea(ring, place).width);
  const start = turnOf(ring, from);
  const hop = Math.min(Math.abs(turnOf(ring, to) - start), 0.97);
  const gap = Math.min(0.012, hop / 8);
  return samplePath((share) => {
    const turn = start + Math.sign(to - from) * (gap + (hop - 1.25 * gap) * share);
    const { x, y } = onOval(center, seats, turn);
    const normal = onOval({ x: 0, y: 0 }, { x: seats.y, y: seats.x }, turn);
    const length = Math.hypot(normal.x, normal.y);
    // The line goes round the outer end of each seat, and does not dip toward a narrow seat.
    const width = Math.max(widthAt(ring, places, turn), first + (last - first) * share);
    const end = (Math.tanh((3 * normal.x) / length) * (width - seatHeight)) / 2;
    const out = (seatHeight + margin) / 2 / length;
    return { x: x + end + normal.x * out, y: y + normal.y * out };
  });
}

export const seatArea = (ring: Ring, place: number): Area => ({
  ...onOval(ring.center, ring.seats, turnOf(ring, place)),
  width: ring.widths[mod(place, ring.count)] ?? ring.seatWidth,
  height: ring.seatHeight,
});

export const seatFace = (
  { fullNames, names, widths, seatWidth, seatHeight }: Ring,
  seat: number,
): Face => ({
  shape: 'seat',
  label: fullNames[seat - 1] ?? String(seat),
  short: names[seat - 1],
  width: widths[seat - 1] ?? seatWidth,
  height: seatHeight,
  typeSize: names.length > 0 ? FONT_SHARE * seatHeight : undefined,
});

/** The first point from a seat toward the middle where something of this size touches no seat. */
export function inFrontOf(
  { center }: Ring,
  seat: Point,
  seats: readonly Area[],
  size: Pick<Area, 'width' | 'height'>,
): Point {
  for (let share = 0; share < 1; share += 0.01) {
    const point = toward(seat, center, share);
    const area = { ...point, ...size };
    if (seats.every((other) => distance(area, other) > 3)) return point;
  }
  return center;
}

/**
 * The visible seats, in order, each with its place. A large circle shows only the seats near
 * `around`. As that moves, visible seats stay put, and those opposite it are replaced.
 */
export function seatsAround(
  { count, slots }: Ring,
  around: number,
): { seat: number; place: number }[] {
  const reach = slots / 2 - 1;
  const places = count === slots ? range(0, count - 1) : range(around - reach, around + reach);
  return places.map((place) => ({ seat: mod(place, count) + 1, place }));
}

/** The table top and, opposite `around`, the count of the seats that are not on show. */
export function tableMarks(ring: Ring, around: number): Mark[] {
  const { count, slots, center, seats, seatWidth, seatHeight } = ring;
  const top: Mark = { kind: 'table', ...center, width: 2 * seats.x, height: 2 * seats.y };
  if (count === slots) return [top];
  const spot = { ...seatArea(ring, around + slots / 2), width: seatWidth };
  const text = `+${grouped(count - slots + 1)}`;
  const size = Math.min(seatHeight * 0.4, (seatWidth - seatHeight * 0.2) / textWidth(text));
  return [top, { kind: 'tile', ...spot }, caption(text, spot, size)];
}
