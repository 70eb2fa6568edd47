import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { distance } from '../../src/scene/geometry';
import { areaOf, pieceIn } from '../../src/scene/scene';
import { patterns } from '../support/core';
import { flawsOf, LAPTOP, PHONE, scenesOf, textsOf } from '../support/scene';

/** From a small frame on a course page to a projector, upright or wide. */
const sizes = fc.record({
  width: fc.oneof(fc.integer({ min: 280, max: 500 }), fc.integer({ min: 280, max: 1920 })),
  height: fc.oneof(fc.integer({ min: 144, max: 420 }), fc.integer({ min: 144, max: 1000 })),
  em: fc.constantFrom(16, 16, 21, 30),
});

const upTo = (small, large) =>
  fc.oneof(fc.integer({ min: 1, max: small }), fc.integer({ min: 1, max: large }));

const names = fc.array(
  fc.constantFrom('Bo', 'Wei', 'Mohammed', 'Maximiliane Wolkenstein', 'Александра', '王小明'),
  { minLength: 1, maxLength: 50 },
);

const LINKS = {
  throwing: fc
    .tuple(upTo(60, 20_000), patterns, fc.boolean())
    .map(
      ([n, pattern, stacked]) =>
        `throw?n=${n}&pattern=${formatPattern(pattern)}&stacked=${stacked}`,
    ),
  queue: fc
    .tuple(
      fc.oneof(
        upTo(60, 20_000).map((n) => `n=${n}`),
        names.map((list) => list.map((name) => `card=${name}`).join('&')),
      ),
      patterns,
    )
    .map(([cards, pattern]) => `throw?${cards}&pattern=${formatPattern(pattern)}&view=queue`),
  counting: fc
    .tuple(
      fc.oneof(
        upTo(50, 10_000).map((players) => `players=${players}`),
        names.map((list) => list.map((name) => `name=${name}`).join('&')),
      ),
      upTo(120, 20_000),
      fc.constantFrom('none', 'none', 'stuck-skip', 'else-if'),
    )
    .map(([seats, to, mistake]) => `count?${seats}&to=${to}&mistake=${mistake}`),
  colors: fc
    .tuple(
      upTo(14, 104),
      fc.constantFrom('0123', '01', ['red', 'blue', 'ultramarine']),
      fc.nat(),
      fc.nat(4),
    )
    .map(([count, labels, seed, gap]) => {
      const deck = range(1, count).map(
        (place) => labels[(((seed % 997) * place * place) >> 3) % labels.length],
      );
      return `colors?deck=${deck.join()},&gap=${count > 32 ? 1 : gap}`;
    }),
};

describe.each(Object.entries(LINKS))('%s', (_name, links) => {
  test('at any size, set-up and step, all is inside the stage and no label is covered', () => {
    const steps = fc.oneof(fc.nat(12), fc.nat(), fc.constant(-1));
    fc.assert(
      fc.property(links, sizes, steps, fc.boolean(), (link, size, step, hint) => {
        const { at, lastStep } = scenesOf(link, size, { hint });
        expect(flawsOf(at(step < 0 ? lastStep : step % (lastStep + 1)))).toEqual([]);
      }),
      { numRuns: Number(process.env.LAYOUT_RUNS ?? 300) },
    );
  });

  test('the coming move has a piece on the stage, and a target that is right', () => {
    fc.assert(
      fc.property(links, sizes, fc.nat(), (link, size, step) => {
        const { at, lastStep } = scenesOf(link, size);
        fc.pre(lastStep > 0);
        const scene = at(step % lastStep);
        expect(pieceIn(scene, scene.move.piece)).toBeDefined();
        expect(scene.move.targets.map(({ answer }) => answer)).toContain(scene.move.answer);
      }),
    );
  });
});

test.each([
  ['throw', 'deck'],
  ['throw?pattern=UD', 'deck'],
  ['colors?deck=0123012301', 'deck'],
  ['count', 'players'],
])('on a phone, %s shows all ten, each at least 44 pixels wide', (link, list) => {
  const widths = scenesOf(link, PHONE)
    .at(0)
    .lists[list].map((piece) => areaOf(piece).width);
  expect(widths).toHaveLength(10);
  expect(Math.min(...widths)).toBeGreaterThanOrEqual(44);
});

