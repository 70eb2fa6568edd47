import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { distance } from '../../src/scene/geometry';
import { areaOf, pieceIn } from '../../src/scene/scene';
import { fitLabel, shortNames } from '../../src/scene/text';
import { patterns } from '../support/core';
import { CLASS } from '../support/pupils';
import { flawsOf, LAPTOP, PHONE, scenesOf, textsOf } from '../support/scene';

const each = (key, values) => values.map((value) => `${key}=${value}`).join('&');

const sizes = fc.record({
  width: fc.oneof(fc.integer({ min: 280, max: 500 }), fc.integer({ min: 280, max: 1920 })),
  height: fc.oneof(fc.integer({ min: 144, max: 420 }), fc.integer({ min: 144, max: 1000 })),
  em: fc.constantFrom(16, 16, 21, 30),
});

const labeled = (labels) =>
  fc
    .array(fc.constantFrom(...labels), { minLength: 1, maxLength: 60, size: 'max' })
    .map((list) => each('card', list));

const links = fc
  .tuple(
    fc.oneof(
      fc
        .oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 20_000 }))
        .map((n) => `n=${n}`),
      labeled([
        'Bo',
        'Mohammed',
        'Maximiliane Wolkenstein',
        'Александра',
        '王小明',
        'w'.repeat(40),
      ]),
      labeled(['AS', '10H', 'QD', '7']),
      labeled(CLASS),
    ),
    fc.oneof(
      patterns.map((pattern) => `pattern=${formatPattern(pattern)}`),
      fc.constantFrom(
        'spell=ace of spades,двойка',
        'spell=שלום+a&onlast=1',
        'rhyme=Эники-беники ели вареники',
        `rhyme=${'o'.repeat(90)}+no`,
      ),
    ),
    fc.boolean(),
    fc.boolean(),
  )
  .map(
    ([cards, deal, circle, stacked]) =>
      `throw?${cards}&${deal}&circle=${circle}&stacked=${stacked}`,
  );

test('in a row or a circle, all is inside the stage, no label is covered, and the move can be made', () => {
  const steps = fc.oneof(fc.nat(12), fc.nat(), fc.constant(-1));
  fc.assert(
    fc.property(links, sizes, steps, fc.boolean(), (link, size, step, hint) => {
      const { at, lastStep } = scenesOf(link, size, { hint });
      const scene = at(step < 0 ? lastStep : step % (lastStep + 1));
      expect(flawsOf(scene)).toEqual([]);
      if (!scene.move) return;
      expect(pieceIn(scene, scene.move.piece)).toBeDefined();
      expect(scene.move.targets.map(({ answer }) => answer)).toContain(scene.move.answer);
    }),
    { numRuns: Number(process.env.LAYOUT_RUNS ?? 300) },
  );
});

test.each([
  [`throw?circle=1&${each('card', CLASS)}`, 'deck'],
  [`count?${each('name', CLASS)}`, 'players'],
])('case %#: a class of 30 has whole, legible names on the stage at 1024×768', (link, list) => {
  const seats = scenesOf(link, { width: 650, height: 322, em: 16 }).at(0).lists[list];
  expect(seats.map(({ face }) => fitLabel(face).text)).toEqual(CLASS);
  expect(Math.min(...seats.map(({ face }) => fitLabel(face).size))).toBeGreaterThan(10);
});

test('a name is cut to an initial only if that tells it apart', () => {
  expect(shortNames(['Anna Smith', 'Anna Stone', 'Omar Haddad', 'green apple'])).toEqual([
    'Anna Smith',
    'Anna Stone',
    'Omar H.',
    'green apple',
  ]);
});

test('cards keep their seats, and a thrown one leaves a marked gap', () => {
  const { at, lastStep } = scenesOf('throw?n=7&pattern=U2D&circle=1');
  const seats = (step) => range(1, 7).map((card) => pieceIn(at(step), String(card)).pose);
  expect(seats(lastStep)).toEqual(seats(0));
  expect(at(6).lists.discarded.map(({ spoken }) => spoken)).toEqual(['3, 1st out', '6, 2nd out']);
  expect(at(6).lists.deck.map(({ id }) => id)).toEqual(['7', '1', '2', '4', '5']);
  expect(textsOf(at(6))).toContain('2nd out');
});

