import { expect, test } from 'vitest';
import { bug } from '../../src/classroom/lessons/bug';
import { readLink } from '../../src/core/links/readLink';
import { frameAt } from '../../src/core/programs/frame';
import { attempt, sizesOf } from './inNode';

const [, wrong, smallest, before, blamed, mended] = bug().slides.map(({ link }) => {
  const { display, setup } = readLink(link).link;
  const { program: source, problem, step, until } = display;
  return { program: { link, language: 'python', source, problem }, step, until, n: setup.n };
});

test('the hunted program is wrong, and first on the deck that the lesson shrinks it to', async () => {
  expect((await attempt(wrong.program)).verdict.verdict).toBe('wrong');
  expect((await sizesOf(wrong.program)).failing.size).toBe(smallest.n);
});

test('the lesson stops with card 2 in hand, and its next step is the fault, at line 6', async () => {
  const run = await attempt(before.program);
  expect(smallest.until).toBe(before.step);
  expect(frameAt(run, before.step).variables).toContainEqual(
    expect.objectContaining({ name: 'card', text: '2' }),
  );
  expect(run.followings[0].astray).toMatchObject({ step: before.until, line: 6 });
  expect(blamed.step).toBe(before.until);
});

test('the mended program is right on every size', async () => {
  expect((await sizesOf(mended.program)).sentence).toMatch(/^It was right on one game of each/);
});
