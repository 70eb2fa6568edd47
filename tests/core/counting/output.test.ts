import { describe, expect, test } from 'vitest';
import { diagnose, explainFinal } from '../../../src/core/counting/diagnose';
import { parseOutput } from '../../../src/core/counting/output';
import { numbers, runOf } from '../../support/core';
import { CLASSIC, FAULTY } from './games';

const run = runOf('count');
const right = numbers(CLASSIC);

describe.each([
  ['nine turns', right.slice(0, 9)],
  ['a whole game', right],
  ['seats from 0', right.map((seat) => seat - 1)],
  ['seats below 0', numbers(FAULTY.find(([mistake]) => mistake === 'stuck-skip')[2])],
])('%s', (_, seats) => {
  const lines = (line, joint = '\n') =>
    seats.map((seat, index) => line(seat, index + 1)).join(joint);
  test.each([
    ['a list', seats.join(' ')],
    ['floats', lines((seat) => seat.toFixed(1))],
    [
      'indented JSON',
      JSON.stringify(
        seats.map((player, index) => ({ number: index + 1, player })),
        null,
        2,
      ),
    ],
    ['a column', seats.join('\r\n')],
    ['an array after a label', `Speakers: [${seats.join(', ')}]`],
    [
      'an array over several lines',
      `[\n${lines((seat, said) => `${seat},${said % 8 ? ' ' : '\n'}`, '')}\n]`,
    ],
    ['sentences', lines((seat, said) => `Player ${seat} says ${said}`)],
    ['the count first', lines((seat, said) => `${said}: friend #${seat}`)],
    ['two columns', lines((seat, said) => `${said}\t${seat}`)],
    ['a map', `{${lines((seat, said) => `${said}: ${seat}`, ', ')}}`],
    ['seats alone, in words', lines((seat) => `Player ${seat}`)],
    [
      'sentences among chatter',
      `10 players count to 100\n${lines((seat, said) => `Player ${seat} says ${said}${said % 7 ? '' : ' (7!)\nReversing at 7'}`)}\nDone`,
    ],
    [
      'a repeated last line',
      `${lines((seat, said) => `P${seat < 0 ? ' ' : ''}${seat}: ${said}`)}\nP${seats.at(-1)}: ${seats.length}`,
    ],
  ])('are read from %s', (_, text) => {
    expect(parseOutput(text, run.setup).value).toEqual({ kind: 'list', seats });
  });
});

test.each(['4', 'Player 4 says 100', '100: friend #4', 'The answer is 4.'])(
  '%j is a final answer',
  (text) => {
    expect(parseOutput(text, run.setup).value).toEqual({ kind: 'final', seat: 4 });
  },
);

test('names are read as their seats', () => {
  const { setup } = runOf('count?name=Ana&name=Ana+Lee&name=B.o');
  expect(
    parseOutput('Ana says 1\nAna Lee says 2\nB.o says 3\nAna says 4', setup).value.seats,
  ).toEqual([1, 2, 3, 1]);
});

test.each([
  [/no seat numbers/, () => 'hello'],
  [/count but no seats/, (seat, said) => `${'ABCDEFGHIJ'[seat - 1]} says ${said}`],
  [
    /number 13, in “Player undefined says 13”/,
    (seat, said) => `Player ${said === 13 ? undefined : seat} says ${said}`,
  ],
])('output that cannot be read is refused with %s', (message, line) => {
  expect(
    parseOutput(right.map((seat, index) => line(seat, index + 1)).join('\n'), run.setup).error,
  ).toMatch(message);
});

test.each(FAULTY)('%s is recognized', (mistake, number, seats) => {
  expect(diagnose(run, numbers(seats))).toMatchObject({
    wrong: { number },
    mistakes: [mistake],
    surplus: 0,
  });
});

test('seats from 0, and a count that stops early or late, are told from wrong speakers', () => {
  expect(
    diagnose(
      run,
      right.map((seat) => seat - 1),
    ),
  ).toEqual({ kind: 'list', fromZero: true, mistakes: [], surplus: 0 });
  expect(diagnose(run, right.slice(0, 99))).toEqual({
    kind: 'list',
    fromZero: false,
    mistakes: [],
    surplus: -1,
  });
  expect(diagnose(run, [...right, 2])).toEqual({
    kind: 'list',
    fromZero: false,
    mistakes: [],
    surplus: 1,
  });
  expect(diagnose(run, right.with(49, 1))).toMatchObject({
    wrong: { number: 50, printed: 1, right: 6 },
    mistakes: [],
  });
});

test('the telling numbers separate every program with the same final answer', () => {
  const { suspects } = explainFinal(run, 1);
  expect(suspects.map(({ cause }) => cause)).toEqual([
    'none',
    'stuck-skip',
    'too-early',
    'modulo-zero',
    'negative-remainder',
  ]);
  expect(new Set(suspects.map(({ seats }) => seats.join())).size).toBe(suspects.length);
  expect(explainFinal(run, 0).suspects).toMatchObject([{ cause: 'from-zero' }]);
});
