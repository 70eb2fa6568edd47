import type { Cell } from '../csv';
import type { Values } from '../param';
import { CSV_STEP_LIMIT, type StepFile } from '../puzzle';
import { grouped, plural } from '../words';
import { faceOf, listCards } from './labels';
import { beatOf } from './narration';
import { startingDeck, type ThrowFrame, type ThrowRun } from './run';

/** A file or a sheet lists a deck whole, up to this many cards, or not at all. */
export const WHOLE_DECK_LIMIT = 1_000;

/** A long run lists its deck many times over. This bounds the characters of all of them. */
const DECK_COLUMN_LIMIT = 25_000_000;

const moveColumns = ({ phrases }: ThrowRun): string[] => [
  'Round',
  'Card',
  ...(phrases.length > 0 ? ['Said'] : []),
  'Move',
];

function moveCells(run: ThrowRun, { made }: ThrowFrame): Cell[] {
  if (!made) return [];
  return [
    made.round,
    run.faces[made.card - 1]?.label ?? made.card,
    ...(made.phrase ? [beatOf(made) ?? ''] : []),
    { D: 'discard', U: 'under' }[made.letter],
  ];
}

export const columns = (run: ThrowRun): string[] => [...moveColumns(run), 'Deck after the move'];

export const row = (run: ThrowRun, frame: ThrowFrame, mostCards = 14): Cell[] => [
  ...moveCells(run, frame),
  listCards(run, frame.deck, mostCards),
];

export function file(run: ThrowRun): StepFile<ThrowFrame> {
  const without = (reason: string): StepFile<ThrowFrame> => ({
    columns: moveColumns(run),
    row: (frame) => moveCells(run, frame),
    note: `A copy or a file leaves out the deck column, since ${reason}.`,
  });
  if (run.setup.n > WHOLE_DECK_LIMIT) {
    return without(`the deck has more than ${plural(WHOLE_DECK_LIMIT, 'card')}`);
  }
  const longest = listCards(run, startingDeck(run)).length;
  if (longest * Math.min(run.lastStep, CSV_STEP_LIMIT) > DECK_COLUMN_LIMIT) {
    return without(`this many steps could take it past ${plural(DECK_COLUMN_LIMIT, 'character')}`);
  }
  return { columns: columns(run), row: (frame) => row(run, frame, Infinity) };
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
  const end = `${faceOf(run, run.remaining).title} remains after ${plural(run.lastStep, 'step')}.`;
  if (n > WHOLE_DECK_LIMIT) {
    return `${end} The cards are not listed, since there are more than ${grouped(WHOLE_DECK_LIMIT)}.`;
  }
  const start = stacked ? `The stacked deck is ${listCards(run, startingDeck(run))}. ` : '';
  const discards = n > 1 ? ` The discards are ${listCards(run, run.discarded)}.` : '';
  return start + end + discards;
}
