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

export function layOutRing({ players, names, to }: CountSetup, { width, height, em }: Size): Ring {
  const span = Math.min(width, height);
  const longest = Math.max(0, ...names.map((name) => name.length));
  const seatHeight = clamp(span / (players > 14 || longest ? 11 : 8), 1.4 * em, 3.2 * em);
  const text = longest
    ? seatHeight * (0.24 * longest + 0.7)
    : seatHeight * (0.26 * String(players).length + 0.3);
  const seatWidth = Math.max(seatHeight, Math.min(text, width / 5.5, 3 * seatHeight));

  const margin = Math.min(1.25 * em, span * 0.05);
  const y = height / 2 - margin - seatHeight / 2;
  const x = Math.min(
    width / 2 - margin - seatWidth / 2,
    y * (players > 14 || longest ? 2.6 : 1.45),
  );
  // Evenly turned seats are closest at the sides, where they stack, and at the top, where they abut.
  const fitting = Math.floor(
    2 * Math.PI * Math.min(y / (seatHeight * 1.12), x / (seatWidth * 1.18)),
  );
  const slots = players <= fitting ? players : clamp(fitting - 2 - (fitting % 2), 6, 20);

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
        ? Math.min(slots - 1, 6)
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
