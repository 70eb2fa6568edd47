export interface Point {
  x: number;
  y: number;
}

/** The point of an oval at a fraction of a turn, clockwise from the top. */
export const onOval = (center: Point, radius: Point, turn: number): Point => ({
  x: center.x + radius.x * Math.sin(2 * Math.PI * turn),
  y: center.y - radius.y * Math.cos(2 * Math.PI * turn),
});

/** An SVG path along an oval, between two fractions of a turn that are less than one apart. */
export function alongOval(center: Point, radius: Point, from: number, to: number): string {
  const [start, end] = [onOval(center, radius, from), onOval(center, radius, to)];
  const flags = `${Number(Math.abs(to - from) > 0.5)} ${Number(to > from)}`;
  return `M${start.x} ${start.y} A${radius.x} ${radius.y} 0 ${flags} ${end.x} ${end.y}`;
}

/** An SVG path that leaves one point upward and comes down on another, peaking near `peak`. */
export function overTheTop(from: Point, to: Point, peak: number): string {
  // A cubic's middle is an eighth of each end and three eighths of each handle.
  const handle = (8 * peak - from.y - to.y) / 6;
  const lean = (to.x - from.x) * 0.06;
  return `M${from.x} ${from.y} C${from.x + lean} ${handle} ${to.x - lean / 2} ${handle} ${to.x} ${to.y}`;
}
