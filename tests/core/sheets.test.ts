import { expect, test } from 'vitest';
import { sheets as colors } from '../../src/core/colors/sheets';
import { sheets as count } from '../../src/core/counting/sheets';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { wholeSteps } from '../../src/core/puzzles/puzzle';
import { versionsOf } from '../../src/core/puzzles/sheets';
import { sheets as throwing } from '../../src/core/throwing/sheets';
import { solveLink } from '../support/core';

const SHEETS = { throw: throwing, count, colors };

function versions(text, most = 40) {
  const { link, puzzle } = solveLink(text);
  return versionsOf(link, SHEETS[puzzle.id], most).map((setup) => puzzle.solve(setup));
}

test.each([
  'throw',
  'throw?n=13&spell=ace+two&stacked=1',
  'throw?card=Ada&card=Bo&card=Cy&card=Di&card=Ed&rhyme=a+b+c&circle=1',
  'throw?n=300',
  'count',
  'count?to=14&name=Ana&name=Bo&name=Cy',
  'colors',
  'colors?deck=red,blue,red,green,blue,red,green',
])('%s has 40 different versions of like length, and the same ones each time', (text) => {
  const { link, run } = solveLink(text);
  const runs = versions(text);
  expect(runs[0]).toEqual(run);
  expect(new Set(runs.map((version) => SHEETS[link.page.id].start(version))).size).toBe(40);
  for (const { setup, lastStep } of runs) {
    expect(readLink(writeLink({ ...link, setup })).faults).toEqual([]);
    expect(Math.abs(lastStep / run.lastStep - 1)).toBeLessThan(0.3);
  }
  expect(versions(`${text}${text.includes('?') ? '&' : '?'}step=2`, 7)).toEqual(runs.slice(0, 7));
});

test('a set-up with few versions repeats none', () => {
  expect(versions('throw?card=Ada&card=Bo&card=Cy')).toHaveLength(6);
});

test('a key lists its deck and its moves whole', () => {
  const { run } = solveLink('throw?n=54&stacked=1');
  expect(throwing.start(run).match(/\d+/g)).toHaveLength(54);
  expect(throwing.moves.list(solveLink('throw?n=7').run, 11)).toBe('1, 3, 5, 7, 4, 2');
  expect(colors.moves.list(solveLink('colors?deck=0120323').run, 2)).toBe('5, 2');
});

test('the last number of a count has its rule and its direction', () => {
  const { puzzle, run } = solveLink('count?to=14');
  expect(wholeSteps(puzzle, run, 'sheet', 18).rows.at(-1)).toEqual([14, 9, 'reverse', 'clockwise']);
});

test('no two versions of a color deck are one deck in other colors', () => {
  const shapes = versions('colors').map(({ setup: { deck } }) =>
    deck.map((color) => deck.indexOf(color)).join(),
  );
  expect(new Set(shapes).size).toBe(40);
});

test('every version of a stack comes out in order', () => {
  for (const run of versions('throw?n=8&stacked=1')) {
    const out = throwing.moves.list(run, run.lastStep).split(', ').map(Number);
    expect(out).toEqual(out.toSorted((a, b) => a - b));
  }
});
