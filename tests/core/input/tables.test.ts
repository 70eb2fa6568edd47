import fc from 'fast-check';
import { expect, test } from 'vitest';
import { namesReader } from '../../../src/core/lists/classList';
import { readTable } from '../../../src/core/lists/table';
import { firstTicks, tickedItems } from '../../../src/core/lists/ticks';
import { cardsReader } from '../../../src/core/puzzles/throwing/readers';
import { anyText } from '../../support/core';
import { CLASS_LISTS } from './classLists';

const KINDS = { names: namesReader.kind, cards: cardsReader.kind };

function firstItems(pasted, kind = KINDS.names) {
  const table = readTable(pasted, kind).value;
  return tickedItems(table, firstTicks(table, kind));
}

/** The ticks that one tap can give. */
const afterTap = (ticks) => [
  ...['rows', 'columns'].flatMap((side) =>
    ticks[side].map((on, at) => ({ ...ticks, [side]: ticks[side].with(at, !on) })),
  ),
  { ...ticks, byCell: !ticks.byCell },
];

/** The fewest taps, up to three, after which the items are right. */
function tapsNeeded(pasted, kind, areRight) {
  const table = readTable(pasted, kind).value;
  let reached = [firstTicks(table, kind)];
  for (let taps = 0; taps <= 3; taps++) {
    if (reached.some((ticks) => areRight(tickedItems(table, ticks)))) return taps;
    reached = reached.flatMap(afterTap);
  }
  return Infinity;
}

test.each(CLASS_LISTS)('$layout reaches its pupils', ({ pasted, pupils, taps = 0 }) => {
  const holds = (item, pupil) => item.includes(pupil) && !/[\d@]/.test(item.replace(pupil, ''));
  const areRight = (items) =>
    items.length === pupils.length && items.every((item, at) => holds(item, pupils[at]));
  for (const kind of Object.values(KINDS))
    for (const text of [pasted, `\uFEFF${pasted.replaceAll('\n', '\r\n')}\r\n`])
      expect(tapsNeeded(text, kind, areRight)).toBe(taps);
});

/** By field: the taps needed, the items parted by |, and then pasted texts that mean them. */
const MEANS = {
  names: [
    [
      0,
      'Ida|Max|Noé',
      '1. Ida\n2. Max\n3. Noé',
      '1 - Ida\n2 - Max\n4 - Noé',
      '1.Ida\n2.Max\n3.Noé',
    ],
    [
      0,
      'Ida|Max|Noé',
      '(1) Ida\n(2) Max\n(3) Noé',
      '١. Ida\n٢. Max\n٣. Noé',
      '```\nIda\nMax\nNoé\n```',
    ],
    [0, 'Ida|Max|Noé', 'Class 9C\n\n1. Ida\n2. Max\n3. Noé', '1\nIda\n2\nMax\n3\nNoé'],
    [
      0,
      'Ida|Max|Noé',
      'No.\tName\tForm\n1\tIda\t9C\n2\tMax\t9C\n3\tNoé\t9C',
      'Ida\tStudent\nMax\tStudent\nNoé\tStudent',
    ],
    [0, 'Ida|Max|Noé', 'Spring report\nMade on Monday\n\nID,Name\n4,Ida\n7,Max\n9,Noé'],
    [0, 'Ida|Max|Noé|Pia', 'No,Name,Mark\n1,Ida,7\n2,Max,absent\n3,Noé,9\n4,Pia,'],
    [
      0,
      'Ida|Max',
      'Ida\r\n\r\nMax \r\n',
      '• Ida\n• Max',
      'Ida,\nMax',
      '"Ida\nMax',
      'Ida\nida@a.example\nMax',
    ],
    [1, 'Ida|Max', 'Room 12\nIda\nMax', 'Ida\nMax\nTotal: 2', '| Name |\n|---|\n| Ida |\n| Max |'],
    [
      0,
      'Ida Roy|Max Orr',
      'Ida\tRoy\nMax\tOrr',
      'Ida, Roy\nMax, Orr',
      'First,Last,Score\nIda,Roy,7\nMax,Orr,9',
    ],
    [
      0,
      'Ida Roy|Max Orr',
      'Name,Email,Minutes\nIda Roy,i@a.example,5\nMax Orr,m@a.example,50\nIda Roy,i@a.example,40',
    ],
    [0, 'Ida Roy|Ida Roy|Max Orr', 'Ida Roy,i@a.example\nIda Roy,r@a.example\nMax Orr,m@a.example'],
    [
      0,
      'Roy, Ida|Max Orr',
      '"Roy, Ida" <i@a.example>, Max Orr <m@a.example>',
      'Roy, Ida <i@a.example>; Max Orr <m@a.example>',
    ],
    [0, 'Ida Roy|Max', 'ID,Name\n4,"Ida\nRoy"\n7,Max', 'ID,Name\n4,Ida\tRoy\n7,Max'],
    [0, 'Ida|Max|Noé', 'Name,A,B,C,D,E\nIda,1,,3,4,\nMax,,2,3,,5\nNoé,1,2,,,5'],
    [0, 'Ida Roy', 'Ida Roy <ida@a.example>'],
    [0, 'Roy, Ida, Jr.|Max', '"Roy, Ida, Jr."\nMax'],
    [0, 'Ava|50 Cent|Liam', 'Ava\n50 Cent\nLiam'],
    [
      0,
      'Ida|Max|Noé|Pia|Raj|Sol|Tom',
      'Ida\tMax\t\tNoé\nPia\tRaj\tSol\tTom',
      'Ida, Max, Noé\nPia, Raj\nSol, Tom',
    ],
    [1, 'Ida|Max|Noé|Pia', 'Ida\tMax\nNoé\tPia'],
    [0, '반지민|김하늘', '번호\t이름\n1\t반지민\n2\t김하늘'],
    [0, '班超|李明', '学号，学生姓名\n1，班超\n2，李明'],
    [0, 'خالد سعيد|مريم نور', 'الرقم،الاسم\n١،خالد سعيد\n٢،مريم نور'],
  ],
  cards: [
    [0, '4 of clubs|5 of hearts|10 of spades', '4 of clubs\n5 of hearts\n10 of spades'],
    [0, '2 euros|20 euros|50 euros', '2 euros\n20 euros\n50 euros'],
    [0, '1215 Runnymede|1969 Apollo', '1215 Runnymede\n1969 Apollo'],
    [0, '1 of hearts|2 of hearts', '1 of hearts\n2 of hearts'],
    [0, 'Ada|Bo', '1. Ada\n2. Bo', '1 Ada\n2 Bo', '[\n  "Ada",\n  "Bo"\n]'],
    [1, '17|13|11', 'Card\n17\n13\n11'],
    [0, '1,5|-2,5', '1,5\n-2,5'],
    [0, 'AS|2S|3S|AH|2H', 'AS 2S 3S\nAH 2H', 'AS,2S,3S\nAH,2H'],
    [0, 'Star Wars: A New Hope|Jaws', 'Star Wars: A New Hope\nJaws'],
  ],
};

