import fc from 'fast-check';
import compile from 'icu-minify/compile';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readApplied, readList } from '../../../src/core/lists/reading';
import { keyOf, speak } from '../../../src/core/messages/t';
import { parseDeck } from '../../../src/core/puzzles/colors/deck';
import { counting } from '../../../src/core/puzzles/counting/puzzle';
import { throwing } from '../../../src/core/puzzles/throwing/puzzle';
import { anyText } from '../../support/core';

const PARAMS = {
  names: counting.params.names,
  cards: throwing.params.labels,
  spell: throwing.params.spell,
  rhyme: throwing.params.rhyme,
};

/** By field: the items, parted by |, and then texts that mean them. */
const MEANS = {
  names: [
    ['Ida|Max|Noé', 'Ida, Max, Noé', 'Ida; Max; Noé\n', '"Ida","Max","Noé"', 'Ida\tMax\tNoé'],
    ['Ida|Max|Noé', 'Ida Max Noé', 'Ida, Max and Noé', 'Ida, Max, and Noé', 'Names: Ida, Max, Noé'],
    ['Ida|Max|Noé', '1. Ida\n2. Max\n3. Noé', '1 - Ida\n2 - Max\n3 - Noé', '1.Ida\n2.Max\n3.Noé'],
    ['Ida|Max|Noé', '(1) Ida\n(2) Max\n(3) Noé', '1) Ida 2) Max 3) Noé', '١. Ida\n٢. Max\n٣. Noé'],
    ['Ida|Max|Noé', 'Class 9C\n\n1. Ida\n2. Max\n3. Noé', 'Period 5 register:\nIda\nMax\nNoé'],
    ['Ida|Max|Noé', 'Room 12\nIda\nMax\nNoé', 'Nombre\nIda\nMax\nNoé', 'Ida\nMax\nNoé\nTotal: 3'],
    [
      'Ida|Max|Noé',
      'No.\tName\tForm\n1\tIda\t9C\n2\tMax\t9C\n3\tNoé\t9C',
      '4,Ida,F\n7,Max,M\n9,Noé,M',
    ],
    ['Ida|Max|Noé', '\tName\tTeam\n1\tIda\tOwls\n2\tMax\tFoxes\n3\tNoé\tOwls'],
    [
      'Ida|Max',
      'Ida\r\n\r\nMax \r\n',
      '• Ida\n• Max',
      'Ida,\nMax',
      '| Name |\n|---|\n| Ida |\n| Max |',
    ],
    [
      'Ida Roy|Max Orr',
      'Name\tEmail\nIda Roy\tida@academy.example\nMax Orr\tmax@academy.example',
      'Ida Roy,ida@academy.example\nMax Orr,max@academy.example',
      'Ida Roy <ida@academy.example>; Max Orr <max@academy.example>',
      'Ida\tRoy\nMax\tOrr',
      'First name\tSurname\nIda\tRoy\nMax\tOrr',
      'First name,Last name,Score\nIda,Roy,7\nMax,Orr,9',
    ],
    [
      'Roy, Ida|Orr, Max',
      'Roy, Ida\nOrr, Max',
      'Roy, Ida; Orr, Max',
      'Last name, first name\nRoy, Ida\nOrr, Max',
      'Name,ID\n"Roy, Ida",17\n"Orr, Max",18',
    ],
    [
      'Ida|Max|Noé|Pia|Raj|Sol|Tom|Uma',
      'Ida\tMax\tNoé\tPia\nRaj\tSol\tTom\tUma',
      'Ida, Max, Noé\nPia, Raj\nSol, Tom, Uma',
    ],
    ['خالد سعيد|مريم يوسف|هدى نور', 'خالد سعيد، مريم يوسف، هدى نور'],
    [
      'Ida|Max|Noé',
      'Spring report\nMade on Monday\n\nID,Name\n4,Ida\n7,Max\n9,Noé',
      '```\nIda\nMax\nNoé\n```',
      'Ida\tStudent\nMax\tStudent\nNoé\tStudent',
    ],
    ['Ida Roy|Max', 'ID,Name\n4,"Ida\nRoy"\n7,Max', 'ID,Name\n4,Ida\tRoy\n7,Max'],
    ['Roy, Ida, Jr.|Max', '"Roy, Ida, Jr."\nMax'],
    [
      'Ana Paz|Leo Gil',
      'Lista de alumnos\nAna Paz\nLeo Gil',
      'N.º\tNombre y apellidos\tGrupo\n1\tAna Paz\tAzul\n2\tLeo Gil\tRojo',
      'Turma da manhã\nAna Paz\nLeo Gil',
      'Nome do aluno;Equipe\nAna Paz;Azul\nLeo Gil;Verde',
    ],
    [
      'Оля|Іван',
      'Прізвище та ім’я\nОля\nІван\nУсього: 2',
      'Список класу\nОля\nІван',
      'ПІБ\nОля\nІван',
    ],
    [
      '반지민|김하늘',
      '반지민\n김하늘',
      '학생 명단\n반지민\n김하늘\n총 2명',
      '번호\t이름\n1\t반지민\n2\t김하늘',
    ],
    [
      '班超|李明',
      '班超\n李明',
      '三年级二班\n班超\n李明\n共2人',
      '学号，学生姓名\n1，班超\n2，李明',
    ],
    ['خالد|مريم', 'أسماء الطلاب\nخالد\nمريم\nالمجموع: ٢', 'الصف الخامس\nاسم الطالب\nخالد\nمريم'],
    ['Ida|Max', '𞥑. Ida\n𞥒. Max'],
    ['Player 1|Player 2', 'Player 1\nPlayer 2'],
    ['First|Last', 'First\nLast'],
    ['Sam|Max|Sam', 'Sam\nMax\nSam'],
    ['<b>A&B</b>|=1+1', '<b>A&B</b>\n=1+1'],
  ],
  cards: [
    ['4 of clubs|5 of hearts|10 of spades', '4 of clubs\n5 of hearts\n10 of spades'],
    ['2 euros|20 euros|50 euros', '2 euros\n20 euros\n50 euros'],
    ['1215 Runnymede|1969 Apollo', '1215 Runnymede\n1969 Apollo'],
    ['1 of hearts|2 of hearts', '1 of hearts\n2 of hearts'],
    ['Ada|Bo', '1. Ada\n2. Bo', 'Ada Bo', '["Ada", "Bo"]'],
    ['Ada|Mary Ann', 'Ada\r\nMary Ann\r\n'],
    ['17|13|11', '[17,13,11]', '17 13 11', 'Card\n17\n13\n11'],
    ['1,5|2,5', '1,5\n2,5'],
    ['AS|2S|3S|AH|2H', 'AS 2S 3S\nAH 2H'],
    ['10 ♥|queen of spades', '10 ♥, queen of spades'],
    ['ace of spades', 'ace of spades'],
    ['Star Wars: A New Hope|Jaws', 'Star Wars: A New Hope\nJaws'],
  ],
  spell: [
    ['one|two|three|four', 'one two\nthree four', 'one two three four,', 'one، two، three، four'],
    ['ace of spades|two of hearts', 'ace of spades, two of hearts', 'ace of spades\ntwo of hearts'],
  ],
  rhyme: [
    ['ip|dip|sky|blue', 'ip,dip,sky,blue', 'ip, dip,\nsky blue', 'ip、dip、sky、blue'],
    ['ip-dip|1,000', 'ip-dip 1,000'],
    ['小|公|鸡|点|到|谁', '小公鸡点到谁', '小公鸡，点到谁', '小公鸡\n点到谁'],
    ['小公鸡|点到谁', '小公鸡 点到谁'],
    ['か|み|さ|ま|の|い|う|と|お|り', 'かみさまのいうとおり'],
    ['じゃ|ん|け|ん', 'じゃんけん'],
  ],
};

