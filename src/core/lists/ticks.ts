// Which rows and columns of a pasted table are ticked at first, going by shape and never by words.
import { greatest, group } from 'd3-array';
import { ADDRESS } from './edit';
import type { ListKind } from './reading';
import { filled, type Table } from './table';

export interface Ticks {
  rows: boolean[];
  columns: boolean[];
  /** Whether each cell is an item, as in a seating plan. Otherwise each row is one. */
  byCell: boolean;
}

type Shape = 'empty' | 'address' | 'number' | 'text';

/** Codes and times, such as “7B” and “4:10 PM”, count as numbers. “Emma 1” is text. */
function shapeOf(cell: string): Shape {
  if (cell === '') return 'empty';
  if (cell.search(ADDRESS) >= 0) return 'address';
  const count = (kind: RegExp): number => cell.match(kind)?.length ?? 0;
  return count(/[\p{L}\p{So}]/gu) > count(/\p{Nd}/gu) ? 'text' : 'number';
}

const mostlyDiffer = (cells: string[]): boolean => new Set(cells).size > cells.length / 2;

const areSingleWords = (cells: string[]): boolean =>
  cells.filter((cell) => !cell.includes(' ')).length > cells.length / 2;

const columnsOf = (rows: Table): string[][] => rows[0].map((_, at) => rows.map((row) => row[at]));

/** A row's shapes by their initials. A run of numbers counts once, whichever grades it lacks. */
const patternOf = (row: string[]): string =>
  row
    .map((cell) => shapeOf(cell)[0])
    .join('')
    .replace(/[en]+/g, (run) => (run.includes('n') ? 'n' : run));

/** The rows of the pattern that fills the most cells. Of two, the later: headings come first. */
function commonestRows(table: Table): Table {
  const patterns = [...group(table, patternOf).values()];
  return greatest(patterns.toReversed(), (rows) => filled(rows.flat()).length) ?? table;
}

/** The first text column whose values mostly differ, with its neighbor if both hold single words. */
function nameColumns(rows: Table): number[] {
  const columns = columnsOf(rows);
  const texts = [...columns.keys()].filter((at) => shapeOf(rows[0][at]) === 'text');
  const varied = texts.filter((at) => mostlyDiffer(columns[at]));
  const pair = varied.slice(0, 2);
  const isFullName = pair[1] === pair[0] + 1 && pair.every((at) => areSingleWords(columns[at]));
  return isFullName ? pair : varied.slice(0, 1);
}

/** Whether a row has the pattern but for a few gaps after the name, such as a missing grade. */
function fitsWithGaps(row: string[], model: string[], lastName: number): boolean {
  const fits = (cell: string, at: number): boolean =>
    shapeOf(cell) === shapeOf(model[at]) || (at > lastName && !(cell && model[at]));
  return row.every(fits) && filled(row).length > filled(model).length / 2;
}

/** In “2 euros” and “20 euros” the number is part of the card. In “1 Ana” and “2 Bo” it only counts. */
const areAmounts = (rows: Table): boolean =>
  rows[0].length === 2 &&
  rows.every(([first]) => /^\d+$/.test(first)) &&
  rows.some(([first], at) => Number(first) !== at + 1);

export function firstTicks(table: Table, { noun, isValue }: ListKind): Ticks {
  if (table.length === 0) return { rows: [], columns: [], byCell: false };
  const all = { rows: table.map(() => true), columns: table[0].map(() => true), byCell: false };
  const cells = filled(table.flat());

  if (table[0].length === 1) {
    const mayBeItem = (cell: string): boolean =>
      shapeOf(cell) !== 'address' && (noun === 'card' || /[^\p{Nd}\p{P} ]/u.test(cell));
    return cells.some(mayBeItem) ? { ...all, rows: cells.map(mayBeItem) } : all;
  }
  const isSeatingPlan =
    table[0].length > 2 &&
    cells.every((cell) => shapeOf(cell) === 'text') &&
    columnsOf(table).map(filled).every(mostlyDiffer);
  if (isSeatingPlan || cells.every(isValue)) return { ...all, byCell: true };

  const common = commonestRows(table);
  const [model] = common;
  const names = nameColumns(common);
  if (names.length === 0 || (noun === 'card' && areAmounts(common))) {
    const columns = columnsOf(table).map((column) => !column.map(shapeOf).includes('address'));
    return { ...all, rows: table.map((row) => common.includes(row)), columns };
  }

  const [first, last] = [model, common[common.length - 1]].map((row) => table.indexOf(row));
  // A meeting's report lists a pupil again, with the same address, each time she rejoins.
  const address = model.map(shapeOf).indexOf('address');
  const people = table.map(
    (row) => row[address] && [...names, address].map((at) => row[at]).join(),
  );
  const rows = table.map((row, at) => {
    if (people[at] && people.indexOf(people[at], first) < at && at > first) return false;
    return at >= first && at <= last
      ? names.some((name) => shapeOf(row[name]) === 'text')
      : fitsWithGaps(row, model, Math.max(...names));
  });
  return { rows, columns: model.map((_, at) => names.includes(at)), byCell: false };
}

/** The names or cards that the ticks give. */
export function tickedItems(table: Table, { rows, columns, byCell }: Ticks): string[] {
  const ticked = table
    .filter((_, at) => rows[at])
    .map((row) => filled(row.filter((_, at) => columns[at])));
  return byCell ? ticked.flat() : filled(ticked.map((cells) => cells.join(' ')));
}