test('a crowd shows the seats near the count, and the last few all together', () => {
  const { at, lastStep } = scenesOf('throw?n=1000&circle=1');
  const [deck, gaps] = Object.values(at(500).lists).map((list) => list.map(({ id }) => id));
  expect([deck[0], deck[1], gaps.at(-1)]).toEqual(['501', '502', '499']);
  expect(at(lastStep - 5).lists.deck).toHaveLength(4);
});

test.each([
  ['spell=ace+two', 5, 'w'],
  ['spell=ace+two', 3, 'throw'],
  ['rhyme=раз+два+три&circle=1', 4, 'два'],
])('%s lights its beat at step %i', (query, step, text) => {
  for (const size of [PHONE, LAPTOP]) {
    const { marks } = scenesOf(`throw?${query}`, size).at(step);
    expect(marks[marks.findIndex(({ kind }) => kind === 'lit-tile') + 1].text).toBe(text);
  }
});

test('in Predict the circle keeps its coming move to itself', () => {
  const scene = scenesOf('throw?circle=1', LAPTOP, { hidesMove: true, asksMoves: true }).at(2);
  expect(JSON.stringify(scene)).not.toMatch(/arrow|match/);
  // Every seat in play takes the drop, once each, so that none stands out.
  const answers = scene.move.targets.map(({ answer }) => answer);
  expect(answers.toSorted((a, b) => a - b)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

const drawn = (link, size) => {
  const { lists } = scenesOf(link, size).at(0);
  return (lists.players ?? lists.deck).map(({ face }) => fitLabel(face).text);
};

describe.each([
  (names) => `count?${each('name', names)}`,
  (names) => `throw?${each('card', names)}`,
  (names) => `throw?circle=1&${each('card', names)}`,
])('on stage %#', (linkOf) => {
  test('two pupils of one name are told apart', () => {
    expect(drawn(linkOf(['Sam', 'Bo', 'Sam']), PHONE)).toEqual(['Sam (1)', 'Bo', 'Sam (3)']);
    const long = 'Maximiliane'.repeat(3);
    expect(new Set(drawn(linkOf([long, long, ...CLASS.slice(0, 4)]), PHONE)).size).toBe(6);
  });

  test('a name is shortened only for want of room', () => {
    const names = CLASS.map((name) => `${name} Haddad`);
    expect(drawn(linkOf(names.slice(0, 6)), LAPTOP)).toEqual(names.slice(0, 6));
    expect(drawn(linkOf(names), PHONE)).toContain('Mohammed H.');
  });
});

test('values that repeat stay as they are', () => {
  expect(drawn('throw?card=7&card=7&card=red&card=red', LAPTOP)).toEqual(['7', '7', 'red', 'red']);
});

test.each([250, 290, 340])(
  'on a phone’s stage of height %i, each arrow ends at its seat',
  (height) => {
    const { at } = scenesOf(`count?${each('name', CLASS.slice(0, 28))}`, { ...PHONE, height });
    for (const step of range(1, 99)) {
      const { lists, marks, move } = at(step);
      const tip = marks.find(({ kind }) => kind === 'arrow').points.at(-1);
      const [nearest] = lists.players.toSorted(
        (a, b) => distance(tip, areaOf(a)) - distance(tip, areaOf(b)),
      );
      expect(nearest.answer, `step ${step}`).toBe(move.answer);
      expect(lists.players.length).toBeGreaterThan(10);
    }
  },
);

test.each(['rhyme=a+b+c', 'pattern=U2D'])('on a phone, the round of %s can be read', (deal) => {
  const { at, lastStep } = scenesOf(`throw?circle=1&${deal}&${each('card', CLASS)}`, {
    ...PHONE,
    height: 300,
  });
  for (const step of range(0, lastStep - 1))
    expect(at(step).marks.find(({ text }) => text?.startsWith('Round')).size).toBeGreaterThan(10);
});
