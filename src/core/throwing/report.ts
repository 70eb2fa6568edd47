import type { Cell } from '../csv';
import type { Values } from '../setups/param';
import { CSV_STEP_LIMIT, type Medium, type StepTable } from '../puzzles/puzzle';
import { grouped, plural } from '../words';
import { labelOf, listCards } from './labels';
import { beatOf } from './narration';
import { startingDeck, type ThrowFrame, type ThrowRun } from './run';

/** Away from the screen a deck is listed whole, up to this many cards, or not at all. */
export const WHOLE_DECK_LIMIT = 1_000;

/** A long run lists its deck many times over. This bounds the characters of all of them. */
const DECK_COLUMN_LIMIT = 25_000_000;

/** The characters that two lines of a worksheet's last column hold. */
const SHEET_CELL_LIMIT = 100;

const moveColumns = ({ phrases, setup }: ThrowRun): string[] => [
  'Round',
  setup.circle ? 'Seat' : 'Card',
  ...(phrases.length > 0 ? ['Said'] : []),
  'Move',
];

function moveCells(run: ThrowRun, { made }: ThrowFrame): Cell[] {
  if (!made) return [];
  return [
    made.round,
    run.faces[made.card - 1]?.label ?? made.card,
    ...(made.phrase ? [beatOf(made) ?? ''] : []),
    (run.setup.circle ? { D: 'out', U: 'pass' } : { D: 'discard', U: 'under' })[made.letter],
  ];
}

export const columns = (run: ThrowRun): string[] => [
  ...moveColumns(run),
  run.setup.circle ? 'Seats left, next first' : 'Deck after the move',
];

const cells = (run: ThrowRun, frame: ThrowFrame, mostCards: number): Cell[] => [
  ...moveCells(run, frame),
  listCards(run, frame.deck, mostCards),
];

/** The screen has room for fewer names than numbers. */
export const row = (run: ThrowRun, frame: ThrowFrame): Cell[] =>
  cells(run, frame, run.faces.some(({ label }) => label.length > 3) ? 7 : 14);

/** Why there is no room for the deck after each step, if there is none. */
function crowding(run: ThrowRun, medium: Medium): string | undefined {
  if (run.setup.n > WHOLE_DECK_LIMIT)
    return `the deck has more than ${plural(WHOLE_DECK_LIMIT, 'card')}`;
  const { length } = listCards(run, startingDeck(run));
  if (medium === 'sheet')
    return length > SHEET_CELL_LIMIT ? 'the deck is too long for a row' : undefined;
  if (length * Math.min(run.lastStep, CSV_STEP_LIMIT) <= DECK_COLUMN_LIMIT) return undefined;
  return `this many steps could take it past ${plural(DECK_COLUMN_LIMIT, 'character')}`;
}

export function tableFor(run: ThrowRun, medium: Medium): StepTable<ThrowFrame> {
  const reason = crowding(run, medium);
  if (!reason) return { columns: columns(run), row: (frame) => cells(run, frame, Infinity) };
  return {
    columns: moveColumns(run),
    row: (frame) => moveCells(run, frame),
    note: `${medium === 'file' ? 'A copy or a file' : 'This sheet'} leaves out the deck column, since ${reason}.`,
  };
}

export const outcome = (run: ThrowRun): Values => ({
  start: Array.from(startingDeck(run)),
  discarded: Array.from(run.discarded),
  remaining: run.remaining,
  steps: run.lastStep,
  ...(run.faces.length > 0 && { labels: run.setup.labels }),
});

export function conclude(run: ThrowRun): string {
  const { n, stacked } = run.setup;
  const end = `${labelOf(run, run.remaining).title} remains after ${plural(run.lastStep, 'step')}.`;
  if (n > WHOLE_DECK_LIMIT) {
    return `${end} The cards are not listed, since there are more than ${grouped(WHOLE_DECK_LIMIT)}.`;
  }
  const start = stacked ? `The stacked deck is ${listCards(run, startingDeck(run))}. ` : '';
  const discards = n > 1 ? ` The discards are ${listCards(run, run.discarded)}.` : '';
  return start + end + discards;
}
