import { clamp } from '../../core/math';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import type { Area, Size } from '../../scene/geometry';
import { FILL, grown, inRows, placesIn, type Rows, wrapped } from '../../scene/rows';
import { CARD_RATIO, FINGER } from '../../scene/scene';
import { cardTextsOf } from './faces';
import { hasTiles, STRIP } from './strip';

/** The deck grows into its room as cards leave it. The pile under it keeps its place and size. */
export interface RowLayout extends Rows {
  /** The most cards that the deck shows. */
  capacity: number;
  deckAt: ReturnType<typeof placesIn>;
  /** How high an arrow or a flight may rise. */
  ceiling: number;
  /** The width of the widest label, in em. It is 0 for numbers, which each fill their card. */
  widest: number;
  pileCapacity: number;
  pileAt: (slot: number) => Area;
}

const MOST_ROWS = 4;

/** In em: the widest label that suits an upright card. Longer ones get cards that lie on their side. */
const UPRIGHT = 2.2;

/** In em: the room over the deck, between its rows, and for a line of captions. */
const [ABOVE, ROW_GAP, CAPTION] = [1.4, 0.5, 1.6];

/** Cards are sized for whole names if the whole deck shows at the start, and else for short ones. */
export function layOut(run: ThrowRun, left: number, size: Size): RowLayout {
  const { widest, widestShort } = cardTextsOf(run);
  const { n } = run.setup;
  const showsWhole = layOutFor(widest, run, n, size).capacity === n;
  return layOutFor(showsWhole ? widest : widestShort, run, left, size);
}

function layOutFor(widest: number, run: ThrowRun, left: number, size: Size): RowLayout {
  const { width, height, em } = size;
  const { n } = run.setup;
  const lying = widest > UPRIGHT;
  const ratio = lying ? Math.min(2.6 / widest, 0.7) : CARD_RATIO;
  const room = width - 2 * clamp(width * 0.03, 0.7 * em, 3 * em);
  const narrowest = em * Math.max(1.75, 0.42 * String(n).length + 0.8, 0.75 * widest);

  // From the top: the tiles, the arc or a caption, the deck, its captions, the pile, its caption.
  const strip = hasTiles(run) ? STRIP * em : 0;
  const pileRoom = clamp(0.16 * height, 1.9 * em, 4.5 * em) * (lying ? 0.7 : 1);
  const pileY = height - CAPTION * em - pileRoom / 2;
  const free = (rows: number): number =>
    height - strip - pileRoom - (ABOVE + (rows - 1) * ROW_GAP + 2 * CAPTION) * em;
  // The top card is lifted, and over a single row a card flies to the bottom.
  const tallest = (rows: number): number =>
    rows > (lying ? 2 : 1) * MOST_ROWS
      ? 0
      : Math.min(free(rows) / (rows + (rows > 1 ? 0.15 : 0.35)), (lying ? 6 : 12) * em);
  const gridFor = (places: number): Rows => wrapped(places, room, tallest, ratio);

  // A move under needs a free place to land on, which only a discard before it provides.
  const whole = gridFor(run.pattern[0].letter === 'U' ? n + 1 : n);
  const fits = n < (lying ? 6 : 5) || whole.cardWidth >= narrowest;
  // A deck that needs a gap anyway shows fewer cards, and larger ones.
  const across = Math.floor(room / (1.25 * Math.max(narrowest, FINGER)));
  const mostRows = lying ? [4, 3, 2] : across < 8 ? [2] : [];
  const rows =
    mostRows.find((some) => (!lying || some * across <= n) && tallest(some) > narrowest * ratio) ??
    1;
  const columns = clamp(across, lying ? Math.ceil(5 / rows) : 5, 14);
  const first = fits ? whole : inRows(rows * columns, rows, room, tallest, ratio);
  const deck =
    left > 1
      ? grown(first, left + 1, gridFor)
      : inRows(1, 1, room, () => Math.min(free(1), 16 * em), ratio);

  const lift = left > 1 ? 0.15 * deck.cardHeight : 0;
  const spare = free(deck.rows) - lift - deck.rows * deck.cardHeight;
  const arc = deck.rows === 1 && left > 1 ? Math.min(spare, 1.5 * em) : 0;
  const top = strip + ABOVE * em + lift + (spare + arc) / 2;

  const pileWidth = Math.min(pileRoom / ratio, 0.85 * first.cardWidth);
  // The pile leaves room at its side for the “…” of the cards that are out of sight.
  const pileAcross = Math.floor(((room - 2 * em) * FILL) / pileWidth);
  const pileCapacity = clamp(n - 1, 1, Math.max(2, pileAcross));
  const pile = inRows(pileCapacity, 1, room - 2 * em, () => pileWidth * ratio, ratio);
  return {
    ...deck,
    capacity: fits ? n : rows * columns - 1,
    deckAt: placesIn(deck, width / 2, top, ROW_GAP * em),
    ceiling: Math.max(strip + 0.5 * em, top - lift - 5 * em),
    widest,
    pileCapacity,
    pileAt: placesIn(pile, width / 2, pileY - pile.cardHeight / 2, 0),
  };
}
