import { mod } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Moment } from '../../core/puzzles/puzzle';
import { labelOf, say, type Wording } from '../../core/puzzles/throwing/labels';
import { type ThrowFrame, type ThrowRun, turnOfCard } from '../../core/puzzles/throwing/run';
import type { SceneOptions } from '../../player/panel';
import { type Area, curve, type Point, toward } from '../../scene/geometry';
import { LIT } from '../../scene/palette';
import { inFrontOf, seatArea, seatFace, seatsAround, tableMarks } from '../../scene/ring';
import { caption, type Mark, type Piece, type Scene } from '../../scene/scene';
import { textWidth } from '../../scene/text';
import { appearanceOf } from './faces';
import { isClear, middleOf, outAs, seatCards, tagsOf } from './seating';
import { hasTiles, isCrampedFor, roundOf, STRIP, strip, tileLine } from './strip';

const COUNTER = 'counter';

const COUNTER_AT: Wording = (card) => ({
  // Translators: where the dot that counts around the circle is now.
  number: t('At card {card}', { card }),
  playing: t('At the {card}', { card }),
  name: t('At {name}', { name: card }),
});

/** The arrow from the counter to the next seat, unless it is too short or would cross something. */
function hopArrow(from: Area, to: Point, center: Point, others: Area[]): Mark[] {
  const bend = (share: number): Point => toward(toward(from, to, share), center, 0.06);
  const points = curve(from, bend(1 / 3), bend(2 / 3), to).filter((point) =>
    isClear(point, [from], from.width / 4),
  );
  const fits = points.length > 20 && points.every((point) => isClear(point, others, 2));
  return fits ? [{ kind: 'arrow', points }] : [];
}

/** The table's middle: the pattern or words, over a note. On a narrow stage, words go on top. */
function middleMarks(
  { run, frame }: Moment<ThrowRun, ThrowFrame>,
  { x, y, width, height }: Area,
  { size, hint }: SceneOptions,
  closed: boolean,
): Mark[] {
  const { em } = size;
  const tip =
    hint === 'guess'
      ? t('Tap a seat to guess')
      : width < 7 * em
        ? t('Tap the dot')
        : t('Drag or tap the dot');
  const cramped = isCrampedFor(run, size);
  const room = height / (cramped || !hasTiles(run) ? 1.5 : 3.4);
  const sizeOf = (lines: string[]): number =>
    Math.min(0.85 * em, room / lines.length, ...lines.map((line) => width / textWidth(line)));
  const short = [hint ? tip : roundOf(frame)];
  // Translators: the seats that went out are no longer drawn.
  const full = [...short, t('gaps closed')];
  const lines = closed && !hint && sizeOf(full) >= 0.68 * em ? full : short;
  const font = sizeOf(lines);
  const legible = font >= 0.55 * em ? lines : [];
  const noteAt = (middle: number): Mark[] =>
    legible.map((line, index) =>
      caption(line, { x, y: middle + 1.15 * font * (index - (lines.length - 1) / 2) }, font, {
        tone: hint ? 'action' : 'muted',
      }),
    );
  if (cramped || !hasTiles(run)) return [...strip(run, frame, size), ...noteAt(y)];
  const largest = Math.min(1.5 * em, height * 0.32);
  return [
    ...tileLine(run, frame, {
      x,
      y: y - height * 0.15,
      anchor: 'middle',
      room: width,
      sizes: [largest, Math.min(largest, 0.85 * em)],
    }),
    ...noteAt(y + height * 0.33),
  ];
}

/** A copy of the last seat that fills the table's middle, unless that would be no larger. */
function enlarged({ face, pose, spoken }: Piece, { x, y, width, height }: Area): Piece[] {
  const scale = Math.min(width / face.width, height / face.height);
  if (scale <= 1) return [];
  const typeSize = face.typeSize && face.typeSize * scale;
  const large = { ...face, width: face.width * scale, height: face.height * scale, typeSize };
  return [{ id: 'last', face: large, pose: { x, y }, offstage: pose, spoken }];
}

