import { clamp, range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Moment } from '../../core/puzzles/puzzle';
import { ringEnds, writesAfter } from '../../core/puzzles/throwing/queue';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { grouped } from '../../core/words';
import type { SceneOptions } from '../../player/panel';
import type { Area } from '../../scene/geometry';
import { LIT } from '../../scene/palette';
import { FILL, inRows, placesIn } from '../../scene/rows';
import { caption, type Mark, type Piece, type Scene } from '../../scene/scene';
import { textWidth } from '../../scene/text';
import { cardPiece, cardTextsOf } from './faces';
import { type MemoryCell, cellsOf } from './memory';
import { pointers, ringSlots } from './ringSlots';

/** Enough for two cards, the bottom card, and two notes such as “12 more”. */
const FEWEST_IN_ARRAY = 5;

/** More slots than this are too close for their indices. */
const MOST_INDEXED = 16;

type Place = Area & { row?: number };

/** The array's places in reading order: all n if they can be `least` wide, or else fewer. */
function arraySlots(
  n: number,
  area: Area,
  ratio: number,
  least: number,
  most: number,
  gap: number,
): Place[] {
  const tallest = (rows: number): number =>
    Math.min((area.height + gap) / rows - gap, most * ratio);
  for (let count = n; ; count--) {
    const best = range(1, 8)
      .map((rows) => inRows(count, rows, area.width, tallest, ratio))
      // One more row is harder to follow, so it must bring much larger cards.
      .reduce((one, next) => (next.cardWidth > 1.15 * one.cardWidth ? next : one));
    if (best.cardWidth < FILL * least && count > FEWEST_IN_ARRAY) continue;
    const top = area.y - (best.rows * (best.cardHeight + gap) - gap) / 2;
    return range(0, count - 1).map(placesIn(best, area.x, top, gap));
  }
}

/** The name of the array or the ring buffer and its count of writes, above its area. */
function heading(name: string, writes: bigint, area: Area, lines: number, em: number): Mark[] {
  // Translators: a write puts one card into the computer's memory.
  const count = t('Writes so far: {count}', { count: grouped(writes) });
  const { x, width } = area;
  const y = area.y - area.height / 2 - (1.3 * lines - 0.3) * em;
  if (lines > 1) {
    const size = Math.min(1.1 * em, width / textWidth(count));
    return [
      caption(name, { x, y }, Math.min(0.95 * em, width / textWidth(name))),
      caption(count, { x, y: y + 1.3 * em }, size, { tone: 'move' }),
    ];
  }
  const size = Math.min(0.9 * em, width / (textWidth(name + count) + 1));
  return [
    caption(name, { x: x - width / 2, y }, size, { anchor: 'start' }),
    caption(count, { x: x + width / 2, y }, size, { anchor: 'end', tone: 'move' }),
  ];
}

/** An outline for a slot, or the count of the slots that are left out there. */
function cellMarks({ note }: MemoryCell, place: Area, em: number): Mark[] {
  const { x, y, width, height } = place;
  // A little smaller than a card, which then hides it.
  if (!note) return [{ kind: 'cell', x, y, width: width - 3, height: height - 3 }];
  const size = Math.min(em, height / 2.6, ...note.map((line) => width / textWidth(line)));
  return [
    { ...place, kind: 'tile' },
    ...note.map((line, index) => caption(line, { x, y: y + (index - 0.5) * 1.15 * size }, size)),
  ];
}

/** A slot's index, such as [3], beside it. `turn` is 0 for above it, and 0.5 for below. */
function indexMark(index: number, slot: Area, turn: number, em: number): Mark {
  const text = `[${index}]`;
  const size = Math.min(0.8 * em, slot.width / textWidth(text));
  const [dx, dy] = [Math.sin(2 * Math.PI * turn), -Math.cos(2 * Math.PI * turn)];
  const reach = Math.min(
    (slot.width + textWidth(text, size) + 0.4 * size) / 2 / Math.abs(dx),
    (slot.height + 1.4 * size) / 2 / Math.abs(dy),
  );
  return caption(text, { x: slot.x + reach * dx, y: slot.y + reach * dy }, size, { silent: true });
}