describe.each(Object.entries(PARAMS))('%s', (field, param) => {
  const { reader } = param.control;
  /** The items that a set-up gets, if it takes them. */
  function applied(items, typed) {
    const parsed = param.parse(reader.write(items, typed));
    return parsed.ok ? reader.itemsOf(param.format(parsed.value)) : undefined;
  }

  test.each(MEANS[field].flatMap(([items, ...texts]) => texts.map((text) => [text, items])))(
    '%j is %s',
    (typed, items) => {
      expect(applied(readList(reader, typed).items, typed)).toEqual(items.split('|'));
    },
  );

  test('the set-up gets exactly what any reading shows', () => {
    const texts = fc.oneof(anyText, fc.constantFrom(...MEANS[field].flat()));
    fc.assert(
      fc.property(texts, (typed) => {
        const reading = readList(reader, typed);
        for (const { items } of [reading, ...reading.others])
          expect(applied(items, typed) ?? items).toEqual(items);
      }),
      { numRuns: 2000 },
    );
  });

  test('gets through long runs of one character', () => {
    for (const unit of ['1', ' ', '(', '"', 'a', '1,', '-', '\n', '\t', '@', 'a\n'])
      expect(readList(reader, `1${unit.repeat(9_000)}x`).items).not.toEqual([]);
  });
});

