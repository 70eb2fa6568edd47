// Every version of a sheet is worth doing. Each puzzle is played here again, on plain arrays.
import { max, rollup } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { discoveryRows, versionsOf } from '../../src/core/puzzles/versions';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { patternOf } from '../../src/core/puzzles/throwing/setup';
import { patterns, solveLink } from '../support/core';

const between = (min, max) => fc.integer({ min, max });
const listing = (key, count) =>
  Array.from({ length: count }, (_, at) => `&${key}=Pupil+${at}`).join('');

/** Checks the sheets of each link. There must be several, and each must open as a link. */
const forVersions = (links, check) =>
  fc.assert(
    fc.property(links, (text) => {
      const { link } = solveLink(text);
      const versions = versionsOf(link, 28);
      expect(versions.length).toBeGreaterThan(5);
      for (const setup of versions)
        expect(readLink(writeLink({ ...link, setup })).faults).toEqual([]);
      check(versions);
    }),
    { seed: 28, numRuns: 20, endOnFailure: true },
  );

function playColors({ deck, gap }) {
  const [seen, moves] = [[], []];
  let cards = [...deck];
  while (!seen.includes(cards.join()) && seen.length < 200) {
    seen.push(cards.join());
    const match = cards.lastIndexOf(cards[0]);
    moves.push(match === 0 ? 'alone' : match + gap >= cards.length - 1 ? 'bottom' : 'jump');
    cards = cards.slice(1).toSpliced(match + gap, 0, cards[0]);
  }
  return { moves, cycleStart: seen.indexOf(cards.join()) };
}

/** The place of the card that is left, from 1, and how many cards went under. */
function playThrowing(setup) {
  const letters = patternOf(setup).flatMap(({ letter, count }) => Array(count).fill(letter));
  const deck = Array.from({ length: setup.n }, (_, at) => at + 1);
  let unders = 0;
  for (let step = 0; deck.length > 1; step++) {
    const top = deck.shift();
    if (letters[step % letters.length] === 'D') continue;
    deck.push(top);
    unders++;
  }
  return { place: deck[0], unders };
}

const deckOf = (cards, colors) =>
  fc.array(between(0, colors), { minLength: 1, maxLength: cards }).map((deck) => deck.join(''));
const colorLinks = (decks) =>
  fc.tuple(decks, between(0, 4)).map((parts) => `colors?deck=${parts.join('&gap=')}`);

const countLinks = fc
  .tuple(
    fc.oneof(
      between(1, 40).map((players) => `&players=${players}`),
      between(3, 30).map((count) => listing('name', count)),
    ),
    fc.oneof(between(1, 20), between(1, 300)),
    fc.constantFrom(0, 1, 3, 7, 7, 25, 500),
    fc.constantFrom(0, 2, 11, 11, 40),
    between(0, 1),
  )
  .map(
    ([seats, to, reverse, skip, digits]) =>
      `count?to=${to}&reverse=${reverse}&skip=${skip}&digits=${digits}${seats}`,
  );

const dealings = fc.oneof(
  fc.constantFrom('pattern=DU', 'pattern=UD', 'pattern=U2D', 'rhyme=a+b+c+d', 'spell=one+three'),
  patterns
    .filter((pattern) => pattern.some(({ letter }) => letter === 'U'))
    .map((pattern) => `pattern=${formatPattern(pattern)}`),
);
const numbered = fc.oneof(between(1, 12), between(1, 400)).map((n) => `&n=${n}`);
const ownCards = between(6, 40).map((count) => listing('card', count));
const throwLinks = (dealing, decks) =>
  fc
    .tuple(dealing, decks, fc.constantFrom('', '&stacked=1', '&circle=1'))
    .map((parts) => `throw?${parts.join('')}`);

