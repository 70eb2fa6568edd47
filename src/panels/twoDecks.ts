// A program's own deck over the right one, each with the cards that have left it at its side.
import { clamp } from '../core/math';
import { t } from '../core/messages/t';
import { movedCard, type ProgramCard } from '../core/programs/cards';
import type { TraceMoment } from '../player/traceScene';
import type { Area, Size } from '../scene/geometry';
import { DEALT, type Paint } from '../scene/palette';
import { FILL, grown, inRows, placesIn, type Rows, shownIndexes } from '../scene/rows';
import {
  caption,
  CARD_RATIO,
  cardFace,
  type Face,
  type Mark,
  type Piece,
  type Scene,
  type Tone,
} from '../scene/scene';

export interface ShownDeck {
  deck: ProgramCard[];
  /** Oldest first. */
  out: ProgramCard[];
}

interface Half extends ShownDeck {
  title: string;
  tone: Tone;
  top: number;
  height: number;
  /** The places to leave room for at the start and now. Two decks that share them have cards of one size. */
  places: [first: number, now: number];
  /** Whether to leave room for cards that are out. */
  hasPile: boolean;
  paints?: Map<string, Paint>;
  wrong?: string;
}

/** In em: the narrowest card, the room for a title, and the room under the cards. */
const [NARROWEST, TITLE, FOOT] = [1.5, 2.2, 1.7];

/** Room for a full pack. More cards are hard to follow, and slow to draw twice in each step. */
export const MOST_PLACES = 60;

export const FLAWS = {
  doubled: { look: 'between', spoken: (card) => t('{card}, a copy', { card }) },
  'not-a-card': { look: 'out', spoken: (text) => t('{text}, not a card', { text }) },
} satisfies Record<string, { look: Face['look']; spoken: (text: string) => string }>;

export const titleAt = (text: string, tone: Tone, top: number, em: number): Mark =>
  caption(text, { x: 0.9 * em, y: top + 1.15 * em }, 0.9 * em, { anchor: 'start', tone });

export function layOutDeck(
  half: Half,
  { width, em }: Size,
): Record<'deck' | 'out', Piece[]> & { marks: Mark[] } {
  const side = half.hasPile ? clamp(width * 0.15, 3.2 * em, 7 * em) : 0.8 * em;
  const gap = 0.4 * em;
  const room = { width: width - side - 0.8 * em, height: half.height - (TITLE + FOOT) * em };
  const columns = Math.max(3, Math.floor((room.width * FILL) / (NARROWEST * em)));
  const mostRows = clamp(Math.floor(room.height / (NARROWEST * em * CARD_RATIO + gap)), 1, 4);
  const mostPlaces = Math.min(columns * mostRows, MOST_PLACES);
  const [first, now] = half.places.map((count) =>
    clamp(Math.max(count, half.deck.length), 1, mostPlaces),
  );
  const gridFor = (places: number): Rows =>
    inRows(places, Math.ceil(places / columns), room.width, (rows) =>
      Math.min(7 * em, (room.height - gap * (rows - 1)) / rows),
    );
  const grid = grown(gridFor(first), now, gridFor);
  const height = grid.rows * (grid.cardHeight + gap) - gap;
  const top = half.top + TITLE * em + (room.height - height) / 2;
  const at = placesIn(grid, side + room.width / 2, top, gap);
  const scale = Math.min(0.85, (side * 0.6) / grid.cardWidth);
  const pile = { ...at(0), x: side / 2, height: grid.cardHeight * scale };

  const faceOf = ({ id, text, flaw }: ProgramCard, plain?: Paint): Face =>
    cardFace(text, grid.cardWidth, {
      paint: half.paints?.get(text) ?? plain,
      look: id === half.wrong ? 'wrong' : flaw && FLAWS[flaw].look,
    });
  const shown = shownIndexes(half.deck.length, mostPlaces).map((index) =>
    index === 'gap' ? undefined : half.deck[index],
  );
  const deck = shown.flatMap((card, place): Piece[] => {
    if (!card) return [];
    const { id, text, flaw } = card;
    // A copy comes from the card that it copies.
    const original = flaw === 'doubled' ? shown.findIndex((other) => other?.text === text) : place;
    const spoken = flaw && FLAWS[flaw].spoken(text);
    const pose = at(place);
    return [{ id, face: faceOf(card), pose, row: pose.row, spoken, offstage: at(original) }];
  });
  const out = half.out
    .slice(-2)
    .map((card): Piece => ({ id: card.id, face: faceOf(card, DEALT), pose: { ...pile, scale } }));

  const under = (text: string, area: Area): Mark =>
    caption(text, { x: area.x, y: area.y + area.height / 2 + 0.8 * em }, 0.75 * em, {
      silent: true,
    });
  const marks = [titleAt(half.title, half.tone, half.top, em)];
  const notes = [
    // Translators: under a pile, how many cards have left the deck. Keep it short.
    out.length > 0 && under(t('{count, number} out', { count: half.out.length }), pile),
    grid.rows === 1 && shown.length > 0 && under(t('top', {}, 'of a deck'), at(0)),
    grid.rows === 1 &&
      (shown.length - 1) * grid.pitch > 2.6 * em &&
      under(t('bottom', {}, 'of a deck'), at(shown.length - 1)),
    shown.includes(undefined) && caption('…', at(shown.indexOf(undefined)), em),
  ];
  return { deck, out, marks: [...marks, ...notes.filter((note) => note !== false)] };
}

/** Of equal cards, the one to mark is the one that has just moved. */
function markedCard({ before, now }: TraceMoment): ProgramCard | undefined {
  const { deck = [], out, highlight } = now;
  const moved = highlight && movedCard(before.deck ?? [], deck);
  return [moved, ...deck, ...out].find((card) => card && card.text === highlight?.card);
}

export function twoDecks(
  moment: TraceMoment,
  right: ShownDeck,
  size: Size,
  paints?: Map<string, Paint>,
): Scene {
  const { now, after, tracked, start } = moment;
  const { deck = [], out } = now;
  const height = size.height / 2;
  // A program may add a card before it takes one away, and be a discard behind the right deal.
  const places: Half['places'] = [start.length + 1, right.deck.length + 2];
  const shared = {
    places,
    hasPile: right.out.length > 0 || tracked.out.some(({ value }) => value?.length),
    paints,
    height,
  };
  const hasParted = now.step >= (tracked.highlight?.step ?? Infinity);
  const own = layOutDeck(
    {
      ...shared,
      deck,
      out,
      title: now.deck ? t('Your program’s deck') : t('Your program has made no deck yet'),
      tone: hasParted ? 'error' : 'muted',
      top: 0,
      wrong: markedCard(moment)?.id,
    },
    size,
  );
  const other = layOutDeck(
    {
      ...shared,
      ...right,
      title: t('The right deal'),
      tone: 'action',
      top: height,
    },
    size,
  );

  const coming = after.deck && movedCard(deck, after.deck);
  const peak =
    own.deck.at(0) &&
    Math.max(own.deck[0].face.height / 2, own.deck[0].pose.y - own.deck[0].face.height);
  return {
    size,
    marks: [
      { kind: 'backdrop', x: size.width / 2, y: height / 2, width: size.width, height },
      ...own.marks,
      ...other.marks,
    ],
    lists: {
      outOfOwnDeck: own.out,
      ownDeck: own.deck,
      discarded: other.out,
      deck: other.deck,
    },
    move: coming && { piece: coming.id, peak, targets: [], answer: 0 },
  };
}
