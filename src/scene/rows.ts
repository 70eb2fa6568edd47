import { range } from '../core/math';
import type { Area } from './geometry';
import { CARD_RATIO, FINGER } from './scene';

/** A card's width as a share of the distance from one card to the next. */
export const FILL = 0.87;

/** A grid of cards in reading order. `pitch` is the distance between two cards' centers. */
export interface Rows {
  rows: number;
  columns: number;
  pitch: number;
  cardWidth: number;
  cardHeight: number;
}

/** Fits `count` cards into `rows` rows, as large as the room allows. */
export function inRows(
  count: number,
  rows: number,
  width: number,
  tallest: (rows: number) => number,
  ratio = CARD_RATIO,
): Rows {
  const columns = Math.ceil(count / rows);
  const cardWidth = Math.min((width / columns) * FILL, tallest(rows) / ratio);
  return { rows, columns, pitch: cardWidth / FILL, cardWidth, cardHeight: cardWidth * ratio };
}

/**
 * One row is the easiest to follow, so it wins while a finger can hit its cards. After that, the
 * largest cards win. `tallest` gives the height that a card may have in a number of rows.
 */
export function wrapped(
  count: number,
  width: number,
  tallest: (rows: number) => number,
  ratio = CARD_RATIO,
): Rows {
  const options = range(1, Math.min(count, 10)).map((rows) =>
    inRows(count, rows, width, tallest, ratio),
  );
  if (Math.min(options[0].cardWidth, options[0].cardHeight) >= FINGER) return options[0];
  return options.reduce((best, next) => (next.cardWidth > best.cardWidth ? next : best));
}

/** How many times wider cards must get, for a deck to be laid out anew. */
const GROWTH = 1.2;

/**
 * The grid of a deck that began in `first`, and now needs only `places`. Cards never shrink, and
 * the grid changes only now and then: when cards get clearly larger, or leave a row or its end empty.
 */
export function grown(first: Rows, places: number, gridFor: (places: number) => Rows): Rows {
  let grid = first;
  for (let count = first.rows * first.columns - 1; count >= places; count--) {
    const next = gridFor(count);
    const isSparse = next.rows < grid.rows || count <= 0.75 * grid.columns;
    if (next.cardWidth >= (isSparse ? 1 : GROWTH) * grid.cardWidth) grid = next;
  }
  return grid;
}

/** Where each card lies, in rows that are centered on `x`, start at `top` and are `gap` apart. */
export const placesIn =
  ({ columns, pitch, cardWidth, cardHeight }: Rows, x: number, top: number, gap: number) =>
  (index: number): Area & { row: number } => {
    const row = Math.floor(index / columns);
    return {
      x: x + ((index % columns) - (columns - 1) / 2) * pitch,
      y: top + row * (cardHeight + gap) + cardHeight / 2,
      width: cardWidth,
      height: cardHeight,
      row,
    };
  };

/** The indexes of the cards to show. In a long deck, `gap` stands between its two ends. */
export function shownIndexes(length: number, capacity: number): (number | 'gap')[] {
  if (length <= capacity) return range(0, length - 1);
  const back = Math.max(1, Math.floor((capacity - 1) / 3));
  return [...range(0, capacity - back - 2), 'gap', ...range(length - back, length - 1)];
}
