import type { Cell } from '../../csv';
import { inPlainEnglish, t } from '../../messages/t';
import type { Values } from '../../setups/param';
import { CSV_STEP_LIMIT, type Medium, type RunTable, type StepTable } from '../table';
import { WHOLE_DECK_LIMIT } from './conclusion';
import { listCards } from './labels';
import { beatOf } from './narration';
import { startingDeck, type ThrowFrame, type ThrowMove, type ThrowRun } from './run';

/** A long run lists its deck many times over. This bounds the characters of all of them. */
const DECK_COLUMN_LIMIT = 25_000_000;

/** The characters that two lines of a worksheet's last column hold. */
const SHEET_CELL_LIMIT = 100;

const moveColumns = ({ phrases, setup }: ThrowRun): string[] => [
  // Translators: a noun. A round is one pass through the pattern, the words or the rhyme.
  t('Round'),
  setup.circle ? t('Seat') : t('Card'),
  // Translators: heads the letter or word that was said with each move.
  ...(phrases.length > 0 ? [t('Said')] : []),
  t('Move'),
];

function moveName({ setup }: ThrowRun, { letter }: ThrowMove): string {
  if (setup.circle) return letter === 'D' ? t('out', {}, 'move') : t('pass', {}, 'move');
  // Translators: short names for the moves “throw away” and “to the bottom”, in a table.
  return letter === 'D' ? t('discard', {}, 'move') : t('under', {}, 'move');
}

function moveCells(run: ThrowRun, { made }: ThrowFrame): Cell[] {
  if (!made) return [];
  return [
    made.round,
    run.faces[made.card - 1]?.label ?? made.card,
    ...(made.phrase ? [beatOf(made) ?? ''] : []),
    moveName(run, made),
  ];
}

/** Whether there is room for the deck after each step. */
function hasRoom(run: ThrowRun, medium: Medium): boolean {
  if (run.setup.n > WHOLE_DECK_LIMIT) return false;
  const { length } = inPlainEnglish(() => listCards(run, startingDeck(run)));
  if (medium === 'sheet') return length <= SHEET_CELL_LIMIT;
  return length * Math.min(run.lastStep, CSV_STEP_LIMIT) <= DECK_COLUMN_LIMIT;
}

function tableFor(run: ThrowRun, medium: Medium): StepTable<ThrowFrame> {
  if (medium === 'screen' || hasRoom(run, medium)) {
    // The screen has room for fewer names than numbers.
    const onScreen = run.faces.some(({ label }) => label.length > 3) ? 7 : 14;
    const mostCards = medium === 'screen' ? onScreen : Infinity;
    const deck = run.setup.circle ? t('Seats left, next first') : t('Deck after the move');
    return {
      columns: [...moveColumns(run), deck],
      row: (frame) => [...moveCells(run, frame), listCards(run, frame.deck, mostCards)],
    };
  }
  return {
    columns: moveColumns(run),
    row: (frame) => moveCells(run, frame),
    note:
      medium === 'file'
        ? t('A copy or a file leaves out the deck column, since it would be too long.')
        : t('This sheet leaves out the deck column, since the deck is too long for a row.'),
  };
}

const outcome = (run: ThrowRun): Values => ({
  start: Array.from(startingDeck(run)),
  discarded: Array.from(run.discarded),
  remaining: run.remaining,
  steps: run.lastStep,
  ...(run.faces.length > 0 && { labels: run.setup.labels }),
});

export const table: RunTable<ThrowRun, ThrowFrame> = { tableFor, outcome };