test('a deck wraps before it hides cards, and counts those that it must hide', () => {
  expect(scenesOf('throw?n=52', LAPTOP).at(0).lists.deck).toHaveLength(52);
  const scene = scenesOf('throw?n=1000', LAPTOP).at(0);
  expect(textsOf(scene)).toContain(String(1000 - scene.lists.deck.length));
  expect(scene.lists.deck.at(-1).face.label).toBe('1000');
});

describe('as a deck is dealt in a row', () => {
  const deals = fc
    .tuple(upTo(14, 120), fc.constantFrom('DU', 'UD', 'U2D', 'D'), sizes)
    .map(([n, pattern, size]) => {
      const { at, lastStep } = scenesOf(`throw?n=${n}&pattern=${pattern}`, size);
      return range(0, lastStep).map(at);
    });
  const holds = (check) => fc.assert(fc.property(deals, check), { numRuns: 40 });
  const topOf = ({ lists }) => areaOf(lists.deck[0]);

  test('cards never shrink, and the last one is in the middle', () =>
    holds((scenes) => {
      const widths = scenes.map((scene) => topOf(scene).width);
      expect(widths).toEqual(widths.toSorted((a, b) => a - b));
      expect(topOf(scenes.at(-1)).x).toBeCloseTo(scenes[0].size.width / 2);
    }));

  test('the top card stays under the finger, but for a few discards', () =>
    holds((scenes) => {
      const shifts = scenes.slice(1).filter((scene, step) => {
        const shifted = topOf(scene).x !== topOf(scenes[step]).x;
        if (shifted) expect(pieceIn(scene, scenes[step].move.piece).closed).toBe(true);
        return shifted;
      });
      expect(shifts.length).toBeLessThanOrEqual(2 * Math.log2(scenes.length));
    }));

  test('a thrown card lands in the place that was marked for it', () =>
    holds((scenes) => {
      for (const [step, scene] of scenes.slice(1).entries()) {
        const { move, marks } = scenes[step];
        const { closed, pose } = pieceIn(scene, move.piece);
        const slot = marks.find(({ kind }) => kind === 'slot');
        // A full pile shifts by one place.
        if (closed) expect(distance(pose, slot)).toBeLessThan(slot.width);
      }
    }));

  test.each([PHONE, LAPTOP])('a hundred cards end large on a stage of $width', (size) => {
    const { at, lastStep } = scenesOf('throw?n=100', size);
    expect(topOf(at(lastStep - 4)).width).toBeGreaterThan(70);
    expect(topOf(at(lastStep)).height).toBeGreaterThan(size.height / 2);
  });
});

test.each([
  ['', []],
  ['circle=1', []],
  ['pattern=U2D', ['under ×2', 'throw']],
  ['pattern=UD&circle=1', ['pass', 'out']],
])('the tiles of “%s” are %j', (query, words) => {
  const { marks } = scenesOf(`throw?${query}`).at(0);
  const tiles = marks.filter((_, index) => marks[index - 1]?.kind.endsWith('tile'));
  expect(tiles.map(({ text }) => text)).toEqual(words);
});

test.each(['throw?step=1', 'count', 'colors'])('%s can keep its coming move to itself', (link) => {
  const scene = scenesOf(link, LAPTOP, { hidesMove: true, asksMoves: true }).at(7);
  // Only throwing marks a place: the pile, where any card can be dropped.
  const cues = scene.marks.filter(({ kind }) => ['arrow', 'slot', 'bar'].includes(kind));
  expect(cues).toMatchObject(
    link.startsWith('throw') ? [{ kind: 'slot', y: scene.dropZone.y }] : [],
  );
  expect(JSON.stringify([scene.lists, textsOf(scene)])).not.toMatch(
    /match|between|skipped|Reverse/,
  );
});

test('before the first number, the counting stage names no rule', () => {
  expect(textsOf(scenesOf('count').at(0))).toEqual(['Clockwise']);
});

test.each([300, 340, 360])(
  'on a phone’s stage of height %i, no number lies on the pile',
  (height) => {
    const { at } = scenesOf('count', { ...PHONE, height });
    for (const step of range(1, 30)) {
      const [dealt, pile] = at(step).lists.numbers.slice(-2).map(areaOf);
      expect(distance(dealt, pile), `step ${step}`).toBeGreaterThan(0);
    }
  },
);

test('two narrow tables side by side keep their headings whole', () => {
  const { at } = scenesOf('count?mistake=stuck-skip', { width: 390, height: 300, em: 16 });
  expect(
    range(0, 100)
      .flatMap((step) => textsOf(at(step)))
      .join(),
  ).not.toContain('…');
});
