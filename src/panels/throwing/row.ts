import { clamp } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Moment } from '../../core/puzzles/puzzle';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { grouped } from '../../core/words';
import type { SceneOptions } from '../../player/panel';
import { type Area, curve, overTheTop, type Size } from '../../scene/geometry';
import { LIT, type Paint, DEALT } from '../../scene/palette';
import { shownIndexes } from '../../scene/rows';
import {
  caption,
  type Face,
  lifted,
  type Mark,
  type Move,
  type Piece,
  type Pose,
  type Scene,
} from '../../scene/scene';
import { textWidth } from '../../scene/text';
import { cardPiece } from './faces';
import { type RowLayout, layOut } from './layout';
import { strip } from './strip';

const HINTS = { move: () => t('Drag or tap the top card'), guess: () => t('Tap a card to guess') };

/** The marks that announce a move, the top of its arc, and where the card can be dropped. */
interface Cue {
  marks: Mark[];
  peak?: number;
  drops: Area[];
}

/** The lifted top card's pose. A wide card rises and tilts less, since its ends swing farther. */
function liftedTop({ deckAt, cardWidth, cardHeight }: RowLayout): Pose {
  if (cardHeight > cardWidth) return lifted(deckAt(0), cardWidth);
  return { ...lifted(deckAt(0), cardHeight * 0.7), rotate: -2 };
}

// Over a wrapped deck an arrow would cross the cards, so there the slot stands alone.

function cueUnder(
  { rows, deckAt, ceiling, cardHeight }: RowLayout,
  shown: number,
  em: number,
): Cue {
  const [top, slot] = [deckAt(0), deckAt(shown)];
  const marks: Mark[] = [{ kind: 'slot', ...slot }];
  const drops = [slot, deckAt(shown - 1)];
  if (rows > 1) return { marks, drops };
  const edge = top.y - cardHeight / 2 - 0.5 * em;
  const [from, to] = [
    { x: top.x, y: edge - 0.12 * cardHeight },
    { x: slot.x, y: edge },
  ];
  const points = overTheTop(from, to, Math.max(ceiling, from.y - em - (to.x - from.x) / 4));
  const peak = Math.max(cardHeight * 0.55, top.y - cardHeight * 1.05);
  return { marks: [...marks, { kind: 'arrow', points }], peak, drops };
}

function cueDiscard({ rows, deckAt, pileAt }: RowLayout, shown: number, { width, em }: Size): Cue {
  const [top, slot] = [deckAt(0), pileAt(shown)];
  const marks: Mark[] = [{ kind: 'slot', ...slot }];
  const drops = [{ ...slot, x: width / 2, width }];
  // The arrow keeps to the band between the deck's captions and the pile.
  const [start, end] = [top.y + top.height / 2 + 1.75 * em, slot.y - slot.height / 2 - 0.55 * em];
  if (rows > 1 || end - start < 0.9 * em) return { marks, drops };
  const points = curve(
    { x: top.x, y: start },
    { x: top.x, y: start + (end - start) * 0.9 },
    { x: slot.x, y: start - Math.min(0.3 * em, Math.abs(slot.x - top.x) / 20) },
    { x: slot.x, y: end },
  );
  return { marks: [...marks, { kind: 'arrow', points }], drops };
}

/** The captions “top” and “bottom”, kept apart from each other and inside the stage. */
function ends(layout: RowLayout, last: number, { width, em }: Size): Mark[] {
  const { rows, deckAt, cardHeight } = layout;
  const [top, bottom] = [deckAt(0), deckAt(last)];
  const below = cardHeight / 2 + 0.85 * em;
  const topY = rows > 1 ? liftedTop(layout).y - below : top.y + below;
  const words = [t('top', {}, 'of a deck'), t('bottom', {}, 'of a deck')];
  // Each word's reach from its middle, with a margin.
  const [first, second] = words.map((word) => textWidth(word, 0.85 * em) / 2 + 0.2 * em);
  const topX = Math.max(top.x, first);
  const x = clamp(bottom.x, rows > 1 ? second : topX + first + second, width - second);
  return [
    caption(words[0], { x: topX, y: topY }, 0.85 * em),
    caption(words[1], { x, y: bottom.y + below }, 0.85 * em),
  ];
}

