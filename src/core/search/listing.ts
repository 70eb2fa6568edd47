/** The rows that the search page lists and exports: this device's, and those found earlier. */
import { inPlainEnglish } from '../messages/t';
import { OEIS_GAP } from '../puzzles/colors/gap';
import { listed } from '../words';
import { bell } from './bell';
import { EARLIER_SIZES, earlierRecords } from './earlier';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  formatRows,
  moveComment,
  sequenceLine,
  withColumn,
} from './formats';
import { cycleLengthsOf } from './records';
import type { Measure, SearchRow } from './row';

export interface ListedRow extends SearchRow {
  source: 'searched' | 'earlier';
}

function earlierRow(n: number): ListedRow[] {
  const records = earlierRecords(n);
  if (!records) return [];
  const cycleLengths = cycleLengthsOf(n);
  return [{ n, decks: String(bell(n)), ...records, cycleLengths, source: 'earlier' }];
}

/** One gap's searched rows, plus its earlier rows for the other sizes, in order of cards. */
export const listRows = (searched: readonly SearchRow[], gap: number): ListedRow[] =>
  [
    ...searched.map((row): ListedRow => ({ ...row, source: 'searched' })),
    ...EARLIER_SIZES.filter(
      (n) => gap === OEIS_GAP && searched.every((row) => row.n !== n),
    ).flatMap(earlierRow),
  ].sort((a, b) => a.n - b.n);

const earlierOf = (rows: readonly ListedRow[]): number[] =>
  rows.filter(({ source }) => source === 'earlier').map(({ n }) => n);

/** Adds a `source` column to the command line's CSV, but only if there are earlier rows. */
export function rowsAsCsv(rows: readonly ListedRow[], gap: number): string {
  const plain = csvFormat(gap);
  const withSource = withColumn<ListedRow>(plain, 'source', (row) => row.source);
  return formatRows(earlierOf(rows).length > 0 ? withSource : plain, rows);
}

export function rowsAsJson(rows: readonly ListedRow[]): string {
  const mixed = earlierOf(rows).length > 0;
  const written = rows.map(({ source, ...row }) => (mixed ? { ...row, source } : row));
  return `${JSON.stringify(written, null, 2)}\n`;
}

const SEQUENCE_FORMS = {
  bFile: (measure: Measure, terms: SearchRow[]) => formatRows(bFileFormat(measure), terms),
  terms: sequenceLine,
  table: (measure: Measure, terms: SearchRow[]) => formatRows(entryFormat(measure), terms),
};

export type SequenceForm = keyof typeof SEQUENCE_FORMS;

/** A sequence stops at the first missing row. */
export const termsOf = (rows: readonly ListedRow[]): ListedRow[] =>
  rows.filter(({ n }, index) => n === index + 1);

/** One sequence in a form of the OEIS, under comments on its move and any terms found earlier. */
export function rowsAsSequence(
  form: SequenceForm,
  measure: Measure,
  rows: readonly ListedRow[],
  gap: number,
): string {
  const terms = termsOf(rows);
  const earlier = earlierOf(terms).map(String);
  const sizes = inPlainEnglish(() => listed(earlier, 'and'));
  const comment = `# Found earlier by Deckstep, and not searched on this device: n = ${sizes}.\n`;
  return (
    moveComment(gap) + (earlier.length > 0 ? comment : '') + SEQUENCE_FORMS[form](measure, terms)
  );
}
