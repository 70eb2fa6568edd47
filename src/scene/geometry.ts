import { range } from '../core/math';

export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its center. */
export interface Area extends Point {
  width: number;
  height: number;
}

export interface Size {
  width: number;
  height: number;
  /** The font size in pixels, so that drawings grow with the text. */
  em: number;
}

/** A small stage gets smaller type, so that its captions leave room for its cards. */
export const scaledDown = ({ width, height, em }: Size): Size => ({
  width,
  height,
  em: Math.min(em, width / 19, height / 14),
});

/** How far apart two rectangles are, or 0 if they touch. A point is a rectangle of no size. */
export function distance(a: Point & Partial<Area>, b: Area): number {
  const across = Math.abs(a.x - b.x) - ((a.width ?? 0) + b.width) / 2;
  const down = Math.abs(a.y - b.y) - ((a.height ?? 0) + b.height) / 2;
  return Math.hypot(Math.max(0, across), Math.max(0, down));
}

/** The point between two others: `from` at a `share` of 0, and `to` at 1. */
export const toward = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The point of an oval at a fraction of a turn, clockwise from the top. */
export const onOval = (center: Point, radius: Point, turn: number): Point => ({
  x: center.x + radius.x * Math.sin(2 * Math.PI * turn),
  y: center.y - radius.y * Math.cos(2 * Math.PI * turn),
});

const SEGMENTS = 48;

export const samplePath = (at: (share: number) => Point): Point[] =>
  range(0, SEGMENTS).map((index) => at(index / SEGMENTS));

/** A line along an oval, between two fractions of a turn. */
export const alongOval = (center: Point, radius: Point, from: number, to: number): Point[] =>
  samplePath((share) => onOval(center, radius, from + (to - from) * share));

/** A cubic Bézier curve: its start, its two handles and its end. */
export const curve = (...points: [Point, Point, Point, Point]): Point[] =>
  samplePath((t) => {
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3];
    const along = (axis: keyof Point): number =>
      points.reduce((sum, point, index) => sum + point[axis] * weights[index], 0);
    return { x: along('x'), y: along('y') };
  });

/** A line that leaves one point upward and comes down on another, peaking near `peak`. */
export function overTheTop(from: Point, to: Point, peak: number): Point[] {
  // A cubic's middle is an eighth of each end and three eighths of each handle.
  const y = (8 * peak - from.y - to.y) / 6;
  const lean = (to.x - from.x) * 0.06;
  return curve(from, { x: from.x + lean, y }, { x: to.x - lean / 2, y }, to);
}