test.each([
  ['names', 'Class 9C\nIda\nMax', /Left out: “Class 9C”/, 'Keep every line', 'Class 9C|Ida|Max'],
  ['names', 'Owls\n\nIda\nMax', /“Owls” is counted/, 'Leave the heading out', 'Ida|Max'],
  ['names', 'Ida Roy', /^$/, 'Read each line as one name', 'Ida Roy'],
  ['names', 'Ida, Max\nNoé', /^$/, 'Read each cell as a name', 'Ida|Max|Noé'],
  ['names', 'Ida, Max and Noé', /^$/, 'Keep “Max and Noé” together', 'Ida|Max and Noé'],
  ['names', '1. Ida\n3. Max', /^$/, 'Leave the numbers out', 'Ida|Max'],
  [
    'names',
    'Name\tTeam\nIda\tOwls\nMax\tBats',
    /columns are left/,
    'Use the column of “Owls”',
    'Owls|Bats',
  ],
  ['cards', '1 cent\n2 cents', /^$/, 'Keep the numbers', '1 cent|2 cents'],
  ['spell', 'red fox\nold owl', /^$/, 'Keep the words together', 'red fox|old owl'],
  ['spell', 'ace of spades', /^$/, 'Keep the words together', 'ace of spades'],
  ['rhyme', 'ip-dip sky', /^$/, 'Split at hyphens too', 'ip|dip|sky'],
  ['rhyme', '小公鸡 点到', /^$/, 'Count each character', '小|公|鸡|点|到'],
])('%s: %j has the note %s, and “%s” gives %s', async (field, typed, note, offer, items) => {
  const reader = await PARAMS[field].control.reader();
  const { notes, others, items: first } = readList(reader, typed);
  expect(notes.join(' ')).toMatch(note);
  const other = others.find((one) => one.offer === offer);
  expect(other.items.join('|')).toBe(items);
  expect(readList(reader, typed, other.picks).others.map((back) => back.items)).toContainEqual(
    first,
  );
});

test('a choice of reading holds in another language', async () => {
  const reader = await PARAMS.names.control.reader();
  const typed = '1. Ida\n3. Max';
  const [{ offer, picks, items }] = readList(reader, typed).others;
  speak('es', { [keyOf(compile(offer))]: compile('Quitar los números') });
  onTestFinished(() => speak('en', {}));
  expect(readList(reader, typed, picks).items).toEqual(items);
});

test('no reading puts e-mail addresses beside the names', async () => {
  const reading = readList(
    await PARAMS.names.control.reader(),
    'Ida\tida@a.example\nMax\tmax@a.example',
  );
  expect(JSON.stringify(reading)).not.toContain('@');
});

test('a link’s list is shown as it is, even where a pasted one would be read otherwise', async () => {
  const reader = await PARAMS.names.control.reader();
  for (const text of ['Class 9C\nIda\nMax', 'Class 9C\n1. Roy, Ida, Jr.\n2. Max'])
    expect(readApplied(reader, text).items).toEqual(text.split('\n'));
});

test.each([
  ['A\n'.repeat(201), /limit is 200/],
  ['A'.repeat(41), /at most 40 characters/],
])('case %#: names past a limit are refused', (text, message) => {
  expect(PARAMS.names.parse(text).error).toMatch(message);
});

test('a deck splits at another script’s commas, and raises no doubt', () => {
  expect(parseDeck('أخضر،أصفر،أخضر')).toEqual({ ok: true, value: ['أخضر', 'أصفر', 'أخضر'] });
});
