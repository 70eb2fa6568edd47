import { clamp, mod, range } from '../core/math';
import { grouped } from '../core/words';
import { type Area, distance, onOval, type Point } from './geometry';
import { caption, type Face, FINGER, type Mark } from './scene';
import { textWidth } from './text';

/** The measures of a round table: ovals about one center, from the outside in. */
export interface Ring {
  count: number;
  names: readonly string[];
  center: Point;
  arrows: Point;
  seats: Point;
  /** The places round the table. With more seats than this, one place counts the rest. */
  slots: number;
  seatWidth: number;
  seatHeight: number;
}

const MOST_SEATS = 44;

/** A name as its seat shows it: whole if short, else its first word and an initial. */
const shortName = (name: string): string =>
  name.length > 8 ? name.replace(/^(\S+ \p{L}).+/u, '$1.') : name;

type Seating = Pick<Ring, 'seats' | 'seatWidth' | 'seatHeight'>;

/** Whether this many seats, evenly turned round the oval, keep clear of their neighbors. */
function fits(count: number, { seats, seatWidth, seatHeight }: Seating): boolean {
  const points = range(0, count).map((slot) => onOval({ x: 0, y: 0 }, seats, slot / count));
  // A seat is a line with a round edge.
  const spine = (point: Point): Area => ({ ...point, width: seatWidth - seatHeight, height: 0 });
  return (
    count < 3 ||
    points
      .slice(1)
      .every((point, index) => distance(spine(point), spine(points[index])) > seatHeight + 3)
  );
}

/** Seats `count` people, who may have names, round a table that fills an area. */
export function layOutRing(count: number, names: readonly string[], area: Area, em: number): Ring {
  const { width, height } = area;
  const span = Math.min(width, height);
  const margin = clamp(span * 0.05, 0.8 * em, 1.25 * em);
  // One very long name must not widen every seat.
  const widths = names.map((name) => textWidth(shortName(name))).sort((a, b) => a - b);
  const widest = widths[Math.floor(widths.length * 0.85)];
  const shape = clamp(widest ? 0.44 * widest + 0.5 : 0.26 * String(count).length + 0.3, 1, 3);

  function seating(preferred: number): Seating {
    const seatHeight = clamp(preferred, Math.min(1.4 * em, span / 8), 4 * em);
    const seatWidth = Math.max(seatHeight, Math.min(seatHeight * shape, width / 4.5));
    const y = height / 2 - margin - seatHeight / 2;
    const x = Math.min(width / 2 - margin - seatWidth / 2, y * (count > 14 || widest ? 2.6 : 1.45));
    return { seats: { x, y }, seatWidth, seatHeight };
  }

  // Seats shrink so that a whole class fits. Only when that fails does the table show a part.
  const largest = Math.max(span / 8, Math.min(FINGER, span / 6));
  const sizes = [largest, ...[9, 10, 12, 14, 16, 18, 20].map((share) => span / share)];
  const whole = count <= MOST_SEATS && sizes.map(seating).find((option) => fits(count, option));
  const chosen = whole || seating(span / 10);
  const slots = whole
    ? count
    : ([20, 16, 12, 10, 8, 6].find((some) => some < count && fits(some, chosen)) ??
      Math.min(count, 4));
  const arrows = {
    x: chosen.seats.x + (chosen.seatWidth + margin) / 2,
    y: chosen.seats.y + (chosen.seatHeight + margin) / 2,
  };
  return { count, names, center: { x: area.x, y: area.y }, arrows, slots, ...chosen };
}

/** The seat at a place. Places count on round the table, from 0, and never wrap. */
export const seatArea = (ring: Ring, place: number): Area => ({
  ...onOval(ring.center, ring.seats, place / ring.slots),
  width: ring.seatWidth,
  height: ring.seatHeight,
});

export function seatFace({ names, seatWidth, seatHeight }: Ring, seat: number): Face {
  const name = names.at(seat - 1);
  const label = name ? shortName(name) : String(seat);
  return { shape: 'seat', label, width: seatWidth, height: seatHeight };
}

/**
 * The seats on show, in order, each with its place. A large circle shows those around one place: a
 * seat keeps its spot, and the seats opposite give way to new ones.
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
  const spot = seatArea(ring, around + slots / 2);
  const text = `+${grouped(count - slots + 1)}`;
  const size = Math.min(seatHeight * 0.4, (seatWidth - seatHeight * 0.2) / textWidth(text));
  return [top, { kind: 'tile', ...spot }, caption(text, spot, size)];
}