function gapMarks({ x, y, width, height }: Area, hidden: number, em: number): Mark[] {
  const lines = ['⋯', grouped(hidden), t('more', {}, 'under a number of cards')];
  const size = Math.min(
    0.8 * em,
    height / 4,
    width / Math.max(...lines.map((line) => textWidth(line))),
  );
  return lines.map((line, index) => caption(line, { x, y: y + (index - 1) * 1.25 * size }, size));
}

/** The deck in rows, top card first, above the latest discards. */
export function row({ run, frame }: Moment<ThrowRun, ThrowFrame>, options: SceneOptions): Scene {
  const { size, hidesMove, asksMoves, hint } = options;
  const { deck, discarded, made, next } = frame;
  const { em } = size;
  const layout = layOut(run, deck.length, size);
  const { widest, deckAt, pileAt } = layout;
  const coming = hidesMove ? undefined : next;
  const shown = shownIndexes(deck.length, layout.capacity);
  const gap = shown.indexOf('gap');
  // Hidden cards fade in and out at the “⋯” gap, which stays in one place while there is one.
  const gapAt = shownIndexes(run.setup.n, layout.capacity).indexOf('gap');
  // The pile keeps a place free for the coming discard.
  const kept = layout.pileCapacity - (next ? 1 : 0);
  const pile = Array.from(discarded.subarray(Math.max(0, discarded.length - kept)));

  function piece(card: number, area: Area, paint?: Paint, look?: Face['look']): Piece {
    const { width, height } = area;
    const typeSize = widest
      ? Math.min(Math.max(7, (0.84 * width) / widest), 0.42 * height)
      : undefined;
    return { ...cardPiece(run, card, area, { paint, look, typeSize }), answer: card };
  }
  const inDeck = (card: number, slot: number): Piece => ({
    ...piece(
      card,
      deckAt(slot),
      next ? undefined : LIT,
      card === coming?.card ? 'lifted' : next && card === made?.card ? 'landed' : undefined,
    ),
    ...(card === coming?.card && { pose: liftedTop(layout) }),
    row: deckAt(slot).row,
    offstage: gapAt < 0 ? undefined : deckAt(gapAt),
  });
  const onPile = (card: number, slot: number): Piece => ({
    ...piece(card, pileAt(slot), DEALT, card === made?.card ? 'landed' : undefined),
    closed: true,
  });

  const under = coming?.letter === 'U';
  const cue =
    coming && (under ? cueUnder(layout, shown.length, em) : cueDiscard(layout, pile.length, size));
  const move: Move | undefined = cue && {
    piece: String(deck[0]),
    peak: cue.peak,
    targets: asksMoves ? [] : cue.drops.map((area) => ({ area, answer: 0 })),
    answer: 0,
  };

  const isAsked = asksMoves && next !== undefined;
  const nextOnPile = pileAt(pile.length);
  const oldest = pileAt(0);
  const foot = hint ? HINTS[hint]() : t('Discarded: {count, number}', { count: discarded.length });
  const footAt = { x: size.width / 2, y: size.height - 0.85 * em };
  const footSize = Math.min(0.85 * em, (size.width - em) / textWidth(foot));
  const earlierAt = { x: oldest.x - oldest.width / 2 - 0.75 * em, y: oldest.y };

  return {
    size,
    move,
    // An exercise asks which card goes out next, so any card can be dragged to the pile.
    dropZone: isAsked ? { ...nextOnPile, x: size.width / 2, width: size.width } : undefined,
    lists: {
      deck: shown.flatMap((index, slot) => (index === 'gap' ? [] : inDeck(deck[index], slot))),
      discarded: pile.map(onPile),
    },
    marks: [
      ...strip(run, frame, size),
      ...(next ? ends(layout, under ? shown.length : shown.length - 1, size) : []),
      ...(gap < 0 ? [] : gapMarks(deckAt(gap), deck.length - shown.length + 1, em)),
      ...(run.lastStep > 0
        ? [caption(foot, footAt, footSize, { tone: hint ? 'action' : 'muted' })]
        : []),
      ...(pile.length < discarded.length
        ? [caption('…', earlierAt, 0.85 * em, { silent: true })]
        : []),
      ...(cue?.marks ?? (isAsked ? [{ kind: 'slot' as const, ...nextOnPile }] : [])),
    ],
  };
}
