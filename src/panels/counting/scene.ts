import { t } from '../../core/messages/t';
import { mistakeNotes } from '../../core/puzzles/counting/mistakeNotes';
import { nameDirection, reasonFor } from '../../core/puzzles/counting/rules';
import {
  type CountFrame,
  type CountRun,
  type Pass,
  seatText,
} from '../../core/puzzles/counting/run';
import type { Moment } from '../../core/puzzles/puzzle';
import type { SceneOptions } from '../../player/panel';
import type { Area } from '../../scene/geometry';
import { CARD_RATIO, caption, type Mark, type Scene, type Tone } from '../../scene/scene';
import { shortened, textWidth } from '../../scene/text';
import { type Speaker, speakerOf } from './speaker';
import { table } from './table';

/** The height of a heading of one line and of two, in em. */
const [TITLE, HEADING] = [1.5, 2.6];

interface Heading {
  lines: [title: string, detail?: string];
  side: 'start' | 'end';
  room: number;
  tone: Tone;
}

/** A title with a smaller line under it, in a top corner of an area. */
function heading({ lines, side, room, tone }: Heading, area: Area, em: number): Mark[] {
  const x = area.x + (side === 'start' ? -1 : 1) * (area.width / 2 - 0.8 * em);
  return lines.flatMap((text, line) => {
    if (!text) return [];
    const size = Math.max(0.65 * em, Math.min((line ? 0.8 : 0.95) * em, room / textWidth(text)));
    const y = area.y - area.height / 2 + (1 + 1.15 * line) * em;
    return caption(shortened(text, size, room), { x, y }, size, { anchor: side, tone });
  });
}

const under = (top: number, area: Area): Area => ({
  ...area,
  y: area.y + top / 2,
  height: area.height - top,
});

function halves({ x, y, width, height }: Area): [Area, Area] {
  const half = (way: number): Area =>
    height > width * 1.2
      ? { x, y: y + (way * height) / 4, width, height: height / 2 }
      : { x: x + (way * width) / 4, y, width: width / 2, height };
  return [half(-1), half(1)];
}

/** What a program with a mistake has done with a number. */
function describeFaultyTurn(
  { setup }: CountRun,
  speaker: Speaker,
  number: number,
  wrong: boolean,
): string {
  if (Number.isNaN(speaker.seat)) return t('No seat is known for {number}', { number });
  const [seat, name] = [seatText(speaker.seat), setup.names[speaker.seat - 1]];
  // Translators: a program named a seat that does not exist, such as 0.
  if (!speaker.exists) return t('Player {seat} is off the table', { seat });
  if (name)
    return wrong
      ? t('{name} says {number}: wrong', { name, number })
      : t('{name} says {number}: right', { name, number });
  return wrong
    ? t('Player {seat} says {number}: wrong', { seat, number })
    : t('Player {seat} says {number}: right', { seat, number });
}

/** The table of a program with a mistake, under its name and what it has just done. */
function faultyHalf(
  moment: Moment<CountRun, CountFrame>,
  title: string,
  area: Area,
  em: number,
): Pick<Scene, 'marks' | 'lists'> {
  const { run, frame } = moment;
  const offTable = {
    x: area.x + area.width / 2 - 1.3 * em,
    y: area.y - area.height / 2 + 1.45 * em,
    width: 1.6 * em,
    height: 1.6 * em * CARD_RATIO,
  };
  const { seats, numbers, marks } = table(moment, {
    area: under(HEADING * em, area),
    em,
    offTable,
  });
  const speaker = speakerOf(run, Math.max(1, frame.step), true);
  const wrong = frame.step > 0 && speaker.seat !== frame.speaker;
  const detail = frame.step > 0 ? describeFaultyTurn(run, speaker, frame.step, wrong) : undefined;
  const room = area.width - 3.2 * em;
  return {
    lists: { mistakenPlayers: seats, mistakenNumbers: numbers },
    marks: [
      { kind: 'backdrop', ...area },
      ...heading(
        { lines: [title, detail], side: 'start', room, tone: wrong ? 'error' : 'action' },
        area,
        em,
      ),
      ...marks,
    ],
  };
}

function faultyTitle({ setup }: CountRun): string | undefined {
  if (setup.printed.seats.length > 0) return t('Your program');
  return setup.mistake === 'none' ? undefined : mistakeNotes(setup)[setup.mistake].title;
}

function rulesTitle({ reversed, skipped }: Pass): string {
  if (reversed) return skipped ? t('Reverse and skip') : t('Reverse', {}, 'counting rule');
  return skipped ? t('Skip', {}, 'counting rule') : '';
}

/** The right game. A faulty program's game, if there is one, comes first: above it, or to its left. */
export function scene(moment: Moment<CountRun, CountFrame>, options: SceneOptions): Scene {
  const { size, hidesMove, asksMoves, hint } = options;
  const { width, height, em } = size;
  const {
    run: { setup },
    frame,
  } = moment;
  const next = hidesMove ? undefined : frame.next;
  const direction = next?.direction ?? frame.direction;

  const whole = { x: width / 2, y: height / 2, width, height };
  const [first, second] = halves(whole);
  const title = asksMoves ? undefined : faultyTitle(moment.run);
  const faulty = title === undefined ? undefined : faultyHalf(moment, title, first, em);
  const area = faulty ? second : whole;
  // A small table on a wide stage leaves the corners free for the headings.
  const inCorners =
    !faulty && setup.names.length === 0 && setup.players <= 14 && width > 1.2 * height + 22 * em;
  const room = inCorners ? 11 * em : area.width / 2 - em;
  // A low stage leaves the rule's reason to the sentence under it.
  const isLow = !faulty && !inCorners && height < 16 * em;
  const { seats, numbers, marks, move } = table(moment, {
    area: inCorners ? area : under((isLow ? TITLE : HEADING) * em, area),
    em,
    next,
  });

  const prompt: Heading['lines'] = hint
    ? [hint === 'guess' ? t('Tap a seat to guess') : t('Drag or tap the number')]
    : [next ? rulesTitle(next) : '', next && !isLow ? reasonFor(setup, frame.step) : undefined];
  // Half a phone has room for one heading.
  const narrow = faulty !== undefined && area.width < 20 * em;
  const state: Heading['lines'] = faulty
    ? // Translators: the game without a mistake, not the one on the right.
      [t('The right game'), (narrow && prompt[0]) || nameDirection(direction)]
    : [direction > 0 ? t('Clockwise') : t('Counterclockwise')];
  const headings: Heading[] = narrow
    ? [{ lines: state, side: 'start', room: 2 * room, tone: 'action' }]
    : [
        { lines: state, side: 'start', room: room * 0.85, tone: 'action' },
        { lines: prompt, side: 'end', room: room * 1.15, tone: hint ? 'action' : 'move' },
      ];
  return {
    size,
    move,
    lists: { ...faulty?.lists, players: seats, numbers },
    marks: [
      ...(faulty?.marks ?? []),
      ...headings.flatMap((one) => heading(one, area, em)),
      ...marks,
    ],
  };
}
