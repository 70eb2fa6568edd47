import compile from 'icu-minify/compile';
import { expect, onTestFinished, test } from 'vitest';
import { keyOf, speak } from '../../../src/core/messages/t';
import { quiz } from '../../../src/core/puzzles/counting/quiz';
import { runOf } from '../../support/core';

const read = (to, typed) =>
  quiz.outcome(runOf(`count?name=Ana&name=Sam&name=Anita&name=Sam&to=${to}`)).read(typed);

test('a shared name stands for whichever of its players is right', () => {
  expect([2, 4, 3].map((to) => read(to, 'sam').value)).toEqual([2, 4, 2]);
});

test('the start of two different names is asked about', () => {
  expect(read(1, 'an').error).toMatch(/1 \(Ana\) or 3 \(Anita\)/);
});

test.each([
  ['es', 'jugador n.º {seat}'],
  ['ko', '{seat}번 플레이어'],
  ['zh', '{seat}号玩家'],
  ['ar', 'اللاعب {seat}'],
])('in %s, a player can be typed as the page names them, or in English', (locale, phrase) => {
  speak(locale, { [keyOf(compile('player {seat}'))]: compile(phrase) });
  onTestFinished(() => speak('en', {}));
  const question = quiz.outcome(runOf('count'));
  expect(question.name(10)).not.toContain('player');
  for (const typed of [question.name(10), 'Player 10', 'seat 10', '10'])
    expect(question.read(typed).value).toBe(10);
});
