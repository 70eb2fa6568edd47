// Splits pasted text into the table that the picker shows.
import { dsvFormat } from 'd3-dsv';
import { tidy, unwrap } from '../input/text';
import { range } from '../math';
import { t } from '../messages/t';
import { fail, ok, type Parsed } from '../parsed';
import { linesOf, SEPARATORS } from './classList';
import { ADDRESS } from './edit';
import type { ListKind } from './reading';

/** Rows of equal length. No row or column is empty. */
export type Table = string[][];

const MOST_CHARACTERS = 100_000;
const MOST_CELLS = 10_000;

/** A bullet or a number before a line's text, as in “• Ana”, “1. Ana”, “(1) Ana” and “1 - Ana”. */
const MARKER = /^(?:[-*•◦▪●·–] |[([#]?\p{Nd}+(?:[.):\]、]+ ?| ?[-–—] ?| ))(?=[^\s\p{Nd}])/u;
/** What Markdown draws round a table: a line such as “|---|---|”, and a bar at each end of a row. */
const BORDER = /^[-=`|: ]{3,}$|^\||\|$/gm;

export const filled = (cells: string[]): string[] => cells.filter(Boolean);

const clean = (cell: string): string =>
  unwrap(
    tidy(cell)
      .replace(/\s+/g, ' ')
      .replace(/^[-–—,;: ]+(?= )| [-–—]$|[,;]$/g, ''),
  );

const parse = (text: string, delimiter: string): string[][] =>
  dsvFormat(delimiter)
    .parseRows(text)
    .map((row) => row.map(clean))
    .filter((row) => row.some(Boolean));

/** Whether most cells share their line. One comma in a title does not make a table. */
function isTable(rows: string[][]): boolean {
  const alone = rows.filter((row) => filled(row).length === 1).length;
  return filled(rows.flat()).length > 3 * alone;
}

/** One cell to a line. The parser ends a cell at a closing quote, as in `"Lee, Ana" <ana@…>`. */
const oneColumn = (text: string): string[][] =>
  parse(text, '\t').map((row) => [filled(row).join(' ')]);

function splitRows(text: string): string[][] {
  // The recipients of an e-mail are all on one line.
  if (linesOf(text).length === 1 && (text.match(ADDRESS) ?? []).length > 1)
    return oneColumn(text.replace(new RegExp(`(${ADDRESS.source})[,;\\s]*`, 'gu'), '$1\n'));
  const delimiters = SEPARATORS.flatMap((mark) => mark.exec(text)?.[0] ?? []);
  const table = delimiters.map((delimiter) => parse(text, delimiter)).find(isTable);
  return table ?? (text.includes('\t') ? parse(text, '\t') : oneColumn(text));
}

/** Gives the lines' numbers a column of their own, if at least half of the lines have one. */
function withMarkersApart(rows: string[][]): string[][] {
  const markers = rows.map(([first]) => MARKER.exec(first)?.[0] ?? '');
  if (filled(markers).length < rows.length / 2) return rows;
  return rows.map(([first, ...rest], at) => [
    markers[at].trim(),
    first.slice(markers[at].length),
    ...rest,
  ]);
}

/** Makes two columns of one that has cells such as “Ana <ana@example.org>”. */
function withAddressesApart(column: string[]): string[][] {
  const addresses = column.map((cell) => (cell.match(ADDRESS) ?? []).map(unwrap).join(' '));
  const rest = column.map((cell) => clean(cell.replace(ADDRESS, '')));
  return rest.some((cell, at) => cell && addresses[at]) ? [rest, addresses] : [column];
}

/** Numbers or playing cards need only spaces between them, as in “AS 2S 3S”. */
function splitValues(text: string, { isValue }: ListKind): string[][] | undefined {
  const rows = linesOf(text).map((line) =>
    isValue(line) ? [line] : filled(line.split(/[,;]?(?: |$)/)),
  );
  return rows.flat().every(isValue) ? rows : undefined;
}

export function readTable(pasted: string, kind: ListKind): Parsed<Table> {
  const tooLarge = fail(t('This table is too large. Paste only the part that you need.'));
  if (pasted.length > MOST_CHARACTERS) return tooLarge;
  // An array loses its brackets. A tab at the start stays, as it stands for an empty cell.
  const bare = /^\s*\[/.test(pasted) ? unwrap(pasted) : pasted;
  const lines = bare
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replace(/^\uFEFF/, '')
    .replace(BORDER, '');
  // A quote that is never closed would take in all the lines after it.
  const text = lines.split('"').length % 2 ? lines : lines.replaceAll('"', '');

  const rows = splitValues(text, kind) ?? withMarkersApart(splitRows(text));
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (rows.length * width > MOST_CELLS) return tooLarge;
  const columns = range(0, width - 1)
    .flatMap((at) => withAddressesApart(rows.map((row) => row[at] ?? '')))
    .filter((column) => column.some(Boolean));
  return ok(rows.map((_, at) => columns.map((column) => column[at])));
}
