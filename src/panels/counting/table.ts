import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { CountFrame, CountRun, Pass } from '../../core/puzzles/counting/run';
import type { Moment } from '../../core/puzzles/puzzle';
import { distinctNames } from '../../core/words';
import { alongOval, type Area, distance, type Point } from '../../scene/geometry';
import { DEALT, LIT } from '../../scene/palette';
import {
  aroundSeats,
  inFrontOf,
  layOutRing,
  type Ring,
  seatArea,
  seatFace,
  seatsAround,
  tableMarks,
} from '../../scene/ring';
import {
  areaOf,
  CARD_RATIO,
  cardFace,
  FINGER,
  type Mark,
  type Move,
  type Piece,
} from '../../scene/scene';
import { speakerOf } from './speaker';

/** The most numbers that stay on the table once they are said. */
const TRAIL = 6;

export interface Table {
  seats: Piece[];
  numbers: Piece[];
  marks: Mark[];
  move?: Move;
}

interface TableOptions {
  area: Area;
  em: number;
  /** The coming pass, if it may show. */
  next?: Pass;
  /** For the table of the run's mistake: where a number goes when its seat does not exist. */
  offTable?: Area;
}

function cardWidthIn({ seats, seatWidth, seatHeight }: Ring): number {
  const inner = Math.min(seats.x - seatWidth / 2, seats.y - seatHeight / 2);
  // The pile and a smaller number in front of a seat must both fit, and a finger should hit the pile.
  return Math.min(Math.max(inner * 0.36, FINGER), (inner - 6) / 1.75);
}

const pileUnder = ({ x, y }: Point, width: number): Mark[] =>
  [0.1, 0.05].map((shift) => ({
    kind: 'pile',
    x: x + width * shift,
    y: y + width * shift,
    width,
    height: width * CARD_RATIO,
  }));

/** The circle of players, with each number dealt from the middle to its speaker. */
export function table(
  { run, frame }: Moment<CountRun, CountFrame>,
  { area, em, next, offTable }: TableOptions,
): Table {
  const { players } = run.setup;
  const names = distinctNames(run.setup.names);
  const { step } = frame;
  const ring = layOutRing(players, names, area, em);
  const cardWidth = cardWidthIn(ring);
  const pile = { ...ring.center, width: cardWidth, height: cardWidth * CARD_RATIO };
  const prefix = offTable ? 'faulty ' : '';
  const whoSays = (number: number): ReturnType<typeof speakerOf> =>
    speakerOf(run, number, offTable !== undefined);
  const speaker = whoSays(Math.max(1, step));
  const inSight = seatsAround(ring, speaker.place);
  const taken = inSight.map(({ place }) => seatArea(ring, place));
  const before = (place: number, width: number): Point =>
    inFrontOf(ring, seatArea(ring, place), taken, { width, height: width * CARD_RATIO });

  const seats = inSight.map(({ seat, place }): Piece => {
    const current = step > 0 && seat === speaker.seat;
    const skipped = seat === next?.skipped && !current;
    const player = names.at(seat - 1) ?? String(seat);
    return {
      id: `${prefix}seat ${seat}`,
      face: {
        ...seatFace(ring, seat),
        paint: current ? LIT : undefined,
        look: seat === next?.seat ? 'match' : skipped ? 'skipped' : undefined,
      },
      pose: seatArea(ring, place),
      // Translators: read aloud. The player is a seat's number, or a name of any gender.
      spoken: skipped ? t('{player}, skipped', { player }) : player,
      current,
      answer: seat,
    };
  });

  function dealt(number: number): Piece {
    const card = (rest: Parameters<typeof cardFace>[2], pose: Piece['pose']): Piece => ({
      id: prefix + String(number),
      face: cardFace(String(number), cardWidth, rest),
      pose,
    });
    if (number > step) return card({}, ring.center);
    const { exists, place } = whoSays(number);
    const paint = number === step ? LIT : DEALT;
    if (offTable && !exists)
      return card({ paint }, { ...offTable, scale: offTable.width / cardWidth });
    const at = (scale: number): Piece =>
      card({ paint }, { ...before(place, cardWidth * scale), scale });
    // On a small table, the latest number is only as large as the pile allows.
    const larger = number === step ? [1, 0.87, 0.75].map(at) : [];
    return larger.find((piece) => distance(areaOf(piece), pile) > 2) ?? at(0.62);
  }

  // An older number stays while its seat is in sight and no newer number needs the room.
  const numbers = range(Math.max(1, step), Math.min(step + 1, run.lastStep)).map(dealt);
  const seatsTaken = new Set([speaker.seat]);
  for (const number of range(Math.max(1, step - TRAIL + 1), step - 1).reverse()) {
    const [card, { seat }] = [dealt(number), whoSays(number)];
    const hasRoom = numbers.every((other) => distance(areaOf(card), areaOf(other)) > 2);
    if (!hasRoom || seatsTaken.has(seat) || !inSight.some((shown) => shown.seat === seat)) continue;
    numbers.unshift(card);
    seatsTaken.add(seat);
  }

  const marks = tableMarks(ring, speaker.place);
  if (step + 1 < run.lastStep) marks.push(...pileUnder(ring.center, cardWidth));
  if (offTable) return { seats, numbers, marks };

  const direction = next?.direction ?? frame.direction;
  const compass = { x: cardWidth * 1.05, y: cardWidth * 1.05 };
  for (const side of [0.25, 0.75]) {
    const [from, to] = [side - 0.09 * direction, side + 0.09 * direction];
    marks.push({ kind: 'direction', points: alongOval(ring.center, compass, from, to) });
  }
  if (next && step > 0)
    marks.push({ kind: 'arrow', points: aroundSeats(ring, speaker.place, run.travel[step]) });

  const move = frame.next && {
    piece: String(step + 1),
    targets: inSight.flatMap(({ seat, place }) => [
      { area: seatArea(ring, place), answer: seat },
      { area: { ...before(place, cardWidth), width: 0, height: 0 }, answer: seat },
    ]),
    answer: frame.next.seat,
  };
  return { seats, numbers, marks, move };
}
