import { sample } from '../../../core/math';
import { isolated, t } from '../../../core/messages/t';
import { cycleOf, headLength, type Layering, layersOf } from '../../../core/puzzles/colors/layers';
import { type ColorFrame, type ColorRun, frameAt } from '../../../core/puzzles/colors/run';
import type { Moment } from '../../../core/puzzles/puzzle';
import { grouped } from '../../../core/words';
import type { SceneOptions } from '../../../player/panel';
import type { Size } from '../../../scene/geometry';
import { paintsFor } from '../../../scene/palette';
import {
  caption,
  CARD_RATIO,
  cardFace,
  type Mark,
  type Move,
  type Piece,
  type Scene,
} from '../../../scene/scene';
import { textWidth } from '../../../scene/text';
import { lookAt } from '../scene';
import { arrange, type Arrangement } from './arrange';

/** In em. A narrower stage shows only the names of its rows, without notes or factors. */
const ROOMY = 36;
const MARGIN = 0.5;

/** The room on the left of the cards, for a row's name, in em. */
const GUTTER = { roomy: 11.5, narrow: 5.3 };

const mostKnown = new WeakMap<ColorRun, number>();

/** The most layers that a run has at any step, going by a sample if it is long. */
function mostLayersIn(run: ColorRun): number {
  const layersAt = (step: number): number => layersOf(frameAt(run, step).deck).layers.length;
  const most = mostKnown.get(run) ?? Math.max(...sample(0, run.lastStep, 64).map(layersAt));
  mostKnown.set(run, most);
  return most;
}

function headline(layering: Layering): string {
  const { layers, base } = layering;
  if (!base) return t('Not on its cycle yet');
  const cycle = grouped(cycleOf(layering));
  if (layers.length === 0) return t('A base alone: a cycle of {cycle}', { cycle });
  if (layers.length > 5)
    return t('{count, plural, one {# layer} other {# layers}}: a cycle of {cycle}', {
      count: layers.length,
      cycle,
    });
  const product = `${[...layers.map(() => 2), base.cycle].join(' × ')} = ${cycle}`;
  return t('A cycle of {product}', { product: isolated(product, true) });
}

/** A lane's tile, with its name on the left and its factor on the right. */
function laneMarks(lane: Arrangement['lanes'][number], lit: boolean, { width, em }: Size): Mark[] {
  const { name, note, factor, y, height } = lane;
  const area = { x: width / 2, y, width: width - 2 * MARGIN * em, height: height - 0.25 * em };
  if (!name) return [{ ...area, kind: 'cell' }, caption(note, area, 0.75 * em, { silent: true })];
  const roomy = width >= ROOMY * em;
  const noted = roomy && height > 2.5 * em;
  const inset = (MARGIN + (roomy ? 0.8 : 0.45)) * em;
  const room = (roomy ? GUTTER.roomy : GUTTER.narrow) * em - inset;
  const fitted = (text: string, most: number): number =>
    Math.min(most * em, room / textWidth(text));
  const marks = [
    { ...area, kind: lit ? 'lit-row' : 'row' } as const,
    caption(name, { x: inset, y: noted ? y - 0.5 * em : y }, fitted(name, roomy ? 1.05 : 0.8), {
      anchor: 'start',
      tone: 'ink',
    }),
  ];
  if (noted)
    marks.push(
      caption(note, { x: inset, y: y + 0.6 * em }, fitted(note, 0.75), { anchor: 'start' }),
    );
  if (roomy && factor) {
    const size = Math.min(1.3 * em, 0.6 * height, (3.4 * em) / textWidth(factor));
    marks.push(caption(factor, { x: width - inset, y }, size, { anchor: 'end', tone: 'action' }));
  }
  return marks;
}

