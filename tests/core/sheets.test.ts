import { expect, test } from 'vitest';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { versionsAsCsv, versionsOf } from '../../src/core/puzzles/versions';
import { stepTable } from '../../src/core/puzzles/table';
import { solveLink } from '../support/core';

const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const spelled = (cards, words = NAMES) =>
  `throw?${cards.map((card) => `card=${card}`).join('&')}&spell=${words.join('+')}`;
const TRICK = `${spelled(RANKS)}&stacked=1`;

const comingOut = ({ setup, discarded, remaining }) =>
  [...discarded, remaining].map((card) => setup.labels[card - 1] ?? String(card));

function versions(text, most = 40) {
  const { link, puzzle } = solveLink(text);
  return versionsOf(link, most).map((setup) => puzzle.solve(setup));
}

test.each([
  'throw',
  'throw?n=13&spell=ace+two&stacked=1',
  'throw?card=Ada&card=Bo&card=Cy&card=Di&card=Ed&rhyme=a+b+c&circle=1',
  'throw?n=300',
  TRICK,
  'count',
  'count?to=14&name=Ana&name=Bo&name=Cy',
  'colors',
  'colors?deck=red,blue,red,green,blue,red,green',
])('%s has 40 different versions of like length, and the same ones each time', (text) => {
  const { link, run } = solveLink(text);
  const runs = versions(text);
  expect(runs[0]).toEqual(run);
  expect(new Set(runs.map((version) => JSON.stringify(version.setup))).size).toBe(40);
  for (const { setup, lastStep } of runs) {
    expect(readLink(writeLink({ ...link, setup })).faults).toEqual([]);
    expect(Math.abs(lastStep / run.lastStep - 1)).toBeLessThan(
      link.page.id === 'colors' ? 0.5 : 0.4,
    );
  }
  expect(versions(`${text}${text.includes('?') ? '&' : '?'}step=2`, 7)).toEqual(runs.slice(0, 7));
});

test('a set-up with few versions repeats none', () => {
  expect(versions('throw?card=Ada&card=Bo&card=Cy&card=Di')).toHaveLength(24);
  expect(versions('throw?card=Ada&card=Bo&card=Cy')).toHaveLength(1);
  expect(versions('throw?pattern=D')).toHaveLength(1);
});

test.each([
  ['throw', 40],
  ['throw?n=8&stacked=1', 40],
  ['throw?n=300', 40],
  [TRICK, 13],
  ['throw?card=Ada&card=Bo&card=Cy&card=Di&card=Ed&rhyme=a+b+c', 5],
  ['count', 12],
  ['count?name=Ana&name=Bo&name=Cy&name=Di&digits=1&mistake=too-early', 4],
  ['colors', 8],
])('%s uses %i answers before it repeats one, and Guess takes each', (text, different) => {
  const { sheets, quiz } = solveLink(text).puzzle;
  const runs = versions(text, different);
  const answers = runs.map(({ setup }) => String(sheets.answer(setup)));
  expect(new Set(answers).size).toBe(different);
  runs.forEach((run, index) => {
    const question = quiz.outcome(run);
    expect(question.read(answers[index]).value).toBe(question.answer);
  });
});

test.each([
  ['stacked', TRICK, RANKS],
  ['laid out by hand', spelled('3 8 7 A Q 6 4 2 J K 10 9 5'.split(' ')), RANKS],
  ['of two suits', `${spelled([...RANKS, ...RANKS])}&stacked=1`, RANKS],
  ['with its last card unnamed', `${spelled(RANKS, NAMES.slice(0, -1))}&stacked=1`, RANKS],
  ['of numbers', `throw?n=5&spell=${NAMES.join('+')}&stacked=1`, ['1', '2', '3', '4', '5']],
])('in every version of a trick %s, each word spells its own card', (_, text, cards) => {
  const runs = versions(text);
  expect(runs.length).toBeGreaterThan(20);
  for (const run of runs) {
    const out = comingOut(run).slice(0, -1);
    const said = out.map((_card, turn) => run.phrases[turn % run.phrases.length].text);
    expect(said).toEqual(out.map((card) => NAMES[cards.indexOf(card)]));
  }
});

test('a file of versions has links for pupils, and their answers', async () => {
  const { link } = solveLink('colors?versions=2&print=key&step=3&mode=present');
  const setups = [link.setup, { deck: ['0', '0'], gap: 1 }];
  expect((await versionsAsCsv(link, setups, async (one) => writeLink(one))).split('\r\n')).toEqual([
    'Version,Link,Answer',
    '1,#/colors?hide=1&mode=pupil,9',
    '2,#/colors?deck=00&hide=1&mode=pupil,1',
    '',
  ]);
});

test('the last number of a count has its rule and its direction', () => {
  const { puzzle, run } = solveLink('count?to=14');
  expect(stepTable(puzzle, run, [1, 18], 'sheet').rows.at(-1)).toEqual([
    14,
    9,
    'reverse',
    'clockwise',
  ]);
});

test('no two versions of a color deck are one deck in other colors', () => {
  const shapes = versions('colors').map(({ setup: { deck } }) =>
    deck.map((color) => deck.indexOf(color)).join(),
  );
  expect(new Set(shapes).size).toBe(40);
});

test('every version of a stack comes out in order', () => {
  for (const run of versions('throw?n=8&stacked=1')) {
    const out = comingOut(run).map(Number);
    expect(out).toEqual(out.toSorted((a, b) => a - b));
  }
});
