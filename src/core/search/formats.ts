import { inPlainEnglish } from '../messages/t';
import { describeMove, OEIS_GAP } from '../puzzles/colors/gap';
import { grouped } from '../words';
import { bell } from './bell';
import { MEASURE_NAMES } from './measureNames';
import { longestCycle } from './records';
import { type Measure, MEASURES, type SearchRow } from './row';

/** A way to write rows one at a time, so that each can be printed as soon as it is found. */
export interface RowFormat<Row = SearchRow> {
  heading?: string;
  line(row: Row): string;
}

export const jsonFormat: RowFormat = { line: (row) => JSON.stringify(row) };

/** No cell needs quoting: all are digits and lowercase letters. */
const CSV: RowFormat = {
  heading: ['n', 'decks', ...MEASURES.flatMap((measure) => [measure, `${measure}Deck`])].join(),
  line: (row) =>
    [row.n, row.decks, ...MEASURES.flatMap((name) => [row[name].value, row[name].deck])].join(),
};

export const withColumn = <Row>(
  csv: RowFormat<Row>,
  name: string,
  cell: (row: Row) => string | number,
): RowFormat<Row> => ({
  heading: `${csv.heading},${name}`,
  line: (row) => `${csv.line(row)},${cell(row)}`,
});

export const csvFormat = (gap: number): RowFormat =>
  gap === OEIS_GAP ? CSV : withColumn(CSV, 'gap', () => gap);

export function bFileFormat(measure: Measure): RowFormat {
  return { line: (row) => `${row.n} ${row[measure].value}` };
}

/** The table of n, value and deck in an OEIS entry's examples. */
export function entryFormat(measure: Measure): RowFormat {
  const align = (n: string, value: string, deck: string): string =>
    `${n.padStart(2)}  ${value.padStart(5)}  ${deck}`;
  return {
    heading: align('n', 'a(n)', 'deck'),
    line: (row) => align(String(row.n), String(row[measure].value), row[measure].deck),
  };
}

/** A table for people, with columns wide enough for rows of up to `mostCards` cards. */
export function tableFormat(mostCards: number): RowFormat {
  // No record that is known reaches eight times the longest cycle.
  const valueWidth = grouped(8 * longestCycle(mostCards)).length;
  const decksWidth = Math.max('Decks'.length, grouped(bell(mostCards)).length);
  const deckWidth = Math.max('Deck'.length, mostCards);
  const align = (n: string, decks: string, record: (measure: Measure) => string[]): string => {
    const records = MEASURES.map((measure) => {
      const [value, deck] = record(measure);
      return `${value.padStart(Math.max(valueWidth, MEASURE_NAMES[measure]().length))} ${deck.padEnd(deckWidth)}`;
    });
    return [n.padStart(2), decks.padStart(decksWidth), ...records].join('  ').trimEnd();
  };
  return {
    heading: align('n', 'Decks', (measure) => [MEASURE_NAMES[measure](), 'Deck']),
    line: (row) =>
      align(String(row.n), grouped(BigInt(row.decks)), (measure) => [
        grouped(row[measure].value),
        row[measure].deck,
      ]),
  };
}

/** The comment above a table or a b-file that says which move it is for. The OEIS's needs none. */
export const moveComment = (gap: number): string =>
  gap === OEIS_GAP ? '' : `# Gap ${gap}. ${inPlainEnglish(() => describeMove(gap))}\n`;

/** A whole file, with every line ended by LF. */
export function formatRows<Row>(format: RowFormat<Row>, rows: readonly Row[]): string {
  const lines = rows.map((row) => format.line(row));
  return `${[format.heading ?? [], lines].flat().join('\n')}\n`;
}

/** The terms as an OEIS entry lists them. */
export function sequenceLine(measure: Measure, rows: readonly SearchRow[]): string {
  return rows.map((row) => row[measure].value).join(', ');
}
