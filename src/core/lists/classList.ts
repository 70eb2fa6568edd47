// A class list as people paste it. Only a field reads one, so the page loads this on demand.
import type { Noun } from '../input/names';
import { tidy, toAscii, unwrap } from '../input/text';
import { t } from '../messages/t';
import { splitCells } from './cells';
import { leaveOutHeadings } from './headings';
import { type ListReader, only, type Option, type Stage } from './reading';

const ADDRESS = /[<([]?(mailto:)?[\w.+'-]{1,64}@[\p{L}\d-]+(\.[\p{L}\d-]+)+[>)\]]?/gu;
/** A spreadsheet puts quotes round a cell that has a line break. */
const QUOTED_CELL = /(?<=^|[\t,;])"[^"]{1,200}"(?=[\t,;]|$)/gm;
const BULLET = /^[-*•◦▪●·–]\s+(?=\S)/;
const NUMBER = /^[([#]?(\d+)(?:[.):\]、]+\s*|\s*[-–—]\s*|\s+)(?=[^\s\d])/;

/** A line keeps the tabs at its ends, which stand for empty cells. */
const splitLines: Stage = ([typed]) => {
  const text = /^[[({]/.test(tidy(typed)) ? unwrap(tidy(typed)) : typed;
  const lines = text
    .replace(QUOTED_CELL, (cell) => cell.replace(/\s+/g, ' '))
    .split(/\r\n?|[\n\v\f\u2028\u2029]/);
  return only(lines.map((line) => line.split('\t').map(tidy).join('\t')));
};

/** No offer brings them back, since a list goes into the link that is shared. */
const leaveOutAddresses: Stage = (lines) => {
  const items = lines.map((line) => line.replace(ADDRESS, ''));
  const applies = items.join() !== lines.join() && /\p{L}/u.test(items.join());
  return applies ? only(items, t('E-mail addresses are left out.')) : [];
};

function stripMarkers(items: string[]): Option[] {
  if (items.every((item) => BULLET.test(item)))
    return only(items.map((item) => item.replace(BULLET, '')));

  const marks = items.flatMap((item) => [NUMBER.exec(toAscii(item)) ?? []]);
  if (marks.some((mark) => mark.length === 0)) return [];
  const bare = items.map((item, index) => Array.from(item).slice(marks[index][0]?.length).join(''));
  const strip = { id: 'strip', offer: t('Leave the numbers out'), items: bare };
  const keep = { id: 'keep', offer: t('Keep the numbers'), items };
  const countUp = marks.every(([, number], index) => Number(number) === index + 1);
  // In “1 of hearts, 2 of hearts”, the numbers are all that tells the items apart.
  return countUp && new Set(bare).size > 1 ? [strip, keep] : [keep, strip];
}

/** `split` turns lines into items. */
export const listReader = (noun: Noun, split: Stage): ListReader => ({
  stages: [splitLines, leaveOutAddresses, leaveOutHeadings(noun), split, stripMarkers],
  write: (items) => items.join('\n'),
  itemsOf: (text) => text.split('\n').filter(Boolean),
  count: (count) =>
    noun === 'card'
      ? t('{count, plural, one {# card} other {# cards}}', { count })
      : t('{count, plural, one {# name} other {# names}}', { count }),
});

export const namesReader = listReader('name', splitCells('name'));
