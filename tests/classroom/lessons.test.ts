import { describe, expect, test } from 'vitest';
import { lessons } from '../../src/classroom/lessons/catalog';
import { lessonPage } from '../../src/core/links/lessonPage';
import { readLink } from '../../src/core/links/readLink';
import { range } from '../../src/core/math';
import { headLength, layersOf, moveKind } from '../../src/core/puzzles/colors/layers';
import { wholeMap } from '../../src/core/puzzles/colors/orders';
import { firstWrong, MISTAKES, playMistake } from '../../src/core/puzzles/counting/mistakes';
import { PUZZLES } from '../../src/core/puzzles/registry';
import { ringEnds, writesAfter } from '../../src/core/puzzles/throwing/queue';
import { searchEveryDeck } from '../../src/core/search/everyDeck';
import { searchLazily } from '../../src/core/search/lazy';
import { afterMove, BRANCHES } from '../../src/pages/search/Explanation';
import { runOf } from '../support/core';

const decksOf = (n) => Number(searchLazily(n).row.decks);
const factorial = (n) => (n > 1 ? n * factorial(n - 1) : 1);
const ordersOf = (deck) =>
  [...new Set(deck)].reduce(
    (orders, label) => orders / factorial(deck.filter((card) => card === label).length),
    factorial(deck.length),
  );

/** A number that the caption may state only while a fact holds. */
const given = (fact, value) => (fact ? value : NaN);

const headsOf = ({ puzzle, run }) =>
  range(0, run.lastStep).map((step) => headLength(puzzle.frameAt(run, step).deck));

const left = (n) => runOf(`throw?n=${n}`).remaining;

const who = (run, number) => run.speakers[number - 1];
const wrongAt = (run) => firstWrong(run.speakers, run.mistakeSpeakers);

/** For each slide, the numbers in its caption, in order, worked out from the slide's own link. */
const CLAIMS = {
  throw: [
    ({ n }) => [n],
    ({ n }) => [n - 1, left(n - 1)],
    ({ n }) => [n - 2, left(n - 2), n - 1, left(n - 1)],
    ({ n }) => range(n - 3, n - 1).map(left),
    ({ n }) => [...range(n - 4, n - 1).map(left), given(left(n - 1) + 2 > n, left(n - 1) + 2)],
    () => [left(9), 2, 17],
    () => [64],
    ({ n }) => [n],
    () => range(2, 17).filter((n) => left(n) === n),
    ({ n, frame }) => [n, frame.made.round, frame.deck.length, frame.deck.length],
    ({ n }) => [2, 10, 10 - left(10) / 2, left(10), n],
  ],
  queue: [
    () => [],
    () => [],
    () => [0],
    ({ n, pattern, frame }) => [
      given(writesAfter(pattern, n, frame.step).ring === 0n, writesAfter(pattern, n, 1).array),
      ringEnds(n, frame.step, frame.deck.length)[0],
      frame.next.card,
    ],
    ({ n, pattern, frame, until }) => [
      ringEnds(n, frame.step - 1, frame.deck.length)[1],
      writesAfter(pattern, n, frame.step).ring,
      n,
      ringEnds(n, until - 1, 0)[0],
      ringEnds(n, until, 0)[0],
    ],
    ({ n, pattern, run }) => [
      n,
      ...Object.values(writesAfter(pattern, n, run.lastStep)),
      2 * n,
      10 * n,
    ],
    () => [1],
    ({ n, pattern, frame }) => {
      const { array, ring } = writesAfter(pattern, n, frame.step);
      return [n, Number(Number(array / ring).toPrecision(3))];
    },
    // The 0 of list.pop(0).
    () => [0],
  ],
  count: [
    ({ players, reverse, to }) => [players, reverse, to],
    ({ skip, run }) => [skip, who(run, skip), skip, who(run, skip + 1), skip + 1],
    ({ reverse, skip, run }) => [reverse * skip, who(run, 77), who(run, 78), 78],
    ({ to, run }) => [who(run, to), to],
    ({ run }) => [given(run.mistakeSpeakers[wrongAt(run) - 1] < 1, wrongAt(run))],
    ({ to, run }) => [
      run.mistakeSpeakers.at(-1),
      to,
      MISTAKES.length,
      MISTAKES.filter((id) => playMistake(run.setup, id).at(-1) === who(run, to)).length,
    ],
    ({ to, players, run }) => [given(run.travel.at(-1) === 0, to), who(run, to), players],
    ({ run }) => [wrongAt(run)],
  ],
  colors: [
    () => [],
    ({ run }) => [run.measures.cycle],
    ({ run }) => [run.measures.transient, run.measures.cycle],
    ({ deck }) => [deck.length, ordersOf(deck), ordersOf(deck)],
    ({ run }) => [run.measures.firstRepeat, run.measures.transient],
    ({ deck }) => [ordersOf(deck), deck.length, wholeMap({ deck, gap: 1 }).cycles.length],
    ({ run }) => [run.lastStep],
    ({ deck, run }) => [ordersOf(deck), run.measures.transient, run.measures.cycle],
    ({ deck, run }) => [deck.length, run.measures.firstRepeat],
  ],
  // tests/programs/lesson.test.ts holds these against the programs' runs.
  bug: [
    ({ n }) => [n],
    () => [],
    ({ n }) => [n],
    () => [1, 3, 6],
    () => [1, 6, 2],
    () => [1, 6],
    () => [50],
  ],
  cycles: [
    () => [],
    ({ deck, run }) => [run.lastStep, deck[headLength(deck) - 1], 2],
    ({ deck, run }) => [
      given(deck.join('') === '0120323'.replace('1', ''), 1),
      run.lastStep,
      layersOf(deck).layers[0].color,
      2,
    ],
    ({ deck, run }) => [
      given(deck.join('') === '020323'.replaceAll('0', ''), 0),
      run.lastStep,
      runOf('colors?deck=000').lastStep,
    ],
    ({ deck }) => [layersOf(deck).layers.length, layersOf(deck).base.cycle],
    (slide) => {
      const heads = headsOf(slide);
      return [slide.deck[heads[0] - 1], heads[1] - heads[0], heads[1] - heads[2]];
    },
    ({ deck }) => [2, layersOf(deck).layers[0].color],
    ({ deck }) => [deck[0], given(moveKind(deck) === 'swap', deck[headLength(deck)])],
    ({ deck }) => {
      const lengths = wholeMap({ deck, gap: 1 }).cycles.map(({ length }) => length);
      return [2, deck.length, lengths.length, ...[...new Set(lengths)].sort((a, b) => a - b)];
    },
    ({ deck, frame, run }) => [
      deck.length,
      layersOf(frame.deck).layers.length,
      run.measures.transient,
    ],
  ],
  search: [
    ({ n }) => [n, decksOf(n)],
    ({ deck, run }) => [
      deck.length,
      decksOf(deck.length),
      given(searchEveryDeck(5).row.firstRepeat.deck === deck.join(''), run.lastStep),
    ],
    ({ n }) => [n, decksOf(n), 14, decksOf(14)],
    ({ deck, run, puzzle }) =>
      deck
        .filter((label) =>
          range(0, run.lastStep).every((step) => puzzle.frameAt(run, step).deck[0] !== label),
        )
        .map(Number),
    () => [BRANCHES[0].shown.length, BRANCHES.length, decksOf(4)],
    ({ n }) => [n, searchLazily(n).positions, decksOf(n)],
    ({ n }) => {
      const { row, positions } = searchLazily(n);
      return [n, Number(row.decks), positions];
    },
  ],
};

