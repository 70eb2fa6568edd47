import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import {
  type ColorFrame,
  type ColorMove,
  type ColorRun,
  reachesRepeat,
} from '../../core/puzzles/colors/run';
import type { Moment } from '../../core/puzzles/puzzle';
import { grouped } from '../../core/words';
import type { SceneOptions } from '../../player/panel';
import { overTheTop } from '../../scene/geometry';
import { paintsFor } from '../../scene/palette';
import {
  caption,
  cardFace,
  type Face,
  lifted,
  type Mark,
  type Move,
  type Piece,
  type Scene,
} from '../../scene/scene';
import { captions } from './captions';
import { type Grid, layOutGrid } from './grid';

/** The bar where the top card goes in and, unless it would cross other rows, the arrow to it. */
function cue(
  { landing }: ColorMove,
  { at, pitch, cardHeight }: Grid,
  ceiling: number,
  em: number,
): Mark[] {
  if (landing === 0) return [];
  const { x, y, row } = at(landing);
  const bar: Mark = {
    kind: 'bar',
    x: x + pitch / 2,
    y,
    width: 0.25 * em,
    height: cardHeight * 1.06,
  };
  if (row > 0) return [bar];
  const edge = y - cardHeight / 2 - 0.6 * em;
  const from = { x: at(0).x, y: edge - 0.11 * cardHeight };
  const peak = Math.max(ceiling, from.y - em - (bar.x - from.x) / 6);
  if (from.y - peak < 0.2 * em) return [bar];
  return [bar, { kind: 'arrow', points: overTheTop(from, { x: bar.x, y: edge }, peak) }];
}

/** A card counts as dropped after a place when it is on that place's card, or in the space after it. */
function moveOf({ cards }: ColorFrame, { landing }: ColorMove, grid: Grid, gap: number): Move {
  const { at, pitch, cardHeight } = grid;
  return {
    piece: String(cards[0]),
    peak:
      at(landing).row > 0 ? undefined : Math.max(cardHeight * 0.55, at(0).y - cardHeight * 1.05),
    // Only with a gap of 0, or as the only card, can the top card stay where it is.
    targets: range(Math.min(1, gap, landing), cards.length - 1).map((index) => ({
      area: { ...at(index), x: at(index).x + pitch / 4, width: pitch },
      answer: index + 1,
    })),
    answer: landing + 1,
  };
}

/** A small copy above a run's last deck, which shows the earlier step that it repeats. */
function earlierDeck(deck: Piece[], { rows, at, cardHeight }: Grid, em: number): Piece[] {
  const scale = Math.min(0.6, (at(0).y - cardHeight / 2 - 2.7 * em) / cardHeight);
  if (rows > 1 || scale * cardHeight < 1.5 * em) return [];
  return deck.map(({ id, face, pose: { x, y } }) => ({
    id: `twin ${id}`,
    face: { ...face, look: undefined },
    pose: { x, y: y - (cardHeight * (1 + scale)) / 2 - 0.5 * em, scale },
  }));
}

/** How a card is highlighted: for the coming move, if that may show, or for the one just made. */
export function lookAt(
  index: number,
  { made, next }: ColorFrame,
  coming?: ColorMove,
): Face['look'] {
  if (next && index === 0) return 'lifted';
  if (index === coming?.lastMatch) return 'match';
  if (coming && index > coming.lastMatch && index <= coming.landing) return 'between';
  return index === made?.landing ? 'landed' : undefined;
}

/** The deck in rows, top card first, with the cards that the coming move looks at ringed. */
export function scene({ run, frame }: Moment<ColorRun, ColorFrame>, options: SceneOptions): Scene {
  const { size, hidesMove, asksMoves, hint } = options;
  const { cards, deck, next } = frame;
  const { em } = size;
  const grid = layOutGrid(deck.length, size);
  const paints = paintsFor(run.setup.deck);
  const coming = hidesMove ? undefined : next;

  const pieces = deck.map((label, index): Piece => ({
    id: String(cards[index]),
    face: cardFace(label, grid.cardWidth, {
      paint: paints.get(label),
      look: lookAt(index, frame, coming),
    }),
    pose: next && index === 0 ? lifted(grid.at(0), grid.cardWidth) : grid.at(index),
    row: grid.at(index).row,
    spoken: asksMoves ? t('{label}, place {place}', { label, place: index + 1 }) : undefined,
    answer: index + 1,
  }));

  const repeated = !next && reachesRepeat(run) ? run.measures.transient : undefined;
  const earlier = repeated === undefined ? [] : earlierDeck(pieces, grid, em);
  const heading =
    repeated === undefined
      ? hint && t('Drag or tap the top card')
      : t('The same deck as at step {step}', { step: grouped(repeated) });
  const headingY = earlier.length > 0 ? earlier[0].pose.y - grid.cardHeight * 0.3 - em : 0;
  const anchor = hint && 'end';
  const headingAt = hint
    ? { x: size.width - 0.9 * em, y: 1.3 * em }
    : { x: size.width / 2, y: Math.max(1.3 * em, headingY) };

  return {
    size,
    move: next && moveOf(frame, next, grid, run.setup.gap),
    lists: { deck: pieces, ...(earlier.length > 0 && { earlierDeck: earlier }) },
    marks: [
      ...(heading ? [caption(heading, headingAt, 0.85 * em, { anchor, tone: 'action' })] : []),
      ...captions(deck.length, coming, grid, size),
      ...grid.numbers,
      ...(coming ? cue(coming, grid, 2.2 * em, em) : []),
    ],
  };
}
