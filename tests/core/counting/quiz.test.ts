import { expect, test } from 'vitest';
import { quiz } from '../../../src/core/counting/quiz';
import { runOf } from '../../support/core';

const read = (to, typed) =>
  quiz.outcome(runOf(`count?name=Ana&name=Sam&name=Anita&name=Sam&to=${to}`)).read(typed);

test('a shared name stands for whichever of its players is right', () => {
  expect([2, 4, 3].map((to) => read(to, 'sam').value)).toEqual([2, 4, 2]);
});

test('the start of two different names is asked about', () => {
  expect(read(1, 'an').error).toMatch(/1 for Ana or 3 for Anita/);
});
