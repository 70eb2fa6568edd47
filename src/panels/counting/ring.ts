import { clamp, range } from '../../core/math';
import { type CountSetup, seatAt } from '../../core/counting/run';
import { CARD_RATIO } from '../../ui/cards/Card';
import { onOval, type Point } from '../../ui/geometry';
import type { Size } from '../../ui/useSize';

/** The measures of a table: ovals round one center, from the outside in. */
export interface Ring {
  center: Point;
  arrows: Point;
  seats: Point;

  compass: Point;
  /** The places round the table. With more players than this, one place counts the rest. */
  slots: number;
  seatWidth: number;
  seatHeight: number;
  cardWidth: number;
  /** How many of the numbers said stay on the table. */
  trail: number;
}

const MOST_SEATS = 44;

/** A name as its seat shows it: whole if short, else its first word and an initial. */
export const shortName = (name: string): string =>
  name.length > 8 ? name.replace(/^(\S+ \p{L}).+/u, '$1.') : name;

type Seating = Pick<Ring, 'seats' | 'seatWidth' | 'seatHeight'>;

/** Whether this many seats, evenly turned round the oval, keep clear of their neighbors. */
function fits(count: number, { seats, seatWidth, seatHeight }: Seating): boolean {
  const points = range(0, count).map((slot) => onOval({ x: 0, y: 0 }, seats, slot / count));
  return (
    count < 3 ||
    points.slice(1).every(({ x, y }, index) => {
      const across = Math.max(0, Math.abs(x - points[index].x) - (seatWidth - seatHeight));
      return Math.hypot(across, y - points[index].y) > seatHeight + 3;
    })
  );
}

export function layOutRing({ players, names }: CountSetup, { width, height, em }: Size): Ring {
  const span = Math.min(width, height);
  const margin = Math.min(1.25 * em, span * 0.05);
  // One very long name must not widen every seat.
  const lengths = names.map((name) => shortName(name).length).sort((a, b) => a - b);
  const longest = lengths[Math.floor(lengths.length * 0.85)] ?? 0;
  const shape = clamp(longest ? 0.25 * longest + 0.6 : 0.26 * String(players).length + 0.3, 1, 3);

  function seating(preferred: number): Seating {
    const seatHeight = clamp(preferred, Math.max(22, em), 4 * em);
    const seatWidth = Math.max(seatHeight, Math.min(seatHeight * shape, width / 4.5));
    const y = height / 2 - margin - seatHeight / 2;
    const x = Math.min(
      width / 2 - margin - seatWidth / 2,
      y * (players > 14 || longest ? 2.6 : 1.45),
    );
    return { seats: { x, y }, seatWidth, seatHeight };
  }

  // Seats shrink so that a whole class fits. Only when that fails does the table show a part.
  const sizes =
    players <= MOST_SEATS
      ? [8, 9, 10, 12, 14, 16, 18, 20].map((share) => seating(span / share))
      : [];
  const whole = sizes.find((option) => fits(players, option));
  const chosen = whole ?? seating(span / 10);
  const slots = whole
    ? players
    : ([20, 16, 12, 10, 8].find((count) => count < players && fits(count, chosen)) ??
      Math.min(players, 6));
  const {
    seats: { x, y },
    seatWidth,
    seatHeight,
  } = chosen;

  const inner = Math.min(x - seatWidth / 2, y - seatHeight / 2);
  const cardWidth = inner * 0.36;
  const compass = Math.min(cardWidth * 1.35, x - seatWidth / 2 - cardWidth * 1.25);
  return {
    center: { x: width / 2, y: height / 2 },
    arrows: { x: x + seatWidth / 2 + margin * 0.5, y: y + seatHeight / 2 + margin * 0.5 },
    seats: { x, y },

    compass: { x: compass, y: compass },
    slots,
    seatWidth,
    seatHeight,
    cardWidth,
    trail:
      (2 * Math.PI * (inner - cardWidth / 2)) / slots > cardWidth * 0.95
        ? clamp(slots - 1, 1, 6)
        : 1,
  };
}

/** Where a card of the given scale lies in front of a seat: toward the middle, just clear of it. */
export function inFrontOf(ring: Ring, place: number, scale: number): Point {
  const seat = onOval(ring.center, ring.seats, place / ring.slots);
  const [dx, dy] = [ring.center.x - seat.x, ring.center.y - seat.y];
  const clearX = (ring.seatWidth + ring.cardWidth * scale) / 2 + 4;
  const clearY = (ring.seatHeight + ring.cardWidth * scale * CARD_RATIO) / 2 + 4;
  const share = Math.min(clearX / Math.abs(dx), clearY / Math.abs(dy));
  return { x: seat.x + dx * share, y: seat.y + dy * share };
}

/**
 * The seats on show, in order, each with its unwrapped place. A large circle shows those around the
 * speaker: a seat keeps its spot, and the seats opposite the speaker give way to new ones.
 */
export function seatsAround(
  players: number,
  slots: number,
  travel: number,
): { seat: number; place: number }[] {
  const reach = slots / 2 - 1;
  const places = players === slots ? range(0, players - 1) : range(travel - reach, travel + reach);
  return places.map((place) => ({ seat: seatAt(players, place), place }));
}