describe.each(Object.entries(lessons))('the %s lesson', (id, lesson) => {
  const { slides } = lesson('python');

  test('has 6 to 12 slides and a link of its own', () => {
    expect(slides.length).toBeGreaterThanOrEqual(6);
    expect(slides.length).toBeLessThanOrEqual(12);
    expect(lessonPage.params.id.parse(id).ok).toBe(true);
  });

  test.each(slides.map((slide, index) => ({ ...slide, index })))(
    'is right to say: $caption',
    ({ caption, link: text, index }) => {
      const { link, faults } = readLink(text);
      expect(faults).toEqual([]);
      const puzzle = PUZZLES[link.page.id];
      const run = puzzle?.solve(link.setup);
      const step = link.display.program ? 0 : link.display.step;
      expect(step ?? 0).toBeLessThanOrEqual(run?.lastStep ?? 0);

      const stated = (caption.match(/\d+(,\d{3})*/g) ?? []).map((digits) =>
        Number(digits.replaceAll(',', '')),
      );
      expect(stated).toEqual(
        CLAIMS[id][index]({
          ...link.setup,
          until: link.display.until,
          puzzle,
          run,
          frame: puzzle?.frameAt(run, step),
        }).map(Number),
      );
    },
  );
});

test('the throwing lesson shows no code, and names no rule before the class has tested its own', () => {
  const { title, question, slides } = lessons.throw('python');
  const shown = slides.map(({ link }) => readLink(link).link.display);
  expect(shown.filter(({ beside, program }) => beside === 'code' || program)).toEqual([]);
  const tested = slides.findIndex(({ caption }) => caption.includes('Put your rule to the test'));
  const before = [title, question, ...slides.slice(0, tested + 1).map(({ caption }) => caption)];
  expect(tested).toBeGreaterThan(4);
  expect(before.join()).not.toMatch(/power|double|halv/i);
});

test.each(PUZZLES.count.languages)(
  'in %s, each listing is in that language if it can be',
  (lang) => {
    const listings = Object.values(lessons)
      .flatMap((lesson) => lesson(lang).slides.map(({ link }) => readLink(link)))
      .filter(({ link }) => link.display.beside === 'code');
    expect(listings).toHaveLength(4);
    for (const { link, faults } of listings) {
      expect(faults).toEqual([]);
      expect(link.display.lang).toBe(link.page.languages.includes(lang) ? lang : 'python');
    }
  },
);

test.each(PUZZLES.throw.languages)('the queue lesson names what its %s listings use', (lang) => {
  const [first, last] = lessons.queue(lang).slides.filter(({ link }) => link.includes('=code'));
  for (const [{ caption, link }, names] of [
    [first, /(\w+\()\) takes and (\w+\()\) puts/],
    [last, /uses (\S+),/],
  ]) {
    const { lines } = PUZZLES.throw.solution.program(readLink(link).link.setup, lang);
    for (const name of names.exec(caption).slice(1))
      expect(lines.map(({ text }) => text).join()).toContain(name);
  }
});

test('the picture of the first reveal covers each deck of 4 cards once, and moves as they do', () => {
  const decks = '0000 0001 0010 0011 0012 0100 0101 0102 0110 0111 0112 0120 0121 0122 0123'.split(
    ' ',
  );
  for (const { shown, decks: count } of BRANCHES) {
    const covered = decks.filter((deck) => deck.lastIndexOf('0') === shown.lastIndexOf('0'));
    expect(covered).toHaveLength(count);
    for (const deck of covered) {
      const run = runOf(`colors?deck=${deck}`);
      expect(PUZZLES.colors.frameAt(run, 1).deck.join('')).toMatch(
        new RegExp(afterMove(shown, 1).replaceAll('?', '.')),
      );
    }
  }
});
