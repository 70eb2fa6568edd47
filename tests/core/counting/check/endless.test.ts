import { expect, test } from 'vitest';
import { truncateOutput } from '../../../../src/core/input/output';
import { range } from '../../../../src/core/math';
import { isSettled } from '../../../../src/core/puzzles/counting/check/endless';
import { runOf } from '../../../support/core';

const eachTurn = (print) => (seats) => seats.map((seat, index) => print(seat, index + 1)).join('');
const bySeat = (print) => (seats) =>
  [...new Set(seats)]
    .sort((one, other) => one - other)
    .map((seat) =>
      print(
        seat,
        range(1, seats.length).filter((number) => seats[number - 1] === seat),
      ),
    )
    .join('');

const LAYOUTS = {
  lines: eachTurn((seat, number) => `Player ${seat} says ${number}\n`),
  'seats alone': eachTurn((seat) => `${seat} `),
  'seats with a remark': eachTurn((seat) => `Round 1, player ${seat}\n`),
  'a column that counts faster': eachTurn((seat, number) => `${seat} ${number} ${2 * number}\n`),
  'a list per seat': bySeat((seat, numbers) => `Player ${seat}: ${numbers.join(', ')}\n`),
  'lines by seat': bySeat((seat, numbers) =>
    numbers.map((number) => `Game 1: player ${seat} says ${number}\n`).join(''),
  ),
};

test.each(Object.keys(LAYOUTS))('no start of a right output with %s is enough', (layout) => {
  for (const game of ['players=1', 'players=2&reverse=0&skip=0', 'players=10']) {
    const { setup, speakers } = runOf(`count?to=4000&${game}`);
    const output = LAYOUTS[layout](Array.from(speakers));
    for (const share of [0.3, 0.6, 0.99])
      expect(isSettled(setup, truncateOutput(output, share * output.length)), game).toBe(false);
  }
});
