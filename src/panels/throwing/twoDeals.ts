// The cards that a program printed, over the right deal's, in columns. The right deck lies below.
import { clamp, range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Moment } from '../../core/puzzles/puzzle';
import {
  firstWrongTurn,
  flawAt,
  printedCardAt,
  printedText,
  rightCardAt,
} from '../../core/puzzles/throwing/printed';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import type { SceneOptions } from '../../player/panel';
import type { Area, Point, Size } from '../../scene/geometry';
import { DEALT, LIT } from '../../scene/palette';
import { FILL, inRows, placesIn } from '../../scene/rows';
import { caption, cardFace, type Face, type Mark, type Piece, type Scene } from '../../scene/scene';
import { FLAWS, layOutDeck, MOST_PLACES, titleAt } from '../twoDecks';
import { appearanceOf, cardPiece } from './faces';

/** In em: the narrowest card, the room at each side, and the room over and under a row. */
const [NARROWEST, SIDE, OVER, UNDER] = [2.2, 1.2, 2.2, 1.3];

/** How many of the cards that were printed after the last one are shown. */
const MOST_EXTRA = 2;

/** The place of each column's card in a band of the stage. Columns that do not fit are left out. */
function columnsIn(
  { width, em }: Size,
  height: number,
  wanted: number,
): { count: number; at: (band: number, column: number) => Area } {
  const room = width - 2 * SIDE * em;
  const count = Math.min(wanted, clamp(Math.floor((room * FILL) / (NARROWEST * em)), 4, 16));
  const free = height - (OVER + UNDER) * em;
  const grid = inRows(count, 1, room, () => Math.min(7 * em, free));
  const top = OVER * em + (free - grid.cardHeight) / 2;
  const at = (band: number, column: number): Area =>
    placesIn(grid, width / 2, band * height + top, 0)(column);
  return { count, at };
}

function rightDeck(
  { run, frame }: Moment<ThrowRun, ThrowFrame>,
  size: Size,
  top: number,
): { pieces: Piece[]; marks: Mark[] } {
  const { deck } = frame;
  // Only the ends of a long deck are drawn.
  const ends =
    deck.length > 2 * MOST_PLACES
      ? [...deck.subarray(0, MOST_PLACES), ...deck.subarray(-MOST_PLACES)]
      : [...deck];
  const { deck: pieces, marks } = layOutDeck(
    {
      deck: ends.map((card) => ({ id: String(card), text: String(card) })),
      out: [],
      title: t('Still in its deck'),
      tone: 'muted',
      top,
      height: size.height - top,
      places: [run.setup.n, deck.length],
      hasPile: false,
    },
    size,
  );
  const labeled = pieces.map((piece): Piece => {
    const { spoken, ...face } = appearanceOf(run, Number(piece.id));
    return { ...piece, face: { ...piece.face, ...face }, spoken, answer: Number(piece.id) };
  });
  return { pieces: labeled, marks };
}

export function twoDeals(moment: Moment<ThrowRun, ThrowFrame>, { size }: SceneOptions): Scene {
  const { run, frame } = moment;
  const { n, printed } = run.setup;
  const { width, em } = size;
  // At the end the remaining card joins its row, and the rows take the deck's room.
  const height = size.height * (frame.next ? 0.32 : 0.5);
  const deck = frame.next && rightDeck(moment, size, 2 * height);

  const lastTurn = clamp(printed.first + printed.cards.length - 1, n, n + MOST_EXTRA);
  const latest = frame.next ? frame.discarded.length : lastTurn;
  const { count, at } = columnsIn(size, height, lastTurn);
  const earliest = Math.max(1, latest - count + 1);
  const wrongTurn = firstWrongTurn(run) ?? Infinity;

  const own: Piece[] = [];
  const right: Piece[] = [];
  const marks: Mark[] = [];
  for (const turn of range(earliest, latest)) {
    const [above, below] = [at(0, turn - earliest), at(1, turn - earliest)];
    const [card, wanted] = [printedCardAt(printed, turn), rightCardAt(run, turn)];
    const paint = turn === n ? LIT : DEALT;
    const under = ({ x, y, height }: Area): Point => ({ x, y: y + height / 2 + 0.75 * em });
    const isFirstWrong = turn === wrongTurn;

    if (wanted !== undefined)
      right.push(
        cardPiece(run, wanted, below, { paint, look: isFirstWrong ? 'selected' : undefined }),
      );
    if (turn === n)
      marks.push(caption(t('remains', {}, 'under the last card'), under(below), 0.75 * em));

    if (card === undefined && isFirstWrong) marks.push({ kind: 'slot', ...above });
    if (card !== undefined) {
      const [label, flaw] = [printedText(run, card), flawAt(run.setup, turn)];
      const look: Face['look'] = isFirstWrong ? 'wrong' : flaw && FLAWS[flaw].look;
      const verdict = card === wanted ? undefined : t('{card}, wrong', { card: label });
      const { short, paint: suited } = appearanceOf(run, card, paint);
      own.push({
        id: `printed ${turn}`,
        face: cardFace(label, above.width, { short, paint: suited, look }),
        pose: { x: above.x, y: above.y },
        spoken: flaw ? FLAWS[flaw].spoken(label) : verdict,
      });
    }
    if (isFirstWrong || (card !== undefined && card !== wanted))
      marks.push(caption('×', under(above), 1.1 * em, { tone: 'error', silent: true }));
  }
  const gaps = (earliest > 1 ? [0, 1] : []).map((band) => {
    const { x, y, width } = at(band, 0);
    return caption('…', { x: x - width / 2 - 0.7 * em, y }, 0.8 * em, { silent: true });
  });
  const isLastOnly = n > 1 && printed.first === n;

  return {
    size,
    marks: [
      { kind: 'backdrop', x: width / 2, y: height / 2, width, height },
      titleAt(
        isLastOnly ? t('Your deal: only the last card') : t('Your deal'),
        latest >= wrongTurn ? 'error' : 'muted',
        0,
        em,
      ),
      titleAt(t('The right deal'), 'action', height, em),
      ...marks,
      ...gaps,
      ...(deck?.marks ?? []),
    ],
    lists: { ownDeal: own, discarded: right, deck: deck?.pieces ?? [] },
    move: frame.next && {
      piece: String(frame.next.card),
      peak: frame.next.letter === 'U' ? 2 * height + em : undefined,
      targets: [],
      answer: 0,
    },
  };
}