/** The same deck in an array that shifts and in a ring buffer, with what each has written. */
export function queueScene(
  { run, frame }: Moment<ThrowRun, ThrowFrame>,
  options: SceneOptions,
): Scene {
  const { size, hidesMove, asksMoves } = options;
  const { width, height } = size;
  const { step, deck, made, next } = frame;
  const { n } = run.setup;
  // The words grow with a large stage, as the cards do.
  const em = Math.max(size.em, Math.min(width / 50, height / 24));
  const widest = cardTextsOf(run).widestShort || textWidth(String(n));
  const ratio = clamp(2 / widest, 0.45, 1.25);
  const least = size.em * Math.max(1.6, 0.75 * Math.min(widest, 5));

  // The array and the ring lie side by side on a wide stage, and are stacked on a narrow one.
  const wide = width > 1.45 * height;
  const lines = wide ? 2 : 1;
  const part = (left: number, right: number, top: number, bottom: number): Area => ({
    x: (left + right) / 2,
    y: (top + bottom + 1.3 * lines * em) / 2,
    width: right - left - 1.4 * em,
    height: bottom - top - (1.3 * lines + 1.2) * em,
  });
  const cut = wide ? 0.46 * width : 0.34 * height;
  const arrayArea = wide ? part(0, cut, 0.3 * em, height) : part(0, width, 0.3 * em, cut + em / 2);
  const ringArea = wide ? part(cut, width, 0.3 * em, height) : part(0, width, cut, height);

  // The slots get their indices if there is room for all of them.
  const inset = {
    y: ringArea.y + 0.3 * em,
    width: ringArea.width - 3.2 * em,
    height: ringArea.height - 1.8 * em,
  };
  const smaller = n <= MOST_INDEXED && ringSlots(n, { ...ringArea, ...inset }, ratio, least);
  const indexed = smaller && smaller.places.length === n;
  const ring = indexed ? smaller : ringSlots(n, ringArea, ratio, least);
  const count = ring.places.length;
  const most = 1.25 * ring.places[0].width;
  const gap = indexed ? 1.2 * em : most / 6;
  const overIndices = indexed && { y: arrayArea.y - gap / 2, height: arrayArea.height - gap };
  const array = arraySlots(
    count,
    { ...arrayArea, ...overIndices },
    ratio,
    indexed ? 0 : least,
    most,
    gap,
  );
  const fromHead = range(step, step + count - 1).map((place) => ring.places[place % count]);
  const [inArray, inRing] = [cellsOf(frame, array.length, 1), cellsOf(frame, count, 3)];
  const toTail = inRing.filter(({ full }) => full).length;

  function piece(card: number, place: Place, written: boolean): Piece {
    const typeSize = Math.min(
      Math.max(0.7 * em, (0.84 * place.width) / widest),
      0.5 * place.height,
    );
    return cardPiece(run, card, place, {
      typeSize,
      ...(written && { paint: LIT, look: 'landed' }),
    });
  }
  const shifting = inArray.flatMap(({ card }, index): Piece | [] => {
    if (!card) return [];
    const { x, y, row, width: across } = array[index];
    // The top card leaves by the front, and the others come up from behind.
    const offstage = { x: x + (index === 0 ? -across : across), y };
    return { ...piece(card, array[index], step > 0), row, offstage, answer: card };
  });
  const buffered = inRing.flatMap(({ card }, index): Piece | [] => {
    if (!card) return [];
    const offstage = index === 0 ? ring.center : undefined;
    return { ...piece(card, fromHead[index], card === made?.card), id: `ring ${card}`, offstage };
  });

  const writes = writesAfter(run.pattern, n, step);
  const anywhere = { x: width / 2, y: height / 2, width, height };
  return {
    size,
    lists: { deck: shifting, buffer: buffered },
    marks: [
      ...heading(t('Array that shifts'), writes.array, arrayArea, lines, em),
      ...inArray.flatMap((cell, index) => cellMarks(cell, array[index], em)),
      ...(indexed ? array.map((place, index) => indexMark(index, place, 0.5, em)) : []),
      ...heading(t('Ring buffer'), writes.ring, ringArea, lines, em),
      { ...ring.center, kind: 'table', width: 2 * ring.radius.x, height: 2 * ring.radius.y },
      ...inRing.flatMap((cell, index) => cellMarks(cell, fromHead[index], em)),
      ...(indexed
        ? ring.places.map((place, index) => indexMark(index, place, place.turn, em))
        : []),
      ...pointers(ring, ...ringEnds(count, step, toTail), indexed, em),
    ],
    move:
      next && !hidesMove
        ? {
            piece: String(deck[0]),
            handle: `ring ${deck[0]}`,
            peak: array.at(-1)?.row
              ? undefined
              : Math.max(array[0].height / 2, array[0].y - array[0].height),
            targets: asksMoves ? [] : [{ area: anywhere, answer: 0 }],
            answer: 0,
          }
        : undefined,
  };
}
