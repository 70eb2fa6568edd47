import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findingsOf, smallestFirst, streakOf } from '../../src/activities/guess/findings';
import { linkToRound } from '../../src/activities/guess/nextRound';
import { lessons } from '../../src/classroom/lessons/catalog';
import { makeLink } from '../../src/core/links/change';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { levels as colors } from '../../src/core/puzzles/colors/levels';
import { levels as count } from '../../src/core/puzzles/counting/levels';
import { levels as throwing } from '../../src/core/puzzles/throwing/levels';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { PANELS } from '../../src/panels/registry';
import { roundsReducer } from '../../src/player/rounds';
import { patterns, runOf, solveLink } from '../support/core';

const LEVELS = { throw: throwing, count, colors };

/** The links that Now try leads to, one after another. */
function climb(text, rungs) {
  let { link, puzzle } = solveLink(text);
  const played = [];
  return Array.from({ length: rungs }, () => {
    played.push(link.setup);
    link = linkToRound(link, puzzle, LEVELS[puzzle.id].next(puzzle.solve(link.setup), played));
    return decodeURIComponent(writeLink(link).split('?')[1] ?? '');
  });
}

describe('Now try', () => {
  test('adds a card, and keeps the user’s own', () => {
    expect(climb('throw?n=3', 2)).toEqual(['n=4', 'n=5']);
    expect(climb('throw?card=Ada&card=Bo&rhyme=a+b+c', 1)).toEqual([
      'card=Ada&card=Bo&card=3&rhyme=a+b+c',
    ]);
    expect(climb('throw?card=AS&card=3H', 1)).toEqual(['card=AS&card=3H&card=2♠']);
  });

  test('counts further, and then changes the circle', () => {
    expect(climb('count?to=8', 7)).toEqual([
      'to=12',
      'to=16',
      'to=23',
      'to=50&speed=2',
      'speed=4',
      'players=6&speed=4',
      'players=7&speed=4',
    ]);
    expect(climb('count?name=Ana&name=Bo', 1)).toEqual(['name=Ana&name=Bo&name=Player+3&speed=4']);
  });

  test('goes from small decks to a challenge', () => {
    expect(climb('colors?deck=011', 5)).toEqual([
      'deck=001',
      'deck=000',
      'deck=0110',
      'deck=010212',
      'deck=00000&goal=cycle-4',
    ]);
  });

  test('is not offered past a limit', () => {
    const { link, puzzle, run } = solveLink('throw?n=1000000');
    expect(linkToRound(link, puzzle, throwing.next(run, []))).toBeUndefined();
  });
});

// The record decks and their first repeats are from OEIS A360362.
test.each([
  ['cycle-4', '01212', '01234'],
  ['slowest-4', '0012', '0110'],
  ['slowest-5', '01102', '01112'],
  ['cycle-8', '0120323', '01203233'],
])('the challenge %s is met by %s, and not by %s', (goal, ...decks) => {
  const met = decks.map((deck) => colors.challenges[goal].judge(runOf(`colors?deck=${deck}`)).met);
  expect(met).toEqual([true, false]);
});

test('a finding is what the deal gives', () => {
  fc.assert(
    fc.property(patterns, fc.integer({ min: 1, max: 40 }), fc.boolean(), (pattern, n, stacked) => {
      const run = runOf(`throw?n=${n}&pattern=${formatPattern(pattern)}&stacked=${stacked}`);
      expect(throwing.find(run.setup).answer).toBe(run.remaining);
    }),
  );
});

