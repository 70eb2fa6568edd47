import { clamp, range } from '../../core/math';
import { CARD_RATIO } from '../../ui/cards/Card';
import type { Point } from '../../ui/geometry';
import type { Size } from '../../ui/useSize';

/** The deck laid out in reading order, in as many rows as give the largest cards. */
export interface Grid {
  rows: number;
  columns: number;
  pitch: number;
  cardWidth: number;
  cardHeight: number;
  /** How high a flight or an arrow may rise. */
  ceiling: number;
  at: (index: number) => Point;
}

export function layOutGrid(count: number, { width, height, em }: Size): Grid {
  const room = width - 2 * clamp(width * 0.045, 0.8 * em, 3 * em);
  const [above, below, numbers] = [
    clamp(height * 0.28, 2.6 * em, 5.5 * em),
    clamp(height * 0.14, 2.2 * em, 3 * em),
    (count > 52 ? 1.05 : 1.5) * em,
  ];
  const free = height - above - below;
  const pitchIn = (rows: number): number =>
    Math.min(room / Math.ceil(count / rows), (free / rows - numbers) / CARD_RATIO / 0.85, 8.5 * em);
  // One row is the easiest to follow, so it wins while its cards are legible.
  const rows =
    pitchIn(1) >= 1.9 * em
      ? 1
      : range(1, 10).reduce((best, next) => (pitchIn(next) > pitchIn(best) ? next : best));

  const columns = Math.ceil(count / rows);
  const pitch = pitchIn(rows);
  const cardHeight = pitch * 0.85 * CARD_RATIO;
  const rowHeight = Math.min(free / rows, cardHeight + numbers + (rows > 1 ? em : 0));
  const top = above + (free - rows * rowHeight) / 2;
  return {
    rows,
    columns,
    pitch,
    cardWidth: pitch * 0.85,
    cardHeight,
    ceiling: Math.max(1.2 * em, top - 5.5 * em),
    at: (index) => ({
      x: width / 2 + ((index % columns) - (columns - 1) / 2) * pitch,
      y: top + Math.floor(index / columns) * rowHeight + cardHeight / 2,
    }),
  };
}
