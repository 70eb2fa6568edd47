// The lines round a pasted list that are no part of it: a title, a column's name, a total.
import type { Noun } from '../input/names';
import { foldText, SEPARATOR } from '../input/text';
import { t } from '../messages/t';
import { listed, quoted } from '../words';
import { FILLER, NAME, TITLE, TOTAL } from './headingWords';
import type { Option, Stage } from './reading';

const MARKER = /^([([#]?\d+\b|[-*•]\s)/;

/** Whether a text only says that a column holds names, as “Name” and “Last name, first name” do. */
export function namesColumn(text: string): boolean {
  const words =
    foldText(text)
      .replace(/['’]/g, '')
      .normalize()
      .match(/[\p{L}\d]+/gu) ?? [];
  const subjects = words.filter((word) => !FILLER.test(word));
  return subjects.length > 0 && subjects.every((word) => NAME.test(word));
}

/** Empty, or only a rule or a fence, as Markdown draws them. */
const isBlank = (line: string): boolean => /^[\s,;|:=-]*$|^```/.test(line);

const cellsOf = (line: string): string[] =>
  line
    .split(/[\t|]/)
    .flatMap((cell) => cell.split(SEPARATOR))
    .filter((cell) => cell.trim());

const isRow = (line: string): boolean => cellsOf(line).length > 1;

/** Whether a line is surely a title, going by itself and by how it differs from the last lines. */
function isTitle(line: string, rest: string[], noun: Noun): boolean {
  if (/[:：][\s,;]*$|^sep=|^# /.test(line)) return true;
  if (isRow(line) && !(rest.every((one) => MARKER.test(one)) && !MARKER.test(line))) return false;
  if (namesColumn(line)) return true;
  const differs = (test: (one: string) => boolean): boolean => !test(line) && rest.every(test);
  return (
    (rest.length > 1 && !isRow(line) && differs((one) => MARKER.test(one))) ||
    (rest.length > 1 && differs((one) => one.includes('\t'))) ||
    differs((one) => !TITLE.test(one)) ||
    (noun === 'name' && differs((one) => !/\d/.test(one)))
  );
}

/** Gives “Names:” a line of its own, where a list follows it on the same one. */
function withOpeningApart([first = '', ...rest]: string[]): string[] {
  const [, opening = '', list = ''] = /^([^:：,;\t]+[:：])\s*(\S.*)$/.exec(first) ?? [];
  const opensList = namesColumn(opening) || (isRow(list) && !/[:：]/.test(list));
  return opensList ? [opening, list, ...rest] : [first, ...rest];
}

const noteOn = (lines: string[]): string =>
  t('Left out: {lines}.', { lines: listed(lines.map(quoted), 'and') });

/** The most lines above a list that are taken for its title. */
const MOST_TITLES = 3;

function countTitles(lines: string[], noun: Noun): number {
  // All that stands over a table's own heading is a title. A word that repeats is no heading.
  const headings = lines.filter((line) => isRow(line) && cellsOf(line).some(namesColumn));
  const heading = headings.length === 1 ? lines.indexOf(headings[0]) : Infinity;
  if (heading <= 2 * MOST_TITLES && heading < lines.length - 1) return heading;
  const top = lines.slice(0, -1).slice(0, MOST_TITLES);
  return 1 + top.findLastIndex((line, index) => isTitle(line, lines.slice(index + 1), noun));
}

export const leaveOutHeadings =
  (noun: Noun): Stage =>
  (pasted) => {
    const start = pasted.findIndex((line) => !isBlank(line));
    const spaced = withOpeningApart(pasted.slice(Math.max(0, start)));
    const lines = spaced.filter((line) => !isBlank(line));
    const end = lines.length - (lines.length > 1 && TOTAL.test(lines[lines.length - 1]) ? 1 : 0);
    const without = (titles: number): Option => ({
      id: 'without',
      offer: t('Leave the heading out'),
      items: lines.slice(titles, end),
      note: noteOn([...lines.slice(0, titles), ...lines.slice(end)]),
    });

    const titles = countTitles(lines.slice(0, end), noun);
    const keep = { id: 'keep', offer: t('Keep every line'), items: lines };
    if (titles > 0 || end < lines.length) return [without(titles), keep];

    // One blank line near the top may set off a title, or be a slip.
    const gap = spaced.findIndex(isBlank);
    const isSetOff =
      gap > 0 && gap <= MOST_TITLES && lines.length > gap + 1 && !isBlank(spaced[gap + 2] ?? '');
    if (!isSetOff) return [keep];
    return [
      { ...keep, note: t('{line} is counted, but may be a heading.', { line: quoted(lines[0]) }) },
      without(gap),
    ];
  };
