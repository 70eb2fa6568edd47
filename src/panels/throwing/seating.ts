import { t } from '../../core/messages/t';
import { stepOfDiscard } from '../../core/puzzles/throwing/pattern';
import { frameAt, type ThrowRun } from '../../core/puzzles/throwing/run';
import { type Area, distance, type Point } from '../../scene/geometry';
import { layOutRing, type Ring } from '../../scene/ring';
import { textWidth } from '../../scene/text';
import { cardTextsOf } from './faces';

/**
 * The cards by seat, and their table, when `left` cards are still in. A circle too large to show
 * whole drops its empty seats each time half are out, or soon only empty seats would be visible.
 */
export function seatCards(run: ThrowRun, left: number, area: Area, em: number): [Int32Array, Ring] {
  const { n } = run.setup;
  const { texts } = cardTextsOf(run);
  for (let count = n; ; count = Math.ceil(count / 2)) {
    const cards = frameAt(run, stepOfDiscard(run.pattern, n - count)).deck;
    const names = texts.length > 0 ? Array.from(cards, (card) => texts[card - 1]) : [];
    const ring = layOutRing(count, names, area, em, n);
    if (ring.slots === count || left >= count / 2) return [cards, ring];
  }
}

export const isClear = (point: Point & Partial<Area>, areas: Area[], by: number): boolean =>
  areas.every((area) => distance(point, area) > by);

/** The room in the middle of the table, inside a track of some width along the seats. */
export function middleOf(ring: Ring, seats: Area[], track: number, tallest: number): Area {
  const { center, seatHeight } = ring;
  const height = Math.min(tallest, 0.8 * (2 * ring.seats.y - seatHeight - 2 * track));
  const rooms = seats
    .filter(({ y }) => Math.abs(y - center.y) < (height + seatHeight) / 2 + track)
    .map(({ x, width }) => Math.abs(x - center.x) - width / 2);
  return { ...center, width: 2 * (Math.min(ring.seats.x * 0.85, ...rooms) - track), height };
}

export const outAs = (turn: number): string =>
  // Translators: a very short tag at a seat, which says when it went out.
  t('{turn, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} out', { turn });

/** Places for tags such as “3rd out”, under or over each seat. Empty unless all of them fit. */
export function tagsOf(
  seats: Area[],
  middle: Area,
  lastTurn: number,
  stage: Area,
  em: number,
): Area[] {
  const height = 0.75 * em;
  const width = textWidth(outAs(lastTurn), height) + height / 2;
  const tags: Area[] = [];
  for (const { x, y, height: tall } of seats) {
    const tag = [1, -1]
      .map((way) => ({ x, y: y + way * (tall / 2 + 0.7 * height), width, height }))
      .find(
        (area) =>
          Math.abs(area.x - stage.x) < (stage.width - width) / 2 &&
          Math.abs(area.y - stage.y) < (stage.height - height) / 2 &&
          isClear(area, [...seats, middle, ...tags], 1),
      );
    if (!tag) return [];
    tags.push(tag);
  }
  return tags;
}
