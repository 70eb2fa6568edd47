import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeLink } from '../../src/core/links/change';
import { opensChecker } from '../../src/core/links/display';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { pages } from '../../src/core/links/routes';
import { parseDeck } from '../../src/core/puzzles/colors/deck';
import { colors } from '../../src/core/puzzles/colors/puzzle';
import { MISTAKES } from '../../src/core/puzzles/counting/mistakes';
import { counting } from '../../src/core/puzzles/counting/puzzle';
import { throwing } from '../../src/core/puzzles/throwing/puzzle';
import { anyText, patterns } from '../support/core';

test.each([
  ['', '#/'],
  ['#/?n=7', '#/throw?n=7'],
  ['https://school.example/deckstep/', '#/'],
  ['<https://school.example/app/?x=1#/throw?n=7>', '#/throw?n=7'],
  ['throw?n=7', '#/throw?n=7'],
  ['#/Throw/?N=7&fbclid=x', '#/throw?n=7'],
  ['#/throw?n=7?utm_source=mail', '#/throw?n=7'],
  ['#/throw?n=7&n=7&', '#/throw?n=7'],
  ['#/throw?n=1,000&pattern=down+under&step=0', '#/throw?n=1000'],
  ['#/colors?deck=01112&amp;step=6', '#/colors?deck=01112&step=6'],
  ['#/colors?deck=0,1,0', '#/colors?deck=010'],
  ['#/colors?deck=red%2Cblue', '#/colors?deck=red,blue'],
  ['#/colors?deck=red,', '#/colors?deck=red,'],
  ['#/count?players=2&name=Lee,+Ana&name=Bo', '#/count?name=Lee,+Ana&name=Bo'],
  ['#/count?predict&MODE=Embed', '#/count?predict=1&mode=embed'],
])('%j is the link %s', (text, clean) => {
  const { link, faults } = readLink(text);
  expect([writeLink(link), faults]).toEqual([clean, []]);
});

test.each([
  ['#/throw?n=0', /^n: .*1 to 1,000,000/],
  ['#/throw?n=7&n=8', /^n: .*both “7” and “8”/],
  ['#/throw?pattern=U999999999999D', /^pattern: .*5,000,000 steps/],
  ['#/throw?n=1000000&pattern=U5D', /^pattern: .*5,000,000 steps/],
  ['#/throw?view=loop', /^view: .*sizes, why, queue, cost, judge or list/],
  ['#/throw?step=-1', /^step: .*from 0 up/],
  ['#/throw?cards=7', /does not know “cards”.*takes n, card, pattern/],
  ['#/count?players=10001', /^players: .*1 to 10,000/],
  ['#/count?players=3&name=Ana&name=Bo', /^players: 3 does not match the 2 names/],
  ['#/count?mistake=typo', /^mistake: .*else-if/],
  ['#/colors?lang=ruby', /^lang: .*python, javascript, cpp or java/],
  ['#/colors?deck=%E0%A4%A', /link is damaged/],
  ['#/search?n=22', /^n: .*1 to 21/],
  ['#/lesson?slide=2', /^slide: .*needs a lesson/],
  ['#/shuffle', /no page “shuffle”.*throw, count, colors, .*lesson/],
  ['https://school.example/?cards=7', /has no #/],
  ['#/throw?n=0.', /^n: .*1 to 1,000,000/],
  ['#/constructor', /no page “constructor”/],
])('%s is reported', (text, message) => {
  expect(readLink(text).faults.map((fault) => fault.message)).toEqual([
    expect.stringMatching(message),
  ]);
});

test('a bad value gives way to the last good one, and the good values still apply', () => {
  const { link, typed } = readLink(
    '#/count?players=none&to=20',
    () => makeLink(counting, { players: 6 }).setup,
  );
  expect(link.setup).toMatchObject({ players: 6, to: 20 });
  expect(typed).toEqual({ players: 'none', to: '20' });
});

test('a parameter given twice does not run together in its field', () => {
  expect(readLink('#/throw?n=7&n=8').typed).toEqual({ n: '7 & 8' });
});

const upTo = (min, max) => fc.integer({ min, max });
const accepted = (parse) =>
  anyText
    .map(parse)
    .filter(({ ok }) => ok)
    .map(({ value }) => value);

test.each([
  [throwing, { n: upTo(1, 100_000), pattern: patterns, stacked: fc.boolean() }],
  [
    counting,
    {
      players: upTo(1, 10_000),
      to: upTo(1, 1e6),
      reverse: upTo(0, 1e6),
      skip: upTo(0, 1e6),
      digits: fc.boolean(),
      names: accepted((text) => counting.params.names.parse(text)),
      mistake: fc.constantFrom('none', ...MISTAKES),
    },
  ],
  [colors, { deck: accepted(parseDeck) }],
])('any $id link survives a trip through a browser’s address', (puzzle, setups) => {
  const displays = fc.record({
    step: fc.nat(),
    view: fc.constantFrom(...puzzle.views),
    lang: fc.constantFrom(...puzzle.languages),
    speed: fc.constantFrom(0.5, 1, 100_000),
    activity: fc.constantFrom('watch', 'guess', 'everyMove', 'code', 'homework'),
    beside: fc.constantFrom('none', 'code'),
    mode: fc.constantFrom('page', 'present', 'embed'),
  });
  fc.assert(
    fc.property(fc.record(setups), displays, (setup, display) => {
      // The tab for a pasted output is in Code.
      fc.pre(!opensChecker(display) || /code|homework/.test(display.activity));
      const link = makeLink(puzzle, setup, display);
      expect(readLink(new URL(writeLink(link), 'https://school.example/').href)).toEqual({
        link,
        faults: [],
        typed: {},
      });
    }),
    { numRuns: 500 },
  );
});

test('any text reads as a link that is itself faultless', () => {
  const names = [
    'name',
    'step',
    'view',
    '__proto__',
    ...pages.flatMap(({ params }) => Object.keys(params)),
  ];
  const pairs = fc.array(
    fc.tuple(fc.constantFrom(...names), anyText).map((pair) => pair.join('=')),
    { maxLength: 3 },
  );
  const nearLinks = fc
    .tuple(fc.constantFrom(...pages), pairs)
    .map(([{ id }, query]) => `#/${id}?${query.join('&')}`);
  fc.assert(
    fc.property(fc.oneof(anyText, nearLinks), (text) => {
      expect(readLink(writeLink(readLink(text).link)).faults).toEqual([]);
    }),
    { numRuns: 2000 },
  );
});
