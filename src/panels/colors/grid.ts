import { clamp, range } from '../../core/math';
import type { Size } from '../../scene/geometry';
import { placesIn, type Rows, wrapped } from '../../scene/rows';
import { caption, type Mark } from '../../scene/scene';

/** The deck laid out in reading order, with a number under each place. */
export interface Grid extends Rows {
  at: ReturnType<typeof placesIn>;
  numbers: Mark[];
  /** The height of the line of captions under the last row. */
  footY: number;
}

/** `clear` is the room, in em, that stays free above the cards and under the numbers. */
export function layOutGrid(
  count: number,
  { width, height, em }: Size,
  clear = { above: 3, below: 1.9 },
): Grid {
  const room = width - 2 * clamp(width * 0.04, 0.8 * em, 3 * em);
  const above = (rows: number): number =>
    rows > 1 ? clear.above * em : clamp(height * 0.3, 3.8 * em, 8 * em);
  const free = (rows: number): number => height - above(rows) - clear.below * em;
  // The room under each row holds its numbers.
  const gap = (rows: number): number => Math.min(1.7 * em, (0.3 * free(rows)) / rows);
  const deck = wrapped(count, room, (rows) => Math.min(free(rows) / rows - gap(rows), 10 * em));

  const { rows, pitch, cardHeight } = deck;
  const used = rows * (cardHeight + gap(rows));
  const top = above(rows) + (free(rows) - used) / 2;
  const at = placesIn(deck, width / 2, top, gap(rows));
  const size = Math.min(0.85 * em, 0.62 * gap(rows), 0.45 * pitch);
  const numbers = range(1, count)
    .filter((place) => pitch >= 1.5 * em || place === 1 || place % 5 === 0)
    .map((place) => {
      const { x, y } = at(place - 1);
      return caption(String(place), { x, y: y + (cardHeight + gap(rows)) / 2 }, size, {
        silent: true,
      });
    });
  return { ...deck, at, numbers, footY: top + used + 0.55 * em };
}
