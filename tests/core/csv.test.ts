import { expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { stepsAsCsv } from '../../src/core/puzzles/table';
import { solveLink } from '../support/core';

function csvLines(link) {
  const { puzzle, run } = solveLink(link);
  return stepsAsCsv(puzzle, run).split('\r\n').slice(0, -1);
}

test('the steps of each puzzle', () => {
  expect(csvLines('throw?n=3')).toEqual([
    'Step,Round,Card,Move,Deck after the move',
    '1,1,1,discard,"2, 3"',
    '2,1,2,under,"3, 2"',
    '3,2,3,discard,2',
  ]);
  expect(csvLines('count').at(77)).toBe('77,5,reverse and skip,counterclockwise');
  expect(csvLines('colors?deck=0120323').at(1)).toBe('1,0,4,5,1 2 0 3 0 2 3');
});

test('a name stays text in a spreadsheet, and a negative seat stays a number', () => {
  const lines = csvLines('count?name==1%2B1&name=@x&name=Lee,+"Al"&mistake=stuck-skip');
  expect(lines.slice(1, 4)).toEqual([
    "1,1,'=1+1,,clockwise,1",
    "2,2,'@x,,clockwise,2",
    '3,3,"Lee, ""Al""",,clockwise,3',
  ]);
  expect(lines[13]).toMatch(/,-1$/);
});

test('a long run is cut at 100,000 steps', () => {
  expect(csvLines('count?to=200000').at(-1)).toMatch(/^100000,/);
});

test('labels and words stay text', () => {
  expect(csvLines('throw?card==1&card=Lee,+Al&card=Bo&rhyme=-a+b').slice(0, 2)).toEqual([
    'Step,Round,Card,Said,Move,Deck after the move',
    `1,1,'=1,'-a,under,"Lee, Al; Bo; =1"`,
  ]);
});

test('a file holds a deck of 1,000 whole', () => {
  expect(csvLines('throw?n=1000')[1]).toBe(`1,1,1,discard,"${range(2, 1000).join(', ')}"`);
});

test.each([
  ['throw?n=1001', /too long/],
  ['throw?n=500&pattern=U99D', /too long/],
])('a file of %s leaves the deck out, and says why', (link, reason) => {
  const { puzzle, run } = solveLink(link);
  expect(csvLines(link).slice(0, 2)).toEqual([
    'Step,Round,Card,Move',
    expect.stringMatching(/^1,1,1,\w+$/),
  ]);
  expect(puzzle.table.tableFor(run, 'file').note).toMatch(reason);
});
