import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  columnsOf,
  findingsOf,
  linkToPlace,
  nextIn,
  smallestFirst,
  streakOf,
} from '../../src/activities/guess/findings';
import { lessons } from '../../src/classroom/lessons/catalog';
import { makeLink } from '../../src/core/links/change';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { levels as colors } from '../../src/core/puzzles/colors/levels';
import { levels as count } from '../../src/core/puzzles/counting/levels';
import { levels as throwing } from '../../src/core/puzzles/throwing/levels';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { PANELS } from '../../src/panels/registry';
import { paceAt } from '../../src/player/transport/playback';
import { roundsReducer } from '../../src/player/rounds';
import { patterns, runOf, solveLink } from '../support/core';

const LEVELS = { throw: throwing, count, colors };

/** The links that Now try leads to, one after another. */
function climb(text, rungs) {
  let { link, puzzle } = solveLink(text);
  const played = [];
  return Array.from({ length: rungs }, () => {
    played.push({ setup: link.setup });
    const findings = findingsOf(puzzle.levels, link.setup, played);
    const next = nextIn(columnsOf(puzzle, puzzle.solve(link.setup), findings, link.display.goal));
    link = linkToPlace(link, next);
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
    expect(climb('count?players=12&to=8', 5)).toEqual([
      'players=12&to=12',
      'players=4',
      'players=5',
      'players=6',
      'players=7',
    ]);
    expect(climb('count?name=Ana&name=Bo', 1)).toEqual(['name=Ana&name=Bo&name=Player+3']);
  });

  test('goes from small decks to a challenge', () => {
    expect(climb('colors?deck=ABB', 6)).toEqual([
      'deck=AAA',
      'deck=ABBA',
      'deck=ABACBC',
      'deck=ABACBDCD',
      'deck=ABCADCEDE',
      'deck=AAAAA&goal=cycle-4',
    ]);
  });

  test('turns back at a limit', () => {
    expect(climb('throw?n=1000000', 1)).toEqual(['n=2']);
  });
});

test('Deal takes ten seconds at most, and ends slowly enough to follow', () => {
  for (const lastStep of [1, 3, 5, 6, 13, 14, 15, 100, 433, 20_000]) {
    let seconds = 0;
    // Deal makes the first move at once.
    for (let step = 1; step < lastStep; step++) seconds += 1 / paceAt(step, lastStep);
    expect(seconds).toBeLessThan(10);
    expect(paceAt(lastStep - 1, lastStep)).toBeLessThanOrEqual(2);
  }
});

describe('the hints', () => {
  const hintsAfter = (...texts) => {
    const setups = texts.map((text) => solveLink(text).link.setup);
    const { levels } = solveLink(texts[0]).puzzle;
    return levels.rule(setups[0]).hints(setups.map((setup) => levels.find(setup)));
  };

  test('speak of the pupil’s own findings', () => {
    const sizes = [4, 5, 6, 7, 8, 13].map((n) => `throw?n=${n}`);
    expect(hintsAfter(...sizes).map(({ text }) => text)).toEqual([
      'With 4 and 8 cards, the bottom one was left. When will that happen next?',
      'These answers go 2, 4 and 6. What does one more card add, and when do they start over?',
      '13 is 5 more than 8, and its answer is 10. How do you get 10 from 5?',
    ]);
    expect(hintsAfter('throw?n=2&pattern=UD', 'throw?n=4&pattern=UD')[0].text).toMatch(/top one/);
  });

  test.each(['throw?n=3', 'count?players=4&to=8', 'count?to=12', 'colors?deck=ABB'])(
    'always point at a column, all the way from %s',
    (text) => {
      const { puzzle } = solveLink(text);
      const played = [];
      for (const query of [text.split('?')[1], ...climb(text, 5)]) {
        const { run } = solveLink(`${puzzle.id}?${query}`);
        for (const isOver of [false, true]) {
          if (isOver) played.push({ setup: run.setup });
          const findings = findingsOf(puzzle.levels, run.setup, played);
          const columns = columnsOf(puzzle, run, findings).map(({ given }) => given);
          const hints = puzzle.levels.rule(run.setup).hints(findings);
          expect(hints).toHaveLength(3);
          for (const { about } of hints) {
            expect(about).not.toEqual([]);
            expect(columns).toEqual(expect.arrayContaining(about));
          }
        }
      }
    },
  );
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
        const [least, most] = prompt.replaceAll(',', '').match(/\d+/g).map(Number);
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

  test('hold a set-up once it has been finished, with the guess of its first go', () => {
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
          ends.length > 0 ? [{ link: 'a', pick: picks[0] }] : [],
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

/** These ask about what they show, and not about how a deal ends. */
const ABOUT_THE_SLIDE = [
  '#/throw?n=12&beside=picture',
  '#/throw?n=8',
  '#/throw?n=6&beside=code',
  '#/throw?n=6&view=queue&until=1',
  '#/throw?n=6&view=queue&step=1&until=2',
  '#/throw?n=6&view=queue&step=9',
  '#/colors?deck=0101011&view=layers',
];

test('a slide that asks for a puzzle’s answer is a Guess', () => {
  const asking = Object.values(lessons)
    .map((lesson) => lesson())
    .flatMap(({ slides }) => slides.filter(({ caption }) => caption.includes('?')));
  expect(asking.length).toBeGreaterThan(3);
  const open = asking.map(({ link }) => link).filter((link) => !/hide=1|program=/.test(link));
  expect(open).toEqual(ABOUT_THE_SLIDE);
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
