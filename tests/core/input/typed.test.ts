import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parsePublicAddress } from '../../../src/ui/publicAddress';
import { parseInteger, parseWhole } from '../../../src/core/input/number';
import { decodeText } from '../../../src/core/input/text';
import { LOCALES } from '../../../src/core/messages/locales';
import { grouped, speak } from '../../../src/core/messages/t';
import { formatDeck, parseDeck } from '../../../src/core/puzzles/colors/deck';
import { parseJudgeInput } from '../../../src/core/puzzles/throwing/judge';
import { formatPattern, parsePattern } from '../../../src/core/puzzles/throwing/pattern';
import { anyText } from '../../support/core';

const cards = (text) => parseWhole(text, 1, 1_000_000);

/** Each parser, with what typed text means to it, and what its refusals must say. */
const PARSERS = {
  number: {
    parse: cards,
    means: [
      [10, ' 10 ', '010', '10.0', '10,0', '+10', '10.', '"10"', '10 cards', '\u200B10\n', '١٠'],
      [
        1000,
        '1,000',
        '1 000',
        '1\u202F000',
        '١٬٠٠٠',
        '1_000',
        "1'000",
        '1e3',
        '1E+3',
        '10^3',
        '1,000.00',
        '1.000,0',
      ],
      [12, '１２'],
      [1234, '1.234e3'],
      [100_000, '1,00,000'],
      [1_000_000, '1.000.000', '1,000,000'],
    ],
    refuses: [
      [/ambiguous.* 1 or 1000/, '1.000'],
      [/not a whole number/, '7,5', '7.5', '1e-1'],
      [/1 to 1,000,000/, '-3', '−3', '0', '1000001', '99999999999999999999', '1e999999999'],
      [/not a number/, '12abc', '1 2', '10²', '0x10', 'Infinity', '1,2,3', '7,100,0'],
      [/number is needed/, '', '  '],
    ],
  },
  pattern: {
    parse: parsePattern,
    show: formatPattern,
    means: [
      ['DU', 'du', 'D, U', 'down under', 'discard, then under', 'D-U', 'D1U1', 'ＤＵ', '"D" "U"'],
      ['U3D', 'U3 D', 'under 3, down'],
      ['U1000D', 'U1,000D'],
    ],
    refuses: [
      [/count starts at 1/, 'D0U'],
      [/never throws a card away/, 'UU'],
      [/“X” is not D or U/, 'DX'],
      [/positive and follow its letter/, '3UD', 'U-3D'],
      [/5,000,000 steps/, 'U99999999999999999999D'],
      [/200 characters/, 'DU'.repeat(101)],
      [/pattern is needed/, ''],
    ],
  },
  deck: {
    parse: parseDeck,
    show: (deck) => deck.join('|'),
    means: [
      [
        '0|1|2|0|3|2|3',
        '0120323',
        '0 1 2 0 3 2 3',
        '[0, 1, 2, 0, 3, 2, 3]',
        '0\t1\t2\t0\t3\t2\t3\r\n',
        '"0120323"',
        '0120323 -> 1203023 -> 2103023',
        '“0120323 → 1203023”',
        '[0120323] => [1203023]',
        "['0', '1', '2', '0', '3', '2', '3']",
        '0;1;2;0;3;2;3;',
      ],
      ['a|B|a|B', 'aBAb'],
      ['Red|blue|Red', 'Red, blue, red', 'Red\nblue\nRED'],
      ['10|2|10', '10 2 10'],
      ['🔴|🔵|🔴', '🔴🔵🔴'],
      ['é|é', 'ée\u0301'],
      ['light blue', 'light  blue,'],
    ],
    refuses: [
      [/at least one card/, '', '[]', ', ,'],
      [/104/, '0'.repeat(105), '0'.repeat(1_000_000)],
      [/at most 12 characters/, 'red, aquamarinegreen'],
    ],
  },
  'judge input': {
    parse: parseJudgeInput,
    show: (sizes) => sizes.join(),
    means: [
      ['7,10,6', '7 10 6 0'],
      ['7,10', '\uFEFF7\r\n\r\n10\r\n0\r\n', '7\n10', '7\r10\r0', '7\n10\n\u001A'],
      ['7', '7\n0\n9\n', '7 0 the end', '7,0'],
      ['7,10', '7,10,0', '7, 10, 0', '7,10', '7;10;0', '7,\n10,\n0', '7，10'],
      ['7,10,100', '7,10,100,0', '7, 10, 100'],
      ['1000,1000000', '1,000\n1,000,000'],
      ['1500', '1,500\n0', '1,500 0'],
    ],
    refuses: [
      [/Line 2: “ten” is not a number/, '7\nten\n0'],
      [/part of a number/, '1 000\n0'],
      [/could be one deck or 3. Write 710100, or 7 10 100/, '7,10,100'],
      [/could be one deck or 2/, '1,500', '7,10\n7,100\n0'],
      [/Line 1.*1,000,000/, '1000001'],
      [/limit is 1,000,000 characters/, '7 '.repeat(600_000)],
    ],
  },
  'public address': {
    parse: parsePublicAddress,
    means: [
      [
        'https://school.example/deckstep/',
        'school.example/deckstep',
        ' https://school.example/deckstep/#/throw?n=7 ',
        'HTTPS://School.example/deckstep/?x=1',
      ],
      ['https://school.example:8443/', 'school.example:8443'],
      ['https://teacher-pc:8080/', 'https://teacher-pc:8080'],
      ['http://192.0.2.7:4173/', '192.0.2.7:4173'],
      ['http://teacher-pc:8080/', 'teacher-pc:8080'],
      ['http://teacher-pc/', 'teacher-pc'],
      ['http://room7.local/deckstep/', 'Room7.local/deckstep'],
      ['http://pc7.school.example:3603/', 'pc7.school.example:3603'],
      ['http://[2001:db8::7]:8080/', '[2001:db8::7]:8080'],
    ],
    refuses: [
      [/only on this computer/, 'localhost:4173', 'http://127.0.0.1/'],
      [/not a web address/, 'javascript:alert(1)', 'my school', '192.0.2', '8080', 'pc:80800'],
      [
        /not a web address/,
        'https//school.example',
        'http/school.example',
        'https://https://school.example',
        'htps//school.example',
        'www,school.example',
      ],
    ],
  },
};