describe('the rule', () => {
  const isPowerOf2 = (value) => Number.isInteger(Math.log2(value));
  const excess = (n) => n - 2 ** Math.floor(Math.log2(n));

  // Each is the rule as the explanation words it.
  test.each([
    ['throw', ({ n }) => 2 * excess(n) || n],
    ['throw?rhyme=in+out', ({ n }) => 2 * excess(n) + 1],
    ['count?name=Ana&to=8', () => 1],
    [
      'colors',
      (_setup, prompt) => {
        const [least, most] = prompt.match(/\d+/g).map(Number);
        const powers = Array.from({ length: most - least + 1 }, (_, at) => least + at).filter(
          isPowerOf2,
        );
        return powers.length === 1 ? powers[0] : NaN;
      },
    ],
  ])('of %s answers all of its large cases', (text, byRule) => {
    const { link, puzzle } = solveLink(text);
    const random = randomLcg(7);
    for (let attempt = 0; attempt < 20; attempt++) {
      const cases = LEVELS[puzzle.id].rule(link.setup).cases(random);
      expect(cases).toHaveLength(3);
      for (const large of cases) {
        const run = puzzle.solve(makeLink(puzzle, large.setup).setup);
        const { answer, prompt } = large.ask(run);
        expect(answer).toBe(byRule(run.setup, prompt));
      }
    }
  });

  test('is worded with true examples', () => {
    expect(['DU', 'UD'].map((name) => runOf(`throw?n=13&pattern=${name}`).remaining)).toEqual([
      10, 11,
    ]);
  });

  test.each([
    'throw?pattern=U2D',
    'throw?stacked=1',
    'throw?spell=ace',
    'count?reverse=4',
    'count?skip=0',
  ])('is not promised for %s', (text) => {
    const { link } = solveLink(text);
    expect(LEVELS[link.page.id].rule(link.setup)).toBeUndefined();
  });
});

describe('the findings', () => {
  const round = (link, pick) => ({ link, pick, setup: readLink(link).link.setup });
  const played = [
    round('throw?n=5', 3),
    round('throw?n=4&pattern=UD', 1),
    round('throw?n=3', 2),
    round('throw?card=Ada&card=Bo&card=Cy&circle=1', 1),
    round('throw?n=4', 4),
  ];
  const rows = findingsOf(throwing, played[0].setup, played);

  test('hold each size once, and only under this rule', () => {
    expect(
      smallestFirst(rows).map(({ given, found, right }) => [...given, ...found, right]),
    ).toEqual([
      [3, 2, true],
      [4, 4, true],
      [5, 2, false],
    ]);
  });

  test('count a streak only for the round that has just ended', () => {
    expect([streakOf(rows, 'throw?n=4'), streakOf(rows, 'throw?n=3')]).toEqual([2, 0]);
  });

  test('hold a set-up once it has been finished, with the last guess that was played out', () => {
    const link = fc.constantFrom('a', 'b');
    const action = fc.oneof(
      fc.record({ type: fc.constant('finish'), link }),
      fc.record({
        type: fc.constant('guess'),
        link,
        guess: fc.option(fc.record({ pick: fc.nat(3) }), { nil: undefined }),
      }),
    );
    fc.assert(
      fc.property(fc.array(action), (actions) => {
        const own = actions.filter((one) => one.link === 'a');
        const ends = own.flatMap(({ type }, at) => (type === 'finish' ? [at] : []));
        const picks = ends.map(
          (end) => own.slice(0, end).findLast(({ type }) => type === 'guess')?.guess?.pick,
        );
        const { played: all } = actions.reduce(roundsReducer, { guesses: [], played: [] });
        expect(all.filter((one) => one.link === 'a')).toEqual(
          ends.length > 0
            ? [{ link: 'a', pick: picks.findLast((pick) => pick !== undefined) }]
            : [],
        );
      }),
    );
  });
});

test.each(Object.entries(PANELS))('the front page stops %s short of its answer', (_, panel) => {
  const { puzzle, showcase } = panel;
  const { lastStep } = puzzle.solve(makeLink(puzzle, showcase.demo).setup);
  expect(showcase.steps).toBeLessThan(lastStep - 1);
});

test('a slide that asks about a puzzle is a Guess', () => {
  const asking = Object.values(lessons)
    .map((lesson) => lesson())
    .flatMap(({ slides }) => slides.filter(({ caption }) => caption.includes('?')));
  expect(asking.length).toBeGreaterThan(3);
  expect(asking.filter(({ link }) => !/hide=1|program=/.test(link))).toEqual([]);
});

test.each([
  ['', ''],
  ['#/', ''],
  ['#/?utm_source=chat', ''],
  ['#/?n=7', 'throw'],
  ['#/?step=3', 'throw'],
  ['#/?deck=011', 'colors'],
])('%j opens the page %j', (text, id) => {
  expect(readLink(text).link.page.id).toBe(id);
});
