// From lines to items: a row of names, one name to a line, or a table with names in some columns.
import type { Noun } from '../input/names';
import { COMMA, SEMICOLON, unwrap } from '../input/text';
import { range } from '../math';
import { t } from '../messages/t';
import { quoted } from '../words';
import { namesColumn } from './headings';
import { OTHER_COLUMN, SURNAME } from './headingWords';
import { only, type Option, type Stage } from './reading';

/** Strongest first, so that “Lee, Ana; Diaz, Bo” is two names. */
const SEPARATORS = [/\t/, /\|/, SEMICOLON, COMMA];
const QUOTED = /("(?:[^"]|"")*"|“[^”]*”)/;
const AND = /(?:^|\s)(?:and|&|y|e|et|und|и|і|та)\s(?=\S)/;

const OFFERS = {
  name: {
    cell: () => t('Read each cell as a name'),
    line: () => t('Read each line as one name'),
    word: () => t('Read each word as a name'),
  },
  card: {
    cell: () => t('Read each cell as a card'),
    line: () => t('Read each line as one card'),
    word: () => t('Read each word as a card'),
  },
};

const outsideQuotes = (line: string): string =>
  line
    .split(QUOTED)
    .filter((_, at) => at % 2 === 0)
    .join('');

/** Splits at a separator, but not inside quotes. */
function cellsOf(line: string, separator: RegExp): string[] {
  const marked = line
    .split(QUOTED)
    .map((part, at) => (at % 2 ? part : part.split(separator).join('\n')));
  return marked
    .join('')
    .split('\n')
    .map((cell) => unwrap(cell).replaceAll('""', '"').replace(/\s+/g, ' '));
}

const filled = (cells: string[]): string[] => cells.filter(Boolean);

/** One line: “Ana, Bo and Cy”, or “Ana Bo Cy”. */
function readRow(line: string, cells: string[], noun: Noun): Option[] {
  if (cells.length === 1 && !SEPARATORS.some((mark) => mark.test(outsideQuotes(line)))) {
    const between = /^1[.)]/.test(line) ? /\s+(?=\d+[.)])/ : /\s+/;
    const words = filled(cellsOf(line, between)).filter((word) => !/^(and|&)$/.test(word));
    return [
      { id: 'word', offer: OFFERS[noun].word(), items: words },
      { id: 'line', offer: OFFERS[noun].line(), items: cells },
    ];
  }
  const last = cells.at(-1) ?? '';
  const parted = [...cells.slice(0, -1), ...filled(last.split(AND))];
  return [
    { id: 'split', offer: t('Split {text}', { text: quoted(last) }), items: parted },
    { id: 'together', offer: t('Keep {text} together', { text: quoted(last) }), items: cells },
  ];
}

/** Whether a column holds something else than names: numbers, codes, or the same in every row. */
function holdsNoNames(column: string[]): boolean {
  const cells = filled(column);
  const isCode = (cell: string): boolean =>
    /^[^\p{L}]*$|\d|^[A-Z][+-]?$|^(yes|no|true|false)$/iu.test(cell);
  return cells.every(isCode) || (cells.length > 2 && new Set(cells).size === 1);
}

/** Several lines with several cells. `joint` goes between the cells that make one name. */
function readGrid(grid: string[][], joint: string, noun: Noun): Option[] {
  const all = range(0, Math.max(...grid.map((row) => row.length)) - 1);
  const used = all.filter((at) => grid.some((row) => row[at]));
  const [top] = grid;
  // “Student” may also be what a column says of each person.
  const isHeading = (at: number): boolean =>
    namesColumn(top[at] ?? '') && grid.slice(1).every((row) => row[at] !== top[at]);
  const named = used.filter(isHeading);
  const isHeaded = named.length > 0 || top.filter((cell) => OTHER_COLUMN.test(cell)).length > 1;
  const rows = isHeaded ? grid.slice(1) : grid;
  const likely = used.filter((at) => !holdsNoNames(rows.map((row) => row[at])));
  const columns = [named, likely, used].find((some) => some.length > 0) ?? [];

  const noteOn = (taken: number[]): string | undefined => {
    if (taken.length < used.length)
      return isHeaded
        ? t('The first row and the other columns are left out.')
        : t('The other columns are left out.');
    return isHeaded ? t('The first row is left out, as a heading.') : undefined;
  };
  // “Lee, Ana” keeps its comma, but a first name and a surname from a table need none.
  const isSurnameFirst = !isHeaded || SURNAME.test(top[columns[0]] ?? '');
  const between = isSurnameFirst && columns.length === used.length ? joint : ' ';
  const from = (taken: number[], id: string, offer: string): Option => ({
    id,
    offer,
    items: filled(rows.map((row) => filled(taken.map((at) => row[at])).join(between))),
    note: noteOn(taken),
  });

  const byLine = from(columns, 'line', OFFERS[noun].line());
  const byCell = { id: 'cell', offer: OFFERS[noun].cell(), items: filled(grid.flat()) };
  const byColumn = used
    .filter((at) => noun === 'card' || likely.includes(at))
    .slice(0, 3)
    .map((at) => {
      const cell = quoted(rows.find((row) => row[at])?.[at] ?? '');
      return from([at], `column ${at}`, t('Use the column of {cell}', { cell }));
    });
  const isTable = isHeaded || columns.length < used.length;
  if (isTable) return [byLine, ...byColumn, ...(byColumn.length > 1 ? [] : [byCell])];
  // Two cells are often a first name and a surname. More are a seating plan, or a list that wrapped.
  return used.length > 2
    ? [byCell, byLine, byColumn[0] ?? byLine]
    : [byLine, byCell, byColumn[0] ?? byLine];
}

export const splitCells =
  (noun: Noun): Stage =>
  (lines) => {
    // One at the end of a line parts nothing, and one that parts most lines beats a stray.
    const linesParted = (mark: RegExp): number =>
      lines.filter((line) => filled(cellsOf(line, mark)).length > 1).length;
    const separator =
      SEPARATORS.find((mark) => linesParted(mark) > lines.length / 2) ??
      SEPARATORS.find((mark) => linesParted(mark) > 0) ??
      new RegExp(SEPARATORS.map(({ source }) => source).join('|'));
    const grid = lines.map((line) => cellsOf(line, separator));
    if (lines.length === 1) return readRow(lines[0], filled(grid[0]), noun);
    if (grid.every((row) => filled(row).length < 2)) return only(filled(grid.flat()));
    return readGrid(grid, separator === COMMA ? ', ' : ' ', noun);
  };