/** If cards are `aligned`, the top card is dropped in its new column. If not, any drop plays it. */
function moveOf(
  { cards, next }: ColorFrame,
  { places, pitch, aligned }: Arrangement,
  { width, height }: Size,
): Move | undefined {
  if (!next) return undefined;
  const anywhere = { x: width / 2, y: height / 2, width, height };
  const answer = next.landing + 1;
  const columns = places
    .map(({ x }, index) => ({
      area: { ...anywhere, x: x + pitch / 4, width: pitch },
      answer: index + 1,
    }))
    .slice(Math.min(1, next.landing));
  return {
    piece: String(cards[0]),
    targets: aligned ? columns : [{ area: anywhere, answer }],
    answer,
  };
}

/** The deck with each layer lifted onto a row of its own. */
export function scene({ run, frame }: Moment<ColorRun, ColorFrame>, { size }: SceneOptions): Scene {
  const { cards, deck, next } = frame;
  const { width, height } = size;
  // The words grow with a large stage, as the cards do.
  const em = Math.max(size.em, Math.min(width / 50, height / 24));
  const [left, right] =
    width >= ROOMY * em ? [GUTTER.roomy * em, 5 * em] : [GUTTER.narrow * em, 0.8 * em];
  const [top, bottom] = [2 * em, 1.5 * em];
  const room = {
    x: (left + width - right) / 2,
    y: (top + height - bottom) / 2,
    width: width - left - right,
    height: height - top - bottom,
  };
  const layering = layersOf(deck);
  const arrangement = arrange(deck, layering, () => mostLayersIn(run), room, size.em);
  const { lanes, places, cardWidth, pitch, aligned } = arrangement;
  const paints = paintsFor(run.setup.deck);

  const lead = headLength(deck) - 1;
  // Translators: the color in front, as in a race. It stands under a card, so keep it short.
  const leadName = t('lead', {}, 'of a color deck');
  function spoken(label: string, index: number): string {
    const lane = lanes.find(({ colors }) => colors.includes(label));
    return [label, lane?.name, lane?.note, index === lead && leadName].filter(Boolean).join(', ');
  }

  const pieces = deck.map((label, index): Piece => ({
    id: String(cards[index]),
    face: cardFace(label, cardWidth, {
      paint: paints.get(label),
      look: lookAt(index, frame, next),
    }),
    pose: { ...places[index], rotate: next && index === 0 ? -4 : 0 },
    spoken: spoken(label, index),
    answer: index + 1,
  }));
  // The lead's last card has its column outlined, and its name in place of a number.
  const numbers = places.flatMap(({ x }, index): Mark[] => {
    const foot = { x, y: height - 0.6 * bottom };
    if (index !== lead)
      return [caption(String(index + 1), foot, Math.min(0.75 * em, pitch / 2), { silent: true })];
    const size = Math.min(0.95 * em, (0.9 * pitch) / textWidth(leadName));
    const column = { x, y: (top + height) / 2 - 0.1 * em, width: pitch, height: height - top };
    return [
      { ...column, kind: 'frame' },
      caption(leadName, foot, size, { tone: 'move', silent: true }),
    ];
  });
  // A card that shares its point with an earlier one is on a pile, whose edge shows behind it.
  const piles = places
    .filter(
      ({ x, y }, index) => places.findIndex((other) => other.x === x && other.y === y) < index,
    )
    .map(({ x, y }): Mark => ({
      kind: 'pile',
      x: x + 2,
      y: y + 2,
      width: cardWidth,
      height: cardWidth * CARD_RATIO,
    }));
  const title = headline(layering);
  const titleSize = Math.min((width - em) / textWidth(title), 1.05 * em);

  return {
    size,
    move: moveOf(frame, arrangement, size),
    lists: { deck: pieces },
    marks: [
      caption(title, { x: width / 2, y: top / 2 }, titleSize, {
        tone: layering.base ? 'action' : 'muted',
      }),
      ...lanes.flatMap((lane) => laneMarks(lane, lane.colors.includes(deck[0]), { ...size, em })),
      ...(aligned ? numbers : piles),
    ],
  };
}
