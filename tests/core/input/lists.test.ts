import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readApplied, readList } from '../../../src/core/lists/reading';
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

/** By field: the items, parted by |, and then typed texts that mean them. */
const MEANS = {
  names: [
    ['Ida|Max|Noé', 'Ida, Max, Noé', 'Ida; Max; Noé\n', '"Ida","Max","Noé"', 'Ida\tMax\tNoé'],
    ['Ida|Max|Noé', 'Ida Max Noé', 'Ida, Max and Noé', 'Ida, Max, and Noé', '1) Ida 2) Max 3) Noé'],
    ['Ida|Max', 'Ida\r\n\r\nMax \r\n', '1. Ida, 2. Max'],
    ['Roy, Ida|Orr, Max', 'Roy, Ida\nOrr, Max', 'Roy, Ida; Orr, Max', '"Roy, Ida", "Orr, Max"'],
    ['خالد سعيد|مريم يوسف|هدى نور', 'خالد سعيد، مريم يوسف، هدى نور'],
    ['Name|1. Emma 1|Total: 2', 'Name\n1. Emma 1\nTotal: 2'],
    ['Sam|Max|Sam', 'Sam\nMax\nSam'],
    ['<b>A&B</b>|=1+1', '<b>A&B</b>\n=1+1'],
  ],
  cards: [
    ['Ada|Bo', 'Ada Bo', '["Ada", "Bo"]'],
    ['17|13|11', '[17,13,11]', '17 13 11', '17, 13, 11', '17,13,11'],
    ['1,5|2,5', '1,5\n2,5', '1,5 2,5', '1,5; 2,5'],
    ['10 ♥|queen of spades', '10 ♥, queen of spades'],
    ['ace of spades', 'ace of spades'],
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
  ['names', 'Ida Roy', 'Read it as one name', 'Ida Roy'],
  ['names', 'Ida, Max and Noé', 'Keep “Max and Noé” together', 'Ida|Max and Noé'],
  ['cards', 'ace of spades', 'Read each word as a card', 'ace|of|spades'],
  ['spell', 'red fox\nold owl', 'Keep the words together', 'red fox|old owl'],
  ['spell', 'ace of spades', 'Keep the words together', 'ace of spades'],
  ['rhyme', 'ip-dip sky', 'Split at hyphens too', 'ip|dip|sky'],
  ['rhyme', '小公鸡 点到', 'Count each character', '小|公|鸡|点|到'],
])('%s: for %j, “%s” gives %s, and there is a way back', (field, typed, offer, items) => {
  const { reader } = PARAMS[field].control;
  const first = readList(reader, typed);
  const chosen = readList(reader, typed, first.others.find((one) => one.offer === offer).id);
  expect(chosen.items.join('|')).toBe(items);
  expect(chosen.others.map((back) => back.items)).toContainEqual(first.items);
});

test('deleting lines from a list changes no other name, down to the last one', () => {
  const { reader } = PARAMS.names.control;
  const name = fc.constantFrom('Mary Ann', 'Roy, Ida, Jr.', '1. Bo', 'Emma 1', 'Name', 'Al and Jo');
  fc.assert(
    fc.property(fc.array(name, { minLength: 2 }), (names) => {
      let { choice } = readApplied(reader, names.join('\n'));
      while (names.pop() && names.length > 0) {
        const read = readList(reader, names.join('\n'), choice);
        expect(read.items).toEqual(names);
        choice = read.choice;
      }
    }),
  );
});

test('a link’s one name is shown as it is, though typed it would be two', () => {
  expect(readApplied(PARAMS.names.control.reader, 'Mary Ann').items).toEqual(['Mary Ann']);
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
