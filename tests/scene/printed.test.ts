import { expect, test } from 'vitest';
import { counting } from '../../src/core/puzzles/counting/puzzle';
import { scene } from '../../src/panels/counting/scene';
import { runOf } from '../support/core';
import { flawsOf, LAPTOP, PHONE, textsOf } from '../support/scene';

const run = runOf('count?mistake=else-if&printed=0,1,2,2,-1,x');
const sceneAt = (step, size, asksMoves = false) =>
  scene(
    { run, frame: counting.frameAt(run, step) },
    { size, hidesMove: asksMoves, asksMoves, hint: false },
  );

test.each([
  [1, 'Player 2 says 1: wrong'],
  [2, 'Player 2 says 2: right'],
  [3, 'Player −1 is off the table'],
  [4, 'No seat is known for 4'],
  [50, 'No seat is known for 50'],
])('a learner’s output takes the mistake’s place, and at %i says %j', (step, text) => {
  for (const size of [LAPTOP, { ...PHONE, height: 500 }]) {
    expect(textsOf(sceneAt(step, size))).toEqual(expect.arrayContaining(['Your program', text]));
    expect(flawsOf(sceneAt(step, size))).toEqual([]);
  }
});

test('it stays out of Predict', () => {
  expect(textsOf(sceneAt(1, LAPTOP, true))).not.toContain('Your program');
});

test('the learner’s table comes first: at the left, or on top', () => {
  const [wide, tall] = [LAPTOP, { ...PHONE, height: 500 }].map((size) => sceneAt(1, size).lists);
  expect(wide.mistakenPlayers[0].pose.x).toBeLessThan(wide.players[0].pose.x);
  expect(tall.mistakenPlayers[0].pose.y).toBeLessThan(tall.players[0].pose.y);
});
