import { range } from '../../../core/math';
import type { Deck } from '../../../core/puzzles/colors/deck';
import type { Layering } from '../../../core/puzzles/colors/layers';
import type { Area, Point } from '../../../scene/geometry';
import { FILL } from '../../../scene/rows';
import { CARD_RATIO } from '../../../scene/scene';
import { type Lane, lanesOf } from './lanes';

/** In em: the narrowest card whose label is easy to read, and the widest that looks right. */
const [NARROWEST, WIDEST] = [1.2, 6];

/** The room round a lane's cards, which sets it off from the next, in em. */
const PADDING = 0.65;

/** More rows than this are hard to follow on any stage. */
const MOST_ROWS = 12;

export interface Arrangement {
  lanes: (Lane & { y: number; height: number })[];
  /** The center of each card, top card first. */
  places: Point[];
  cardWidth: number;
  pitch: number;
  /** Whether each card stays over its place in the deck. If not, each lane packs its own. */
  aligned: boolean;
}

/** Each card's lane and slot. Unless `aligned`, each folded layer is a pile in one slot. */
function slotsOf(deck: Deck, lanes: Lane[], aligned: boolean): { lane: number; slot: number }[] {
  const filled = lanes.map(() => 0);
  return deck.map((color, place) => {
    const lane = lanes.findIndex(({ colors }) => colors.includes(color));
    if (aligned) return { lane, slot: place };
    return { lane, slot: lanes[lane].folded ? lanes[lane].colors.indexOf(color) : filled[lane]++ };
  });
}

/** The lanes in a room, with cards as large as they can be. */
function fit(deck: Deck, lanes: Lane[], aligned: boolean, room: Area, em: number): Arrangement {
  const slots = slotsOf(deck, lanes, aligned);
  const lengths = lanes.map((_, index) =>
    Math.max(1, ...slots.filter(({ lane }) => lane === index).map(({ slot }) => slot + 1)),
  );
  const free = room.height - lanes.length * PADDING * em;
  const { columns, lines, lineHeight, cardWidth } = range(aligned ? deck.length : 1, deck.length)
    .map((across) => {
      const down = lengths.map((length) => Math.ceil(length / across));
      const height = free / down.reduce((sum, count) => sum + count);
      const width = FILL * Math.min(room.width / across, height / CARD_RATIO, WIDEST * em);
      return { columns: across, lines: down, lineHeight: height, cardWidth: width };
    })
    .reduce((best, next) => (next.cardWidth >= best.cardWidth ? next : best));

  const heights = lines.map((count) => count * lineHeight + PADDING * em);
  const topOf = (lane: number): number =>
    heights.slice(0, lane).reduce((sum, height) => sum + height, room.y - room.height / 2);
  const pitch = Math.min(room.width / columns, (aligned ? 1.6 : 1.2) * cardWidth);
  const left = room.x - (aligned ? columns * pitch : room.width) / 2;
  return {
    lanes: lanes.map((lane, index) => ({
      ...lane,
      y: topOf(index) + heights[index] / 2,
      height: heights[index],
    })),
    places: slots.map(({ lane, slot }) => ({
      x: left + ((slot % columns) + 0.5) * pitch,
      y: topOf(lane) + (PADDING * em) / 2 + (Math.floor(slot / columns) + 0.5) * lineHeight,
    })),
    cardWidth,
    pitch,
    aligned,
  };
}

/**
 * Gives the layers as many rows as leave the cards readable. A short deck keeps rows for the
 * `mostLayers` of its run, so that nothing else moves when a layer forms.
 */
export function arrange(
  deck: Deck,
  layering: Layering,
  mostLayers: () => number,
  room: Area,
  em: number,
): Arrangement {
  const count = layering.layers.length;
  const aligned = (FILL * room.width) / deck.length >= NARROWEST * em;
  const wanted = Math.min(MOST_ROWS, Math.max(count, aligned ? mostLayers() : 0));
  for (let rows = wanted; ; rows--) {
    const arrangement = fit(deck, lanesOf(layering, rows), aligned, room, em);
    if (arrangement.cardWidth >= NARROWEST * em || rows <= Math.min(count, 1)) return arrangement;
  }
}