describe('a table of steps', () => {
  test('has no color deck that is on its cycle, soon back, or without a jump', () =>
    forVersions(colorLinks(fc.oneof(deckOf(4, 1), deckOf(8, 3), deckOf(14, 3))), (versions) => {
      for (const { moves, cycleStart } of versions.map(playColors)) {
        expect([0, 1]).not.toContain(cycleStart);
        expect(moves.length).toBeGreaterThan(4);
        expect(moves.slice(0, 18)).toContain('jump');
      }
    }));

  test('has every kind of move in the versions of a small color deck', () =>
    forVersions(colorLinks(deckOf(5, 2)), (versions) => {
      for (const { moves } of versions.slice(1).map(playColors))
        expect(new Set(moves.slice(0, 18)).size).toBe(3);
    }));

  test('has no count that would be the same without one of its rules', () =>
    forVersions(countLinks, (versions) => {
      const { puzzle } = solveLink('count');
      for (const setup of versions) {
        expect(setup.to).toBeGreaterThan(7);
        for (const rule of ['reverse', 'skip'].filter((key) => setup[key] > 0))
          expect(puzzle.solve({ ...setup, [rule]: 0 }).speakers).not.toEqual(
            puzzle.solve(setup).speakers,
          );
      }
    }));

  test('has a number that sets off a rule by its digits alone', () => {
    const { link, puzzle } = solveLink('count?to=8&digits=1');
    const versions = versionsOf(link, 28);
    expect(versions).toHaveLength(28);
    for (const setup of versions)
      expect(puzzle.solve({ ...setup, digits: false }).speakers).not.toEqual(
        puzzle.solve(setup).speakers,
      );
  });

  test.each(['throw', 'throw?n=3', 'count', 'count?to=8', 'colors', 'colors?deck=011'])(
    'has 200 versions of %s',
    (text) => expect(versionsOf(solveLink(text).link, 200)).toHaveLength(200),
  );

  test.each(['too-early', 'else-if', 'skip-across-join'])('shows the mistake %s', (mistake) => {
    const { link, puzzle } = solveLink(`count?to=30&mistake=${mistake}`);
    const runs = versionsOf(link, 28).map((setup) => puzzle.solve(setup));
    expect(runs).toHaveLength(28);
    for (const run of runs) expect(run.mistakeSpeakers).not.toEqual(run.speakers);
  });

  test('has no deal of a few cards, or in which no card goes under', () =>
    forVersions(throwLinks(dealings, numbered), (versions) => {
      for (const setup of versions) {
        expect(setup.n).toBeGreaterThan(3);
        expect(playThrowing(setup).unders).toBeGreaterThan(0);
      }
    }));

  test('does not leave the card in one place on most sheets', () => {
    const usual = fc.constantFrom('pattern=DU', 'pattern=UD', 'pattern=U2D', 'rhyme=a+b+c+d');
    forVersions(throwLinks(usual, fc.oneof(numbered, ownCards)), (versions) => {
      const places = versions.map((setup) => playThrowing(setup).place);
      const uses = rollup(places, ({ length }) => length, String);
      expect(max(uses.values())).toBeLessThanOrEqual(0.6 * versions.length);
    });
  });

  test('has answers in each third of the usual deck', () => {
    for (const n of [3, 10, 13, 20, 52]) {
      const thirds = versionsOf(solveLink(`throw?n=${n}`).link, 28).map((setup) =>
        Math.ceil((3 * playThrowing(setup).place) / setup.n),
      );
      expect(new Set(thirds).size).toBe(3);
    }
  });
});

describe('discovery sheets', () => {
  const forRows = (links, check) =>
    fc.assert(
      fc.property(links, (text) => {
        const { link, puzzle } = solveLink(text);
        const discovery = puzzle.sheets.discovery(link.setup);
        const sheets = discoveryRows(discovery, 200);
        expect(new Set(sheets.map((rows) => JSON.stringify(rows))).size).toBe(200);
        expect(discoveryRows(discovery, 28)).toEqual(sheets.slice(0, 28));
        for (const rows of sheets.slice(0, 28)) {
          expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBe(rows.length);
          check(rows, link.setup);
        }
      }),
      { seed: 28, numRuns: 15, endOnFailure: true },
    );

  test('have color decks that move, with the link’s gap and several cycles', () =>
    forRows(colorLinks(deckOf(5, 2)), (rows, { gap }) => {
      const games = rows.map(playColors);
      expect(new Set(rows.map((row) => row.gap))).toEqual(new Set([gap]));
      for (const { moves, cycleStart } of games) {
        expect(cycleStart).toBeGreaterThan(1);
        expect(moves.length).toBeGreaterThan(4);
        expect(moves.length).toBeLessThanOrEqual(18);
      }
      const cycles = new Set(games.map(({ moves, cycleStart }) => moves.length - cycleStart));
      if (gap === 1) expect(cycles).toEqual(new Set([2, 4, 8]));
      if (gap > 1) expect(cycles.size).toBeGreaterThan(2);
      expect(new Set(games.map(({ moves }) => moves.length)).size).toBeGreaterThan(2);
    }));

  test('have counts that each meet a rule, and some that meet both', () =>
    forRows(countLinks, (rows, { reverse, skip }) => {
      const rules = [reverse, skip].filter(Boolean);
      const met = rows.map(({ to }) => rules.filter((rule) => rule < to).length);
      expect(Math.min(...met)).toBeGreaterThanOrEqual(Math.min(1, rules.length));
      expect(met.filter((count) => count === rules.length).length).toBeGreaterThan(4);
      expect(Math.min(...rows.map(({ players }) => players))).toBeGreaterThan(2);
    }));

  test('have a run of deck sizes, in which cards go under', () =>
    forRows(throwLinks(dealings, numbered), (rows) => {
      expect(rows[7].n - rows[0].n).toBe(7);
      for (const row of rows.slice(1)) expect(playThrowing(row).unders).toBeGreaterThan(0);
    }));
});

test.each([0, 1, 2, 3, 4])(
  'the usual color deck gives a class its sheets at a gap of %i',
  (gap) => {
    expect(versionsOf(readLink(`#/colors?gap=${gap}`).link, 30)).toHaveLength(30);
  },
);
