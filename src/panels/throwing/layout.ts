import { clamp, range } from '../../core/math';
import { CARD_RATIO } from '../../ui/cards/Card';
import type { Size } from '../../ui/useSize';

/** The measures of the stage. They depend on the set-up alone, so cards never change size in a run. */
export interface Layout {
  width: number;
  cardWidth: number;
  cardHeight: number;
  /** The places in the deck's row, with one for the landing slot, and the distance between them. */
  slots: number;
  pitch: number;
  deckY: number;
  arcY: number;
  pileSlots: number;
  pileScale: number;
  pileY: number;
}

export function layOut(n: number, { width, height, em }: Size): Layout {
  const room = width - 2 * clamp(width * 0.04, 0.7 * em, 3 * em);
  const narrowest = em * Math.max(1.5, 0.6 * String(n).length + 0.2);
  const fitting = clamp(Math.floor(room / narrowest), 5, 21);
  // A deck that needs a gap anyway shows fewer cards, and larger ones.
  const slots =
    n < fitting ? n + 1 : clamp(Math.floor(room / (narrowest * 1.4)), Math.min(fitting, 6), 14);

  // Top to bottom: the pattern, the arc, the deck, its captions, the pile, its caption.
  const [strip, deckCaptions, pileCaption] = [
    2.3 * em,
    clamp(height * 0.17, 2.2 * em, 4.2 * em),
    1.9 * em,
  ];
  const free = height - strip - deckCaptions - pileCaption;
  const cardWidth = Math.min((room / slots) * 0.87, free / 2.05 / CARD_RATIO);
  const cardHeight = cardWidth * CARD_RATIO;
  const pileScale = clamp(narrowest / cardWidth, 0.62, 1);
  const spare = Math.max(0, free - cardHeight * (1 + pileScale));
  const arc = Math.min(spare, 5 * em);
  const air = (spare - arc) / 3;
  const deckY = strip + air + arc + cardHeight / 2;
  const pitch = Math.min(room / slots, cardWidth * 1.18);

  return {
    width,
    cardWidth,
    cardHeight,
    slots,
    pitch,
    deckY,
    arcY: strip + air + 0.45 * em,
    pileSlots: Math.floor(slots / pileScale),
    pileScale,
    pileY: deckY + deckCaptions + air + (cardHeight * (1 + pileScale)) / 2,
  };
}

/** The middle of one slot in a centered row of `count`. */
export const deckX = ({ width, pitch }: Layout, slot: number, count: number): number =>
  width / 2 + (slot - (count - 1) / 2) * pitch;

export const pileX = ({ width, pitch, slots, pileScale }: Layout, slot: number): number =>
  width / 2 - (slots * pitch) / 2 + (slot + 0.5) * pitch * pileScale;

/** The indexes of the cards to show. In a long deck, `gap` stands between its two ends. */
export function shownIndexes(length: number, slots: number): (number | 'gap')[] {
  if (length <= slots) return range(0, length - 1);
  const back = Math.max(1, Math.floor((slots - 1) / 3));
  return [...range(0, slots - back - 2), 'gap', ...range(length - back, length - 1)];
}
