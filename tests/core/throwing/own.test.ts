import { describe, expect, test } from 'vitest';
import { writeLink } from '../../../src/core/links/link';
import { readLink } from '../../../src/core/links/readLink';
import { throwingChecker } from '../../../src/core/puzzles/throwing/check/checker';
import { labelsFor, nameOf } from '../../../src/core/puzzles/throwing/labels';
import { rhymePhrase, spellingPhrases } from '../../../src/core/puzzles/throwing/phrases';
import { throwing } from '../../../src/core/puzzles/throwing/puzzle';
import { quiz } from '../../../src/core/puzzles/throwing/quiz';
import { frameAt } from '../../../src/core/puzzles/throwing/run';
import { numbers, runOf } from '../../support/core';

const RANKS = 'ace+two+three+four+five+six+seven+eight+nine+ten+jack+queen+king';
const cards = (labels) =>
  labels
    .split(' ')
    .map((label) => `card=${label}`)
    .join('&');

// The rules are the sources', and the values were checked by a plain simulation.
test.each([
  ['OEIS A380248', `n=13&spell=${RANKS}`, '3 8 7 1 12 6 4 2 11 13 10 9 5'],
  ['UVa 10978', `n=13&spell=${RANKS}&onlast=1`, '12 4 1 8 13 2 7 5 10 11 3 6 9'],
  ['OEIS A380201', 'n=8&spell=one+two+three+four+five+six+seven+eight', '5 6 8 1 7 4 3 2'],
  ['LeetCode 950', cards('2 3 5 7 11 13 17'), '1 6 2 5 3 7 4'],
])('the deck is stacked as in %s', (_, query, start) => {
  expect(throwing.table.outcome(runOf(`#/throw?${query}&stacked=1`)).start).toEqual(numbers(start));
});

test.each([
  ['Kattis Eeny Meeny', `${cards('Ada Bo Cy Di')}&rhyme=eeny+meeny+miny`, '3 2 4 1'],
  ['CSES 2163', 'n=7&pattern=U1000000000D', '7 5 6 1 3 4 2'],
  ['UVa 305', 'n=22&pattern=U459900D', '13 14 15 21 22 20 16 17 18 12 19 2 3 4 9 10 11 1 5 6 7 8'],
])('the cards come out as in %s', (_, query, order) => {
  const { discarded, remaining } = throwing.table.outcome(runOf(`#/throw?${query}`));
  expect([...discarded, remaining]).toEqual(numbers(order));
});

describe('labels', () => {
  test.each([
    ['qs 7♥️ ♦10 TC', 'Q♠ 7♥ 10♦ 10♣', 'the queen of spades'],
    ['A 2 10', 'A 2 10', 'the ace'],
    ['2 3 10', '2 3 10', 'card 2'],
    ['A B qs', 'A B qs', 'A'],
  ])('%s is drawn as %s, and the first is “%s”', (labels, texts, name) => {
    const faces = labelsFor(labels.split(' '));
    expect(faces.map(({ text }) => text).join(' ')).toBe(texts);
    expect(nameOf(faces[0])).toBe(name);
  });

  test('scripts get numbers and the labels, and people get labels', () => {
    const run = runOf(`throw?${cards('2 3 5 7 11 13 17')}&stacked=1`);
    expect(throwing.table.outcome(run)).toMatchObject({
      remaining: 7,
      labels: run.setup.labels,
    });
    expect(throwing.conclude(run)).toContain('2, 13, 3, 11, 5, 17, 7. Card 17 remains');
    expect(throwing.table.outcome(runOf('throw'))).not.toHaveProperty('labels');
  });

  test.each([
    ['Zoë Zofia Al Al', 'zoe', 1],
    ['Zoë Zofia Al Al', 'zof', 2],
    ['Zoë Zofia Al Al', 'al', 4],
    ['Zoë Zofia Al Al', 'Al (3)', 3],
    ['Zoë Zofia Al Al', 'zo', /Zoë or Zofia/],
    ['Zoë Zofia Al Al', '2', /No card here/],
    ['AS QS QH', 'the queen of spades', 2],
    ['AS QS QH', 'qh', 3],
    ['17 1 170', 'card 17', 1],
  ])('among %s, Predict reads “%s” as %s', (labels, typed, meant) => {
    const read = quiz.outcome(runOf(`throw?${cards(labels)}`)).read(typed);
    if (read.ok) expect(read.value).toBe(meant);
    else expect(read.error).toMatch(meant);
  });
});