describe.each(Object.entries(PARSERS))(
  '%s',
  (_, { parse, show = (value) => value, means, refuses }) => {
    test.each(means.flatMap(([value, ...texts]) => texts.map((text) => [text, value])))(
      '%j means %j',
      (text, value) => {
        const parsed = parse(text);
        expect(parsed.ok ? show(parsed.value) : parsed.error).toBe(value);
      },
    );

    test.each(refuses)('refuses with %s', (message, ...texts) => {
      for (const text of texts) expect(parse(text).error).toMatch(message);
    });
  },
);

describe.each(Object.entries(PARSERS))('%s', (_, { parse }) => {
  const check = (text) => {
    const parsed = parse(text);
    expect(parsed.ok || parsed.error).toEqual(
      parsed.ok ? true : expect.stringMatching(/^.{10,300}\.$/),
    );
  };

  test('gives any text a value or a one-line reason', () => {
    fc.assert(fc.property(anyText, check), { numRuns: 1500 });
  });

  test('gets through long runs of one character', () => {
    for (const unit of ['1', ' ', '(', '"', 'a', '1,', '-', '\n']) {
      for (const count of [19_000, 400_000]) check(`1${unit.repeat(count)}x`);
    }
  });
});

test.each(Object.keys(LOCALES))('a number that is printed in %s can be typed back', (locale) => {
  speak(locale, {});
  onTestFinished(() => speak('en', {}));
  // Each length is as likely as any other, since the grouping depends on it.
  const numbers = fc.stringMatching(/^-?\d{1,20}$/).map(BigInt);
  fc.assert(
    fc.property(numbers, (value) => {
      expect(parseInteger(grouped(value))).toEqual({ ok: true, value });
    }),
    { numRuns: 500 },
  );
});

test('a number can be typed in the digits of any script', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const typed = (9_876_543_210).toLocaleString('en', { numberingSystem, useGrouping: false });
    if (/^\p{Nd}+$/u.test(typed)) expect(parseInteger(typed).value).toBe(9_876_543_210n);
  }
});

test('any deck is written so that it reads back the same', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const deck = parseDeck(text);
      fc.pre(deck.ok);
      expect(parseDeck(formatDeck(deck.value))).toEqual({ ok: true, value: deck.value });
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['UTF-8 with a mark', Buffer.from('\uFEFF7\r\n0')],
  ['UTF-16', Buffer.from('\uFEFF7\r\n0', 'utf16le')],
  ['UTF-16 without a mark', Buffer.from('7\r\n0', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\uFEFF7\r\n0', 'utf16le').swap16()],
])('a file in %s reads as its text', (_, bytes) => {
  expect(decodeText(bytes).value).toBe('7\r\n0');
});

test.each([
  ['UTF-8', Buffer.from('Chloé says 1', 'latin1')],
  ['UTF-16LE', Buffer.from('\uFEFF7\r\n0', 'utf16le').subarray(0, -1)],
])('a file that is not valid %s is refused by that name', (encoding, bytes) => {
  expect(decodeText(bytes).error).toContain(`not valid ${encoding} text`);
});