/** The same run as a circle: the cards keep their seats, and a counter goes round. */
export function circle(moment: Moment<ThrowRun, ThrowFrame>, options: SceneOptions): Scene {
  const { run, frame } = moment;
  const { size, hidesMove, asksMoves } = options;
  const { deck, discarded, next } = frame;
  const above = isCrampedFor(run, size) ? STRIP * size.em : 0;
  const { width, height } = size;
  const area = { x: width / 2, y: (height + above) / 2, width, height: height - above };
  const [cards, ring] = seatCards(run, deck.length, area, size.em);
  const around = cards.indexOf(deck[0]);
  const shown = seatsAround(ring, around).map(({ seat, place }) => {
    const card = cards[seat - 1];
    const turn = turnOfCard(run, card);
    return { seat, card, turn, out: turn <= discarded.length, area: seatArea(ring, place) };
  });

  // In a crowd, one place stands for all who are out of sight.
  const crowded = ring.slots < ring.count;
  const rest = crowded
    ? [{ ...seatArea(ring, around + ring.slots / 2), width: ring.seatWidth }]
    : [];
  const seats = [...shown.map(({ area }) => area), ...rest];
  const seatOf = (card: number): Area => shown.find((one) => one.card === card)?.area ?? rest[0];

  const across = Math.min(1.2 * size.em, ring.seatHeight * 0.65);
  const dot = { width: across, height: across };
  const before = (card: number): Area => ({ ...inFrontOf(ring, seatOf(card), seats, dot), ...dot });
  const counter = before(deck[0]);
  const middle = middleOf(ring, seats, across + 8, (next ? 5 : 9) * size.em);
  const spots = crowded ? [] : tagsOf(seats, middle, run.setup.n, area, size.em);
  const tags = shown.flatMap(({ out, turn }, index) => {
    const spot = spots.at(index);
    return out && spot && (!next || isClear(counter, [spot], 1)) ? { ...spot, turn } : [];
  });

  function piece({ seat, card, turn, out, area }: (typeof shown)[number]): Piece {
    const { label, paint, spoken } = appearanceOf(run, card, card === deck[0] ? LIT : undefined);
    const goesOutNext = !hidesMove && card === next?.card && next.letter === 'D';
    return {
      id: String(card),
      face: {
        ...seatFace(ring, seat),
        ...(run.faces.length === 0 && { label }),
        ...(out ? { look: 'out' } : { paint, look: goesOutNext ? 'match' : undefined }),
      },
      pose: area,
      spoken: out ? `${spoken ?? label}, ${outAs(turn)}` : spoken,
      current: card === deck[0],
      answer: card,
      closed: out,
    };
  }
  const fromCount = ({ seat }: { seat: number }): number => mod(seat - 1 - around, ring.count);
  const inPlay = shown.filter(({ out }) => !out).sort((a, b) => fromCount(a) - fromCount(b));
  const gone = shown.filter(({ out }) => out).sort((a, b) => a.turn - b.turn);
  const marks = [
    ...tableMarks(ring, around),
    ...(next ? middleMarks(moment, middle, options, cards.length < run.setup.n) : []),
    ...tags.map((tag) => caption(outAs(tag.turn), tag, tag.height, { silent: true })),
  ];
  const lists = { deck: inPlay.map(piece), discarded: gone.map(piece) };
  if (!next) return { size, marks, lists: { ...lists, counter: enlarged(lists.deck[0], middle) } };

  const onward = before(deck[1]);
  const targets = [
    ...(asksMoves ? [] : [onward, seatOf(deck[1])]).map((area) => ({ area, answer: deck[1] })),
    ...(asksMoves ? inPlay : shown).map(({ area, card }) => ({ area, answer: card })),
  ];
  const arrow = hopArrow(counter, onward, ring.center, [...seats, middle, ...tags]);
  return {
    size,
    marks: hidesMove ? marks : [...marks, ...arrow],
    lists: {
      ...lists,
      counter: [
        {
          id: COUNTER,
          face: { shape: 'seat', label: '', ...dot, paint: { background: 'var(--move)' } },
          pose: counter,
          spoken: say(labelOf(run, deck[0]), COUNTER_AT),
        },
      ],
    },
    // In an exercise, the counter is dragged to the seat that goes out next.
    move: {
      piece: COUNTER,
      handle: String(deck[0]),
      targets,
      answer: deck[1],
    },
  };
}
