import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import {
  alongOval,
  type Area,
  distance,
  onOval,
  type Point,
  toward,
  samplePath,
} from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { textWidth } from '../../scene/text';

/** Enough for two cards, the bottom card, the tail, the slot just freed, and two notes. */
const FEWEST_PLACES = 7;

/** The most places in a ring that cannot show every slot. Fewer places make larger cards. */
const MOST_IN_PART = 14;

/** Places on an oval, clockwise from the top. */
interface RingSlots {
  center: Point;
  radius: Point;
  places: (Area & { turn: number })[];
}

/** The largest cards that show all n slots. If those are under `least` wide, it shows fewer. */
export function ringSlots(n: number, area: Area, ratio: number, least: number): RingSlots {
  for (let width = Math.min(area.width, area.height / ratio) / 4.4; ; width *= 0.96) {
    const height = width * ratio;
    const [across, down] = [(area.width - width) / 2, (area.height - height) / 2];
    const radius = { x: Math.min(across, 2 * down), y: Math.min(down, across) };
    // The way along the oval is measured in cards, so that they are as far apart on every side.
    let length = 0;
    const lengths = alongOval(area, radius, 0, 1).map(({ x, y }, index, points) => {
      const last = points[index - 1] ?? points[0];
      return (length += Math.max(Math.abs(x - last.x) / width, Math.abs(y - last.y) / height));
    });
    const count = Math.min(n, Math.floor(length / 1.25));
    if (count < n && (width > least || count < FEWEST_PLACES)) continue;
    if (count < n && count > MOST_IN_PART) return ringSlots(MOST_IN_PART, area, ratio, least);

    const places = range(0, count - 1).map((place) => {
      const way = (place * length) / count;
      const index = lengths.findLastIndex((passed) => passed <= way);
      const part = (way - lengths[index]) / (lengths[index + 1] - lengths[index]);
      const turn = (index + part) / (lengths.length - 1);
      return { ...onOval(area, radius, turn), width, height, turn };
    });
    return { center: area, radius, places };
  }
}

/** The words head and tail inside the ring, each with an arrow to its place, and perhaps its index. */
export function pointers(
  ring: RingSlots,
  head: number,
  tail: number,
  indexed: boolean,
  em: number,
): Mark[] {
  const { center, radius, places } = ring;
  const inner = { x: radius.x - places[0].width / 2, y: radius.y - places[0].height / 2 };
  const names = [t('head', {}, 'of a queue'), t('tail', {}, 'of a queue')];
  const numbered = [`${names[0]} = ${head}`, `${names[1]} = ${tail}`];
  const longest = (texts: string[]): number =>
    Math.max(2.6, ...texts.map((text) => textWidth(text)));
  // Small enough for the two words to stand side by side under one place.
  const sizeOf = (texts: string[]): number =>
    Math.min(em, inner.x / (1.45 * longest(texts) + 1.6), inner.y / 3.5);
  // In a small ring the arrows alone lead to the indices.
  const words = indexed && sizeOf(numbered) >= 0.65 * em ? numbered : names;
  const [long, size] = [longest(words), sizeOf(words)];
  const orbit = { x: 0.85 * inner.x - (long / 2 + 1.1) * size, y: 0.85 * inner.y - 1.5 * size };
  // When the two are close, their words lean apart.
  const ahead = ((places[head].turn - places[tail].turn + 1.5) % 1) - 0.5;
  const lean = Math.max(0, 0.12 - Math.abs(ahead) / 2) * (ahead < 0 ? -1 : 1);

  function pointer(text: string, place: RingSlots['places'][number], by: number): Mark[] {
    const word = { ...onOval(center, orbit, place.turn + by), width: long * size, height: size };
    const points = samplePath((share) => toward(word, place, share)).filter(
      (point) => distance(point, word) > 0.2 * size && distance(point, place) > 0.45 * em,
    );
    const arrow: Mark[] = points.length > 2 ? [{ kind: 'direction', points }] : [];
    return [caption(text, word, size, { tone: 'action', silent: words === names }), ...arrow];
  }
  return [...pointer(words[0], places[head], lean), ...pointer(words[1], places[tail], -lean)];
}
