import { clamp, range } from '../../core/math';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import type { Area, Size } from '../../scene/geometry';
import { FILL, inRows, placesIn, type Rows, wrapped } from '../../scene/rows';
import { CARD_RATIO, FINGER } from '../../scene/scene';
import { cardTextsOf } from './faces';
import { STRIP } from './strip';

/** The stage's layout. It depends on the set-up alone, so cards never change size in a run. */
export interface RowLayout extends Rows {
  /** The most cards that the deck shows. */
  capacity: number;
  deckAt: ReturnType<typeof placesIn>;
  /** How high an arrow or a flight may rise. */
  ceiling: number;
  /** One font size for all labels. Undefined for numbers, which each fill their card. */
  typeSize?: number;
  pileCapacity: number;
  pileAt: (slot: number) => Area;
}

const MOST_ROWS = 4;

/** In em: the widest label that suits an upright card. Longer ones get cards that lie on their side. */
const UPRIGHT = 2.2;

/** Cards are sized for whole names if the whole deck then shows, and else for short ones. */
export function layOut(run: ThrowRun, size: Size): RowLayout {
  const { widest, widestShort } = cardTextsOf(run);
  const whole = layOutFor(widest, run, size);
  return whole.capacity === run.setup.n ? whole : layOutFor(widestShort, run, size);
}

function layOutFor(widest: number, run: ThrowRun, { width, height, em }: Size): RowLayout {
  const {
    pattern,
    setup: { n },
  } = run;
  const lying = widest > UPRIGHT;
  const ratio = lying ? Math.min(2.6 / widest, 0.7) : CARD_RATIO;
  const room = width - 2 * clamp(width * 0.03, 0.7 * em, 3 * em);
  const digits = String(n).length;
  const narrowest = em * Math.max(1.75, 0.42 * digits + 0.8, 0.75 * widest);
  const pileScale = digits > 3 || lying ? 0.85 : 0.62;

  // From the top: the pattern, the arc or a caption, the deck, its captions, the pile, its caption.
  const [strip, above, rowGap, captions, pileCaption] = [STRIP, 1.3, 0.6, 1.7, 1.8].map(
    (share) => share * em,
  );
  const free = (rows: number): number =>
    height - strip - above - (rows - 1) * rowGap - captions - pileCaption;
  const tallest = (rows: number): number =>
    rows > (lying ? 2 : 1) * MOST_ROWS
      ? 0
      : Math.min(free(rows) / (rows + pileScale + (rows > 1 ? 0.15 : 0.5)), (lying ? 4.5 : 8) * em);

  // A move under needs a free place to land on, which only a discard before it provides.
  const whole = wrapped(pattern[0].letter === 'U' ? n + 1 : n, room, tallest, ratio);
  const fits = n < (lying ? 6 : 5) || whole.cardWidth >= narrowest;
  // A deck that needs a gap anyway shows fewer cards, and larger ones.
  const across = Math.floor(room / (1.25 * Math.max(narrowest, FINGER)));
  const mostRows = lying ? [4, 3, 2] : across < 8 ? [2] : [];
  const rows =
    mostRows.find((some) => (!lying || some * across <= n) && tallest(some) > narrowest * ratio) ??
    1;
  const columns = clamp(across, lying ? Math.ceil(5 / rows) : 5, 14);
  const deck = fits ? whole : inRows(rows * columns, rows, room, tallest, ratio);

  const { cardWidth, cardHeight } = deck;
  const spare = free(deck.rows) - cardHeight * (deck.rows + pileScale + 0.15);
  const [arc, fall] =
    deck.rows > 1 ? [0, 0] : [Math.min(spare * 0.55, 4 * em), Math.min(spare * 0.45, 3 * em)];
  const air = (spare - arc - fall) / 2;
  const top = strip + air + above + arc + 0.15 * cardHeight;
  const deckAt = placesIn(deck, width / 2, top, rowGap);

  const pileWidth = cardWidth * pileScale;
  const left = deckAt(0).x - cardWidth / 2;
  const pileTop = top + deck.rows * (cardHeight + rowGap) - rowGap + captions + fall;
  return {
    ...deck,
    capacity: fits ? n : rows * columns - 1,
    deckAt,
    ceiling: strip + air + 0.3 * em,
    typeSize: widest
      ? Math.min(Math.max(7, (0.84 * cardWidth) / widest), 0.42 * cardHeight)
      : undefined,
    pileCapacity: Math.max(1, Math.floor((((width + room) / 2 - left) * FILL) / pileWidth) - 1),
    pileAt: (slot) => ({
      x: left + pileWidth / 2 + (slot * pileWidth) / FILL,
      y: pileTop + (pileWidth * ratio) / 2,
      width: pileWidth,
      height: pileWidth * ratio,
    }),
  };
}

/** The indexes of the cards to show. In a long deck, `gap` stands between its two ends. */
export function shownIndexes(length: number, capacity: number): (number | 'gap')[] {
  if (length <= capacity) return range(0, length - 1);
  const back = Math.max(1, Math.floor((capacity - 1) / 3));
  return [...range(0, capacity - back - 2), 'gap', ...range(length - back, length - 1)];
}