test('Predict tells a wrong card from the right one that has its label', () => {
  const names = (labels) =>
    [1, 2].map((card) => quiz.outcome(runOf(`throw?${cards(labels)}`)).name(card));
  expect(names('Al Al')).toEqual(['Al (1)', 'Al (2)']);
  expect(names('7 7')).toEqual(['another card marked 7', 'card 7']);
});

describe('words', () => {
  test.each([
    ['ace two', [3, 3]],
    ['ace of spades, two of hearts,', [11, 11]],
    ["o'clock - 10", [6, 2]],
    ['туз;двойка', [3, 6]],
    ['नमस्ते दो', [3, 1]],
    ['一，二十', [1, 2]],
  ])('%s spells %j letters', (text, counts) => {
    expect(spellingPhrases(text, false).map(({ under }) => under)).toEqual(counts);
  });

  test('punctuation alone is no word of a rhyme', () => {
    expect(rhymePhrase('Эники-беники — ели,\nвареники !').beats).toHaveLength(3);
  });

  test('a word of one beat throws the top card', () => {
    expect([...runOf('throw?n=4&rhyme=out').discarded]).toEqual([1, 2, 3]);
    expect([...runOf('throw?n=4&spell=a+to&onlast=1').discarded]).toEqual([1, 3, 4]);
  });

  test.each([
    [`${cards('QS AH')}&spell=ace`, 0, 'Say “a”. Next, the queen of spades goes to the bottom.'],
    [
      `${cards('QS AH')}&spell=ace`,
      3,
      'You have spelled “ace”. Next, the ace of hearts is thrown away.',
    ],
    [cards('Ada Bo'), 0, 'Next, Ada goes out.'],
    [cards('Sam Bo Sam'), 2, 'Next, Sam (3) goes out.'],
    [`${cards('Ada bo')}&rhyme=раз+два!&circle=1`, 1, 'Say “два”. Next, bo goes out.'],
  ])('%s narrates step %i', (query, step, next) => {
    const run = runOf(`throw?${query}`);
    expect(throwing.narrate(run, frameAt(run, step)).next).toBe(next);
  });

  test('a sheet gives the words and the whole stack, not a pattern', () => {
    const briefing = quiz.briefing(runOf(`throw?n=104&spell=${RANKS}&stacked=1`)).join(' ');
    expect(briefing).toContain('ace, two, three');
    expect(briefing).not.toMatch(/U3D|…/);
  });
});

test('a checked output is dealt by the link’s words, and labels get no false verdict', () => {
  const { setup } = runOf('throw?n=4&rhyme=eeny+meeny+miny');
  expect(throwingChecker.check(setup, '1\n').verdict).toBe('correct');
  expect(throwingChecker.check(setup, '3 2 4 1\n', { input: '4 0' }).verdict).toBe('correct');
  expect(throwingChecker.check(runOf('throw?card=7&card=9').setup, '7 9\n').verdict).toBe(
    'unreadable',
  );
});

describe('links', () => {
  test.each([
    '#/throw?card=Lee,+Ana&card=Bo&rhyme=eeny+meeny&circle=1',
    '#/throw?n=13&spell=ace%0Atwo&onlast=1&stacked=1',
    '#/throw?n=3000&pattern=U1000000000DU999999999D2',
  ])('%s is written as it is read', (text) => {
    expect(readLink(text).faults).toEqual([]);
    expect(writeLink(readLink(text).link)).toBe(text);
  });

  test.each([
    ['pattern=DU&spell=ace', /^spell: .*conflicts with pattern/],
    ['spell=ace&rhyme=eeny', /^rhyme: .*conflicts with spell/],
    ['onlast=1', /^onlast: .*words to spell/],
    ['spell=!!', /^spell: .*no letter/],
    ['rhyme=', /^rhyme: .*word is needed/],
    [`rhyme=${'a'.repeat(2001)}`, /^rhyme: .*2,000 characters/],
    ['n=3&card=Ada', /^n: .*1 label/],
    [`card=${'a'.repeat(41)}`, /^card: .*40 characters/],
    ['card=a&'.repeat(201), /^card: .*201 cards/],
    ['n=3001&pattern=U1000000000D', /^pattern: .*3,000 cards/],
    ['n=7&pattern=U1000000001D', /^pattern: .*at most 1,000,000,000/],
    ['n=1000000&spell=eleven', /^spell: .*5,000,000 steps/],
  ])('case %# is refused with its cause', (query, cause) => {
    expect(readLink(`throw?${query}`).faults[0].message).toMatch(cause);
  });
});