test.each(
  Object.entries(MEANS).flatMap(([field, cases]) =>
    cases.flatMap(([taps, items, ...texts]) => texts.map((text) => [field, text, items, taps])),
  ),
)('%s: %j is %s after %i taps', (field, pasted, wanted, taps) => {
  expect(tapsNeeded(pasted, KINDS[field], (items) => items.join('|') === wanted)).toBe(taps);
});

test('the names are ticked in any order of columns, under any title and with any delimiter', () => {
  const pupils = ['Ida Roy', 'Max Orr', 'Noé de Sá', 'Оля Коваль', 'Pia O’Hara', 'Emma 2'];
  const others = [(at) => at + 1, (at) => `p${at}@a.example`, () => 'Year Seven', () => ''];
  fc.assert(
    fc.property(
      fc.shuffledSubarray(pupils, { minLength: 3 }),
      fc.shuffledSubarray(others),
      fc.nat(),
      fc.constantFrom('\t', ',', ';', ' | '),
      fc.constantFrom('', 'Spring term\n'),
      (names, extra, place, delimiter, title) => {
        const columns = [(at) => 100 + at, ...extra];
        columns.splice(place % (columns.length + 1), 0, (at) => names[at]);
        const rows = [
          columns.map(() => 'Heading'),
          ...names.map((_, at) => columns.map((cell) => cell(at))),
        ];
        expect(firstItems(title + rows.map((row) => row.join(delimiter)).join('\n'))).toEqual(
          names,
        );
      },
    ),
    { numRuns: 500 },
  );
});

test('any text gives a table with even rows, and a tick for each row and column', () => {
  const piece = fc.constantFrom('\n', '\t', ',', '"', '1. ', 'Ida', ' ', 'a@b.co', '---', '[', ']');
  const texts = fc.oneof(
    anyText,
    fc.array(piece, { maxLength: 30 }).map((all) => all.join('')),
  );
  fc.assert(
    fc.property(texts, fc.constantFrom(...Object.values(KINDS)), (text, kind) => {
      const table = readTable(text, kind).value;
      const { rows, columns } = firstTicks(table, kind);
      expect(table.map((row) => row.length)).toEqual(rows.map(() => columns.length));
    }),
    { numRuns: 2000 },
  );
});

test.each(['a\n'.repeat(20_000), 'a'.repeat(200_000)])(
  'case %#: a huge table is refused',
  (text) => {
    expect(readTable(text, KINDS.names).error).toMatch(/too large/);
  },
);
