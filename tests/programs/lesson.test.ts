import { describe, expect, test } from 'vitest';
import { bug } from '../../src/classroom/lessons/bug';
import { readLink } from '../../src/core/links/readLink';
import { frameAt } from '../../src/core/programs/frame';
import { attempt } from './inNode';

describe.each(['python', 'javascript'])('in %s', (asked) => {
  const [, wrong, smallest, parted, replayed, blamed, mended] = bug(asked).slides.map(
    ({ link }) => {
      const { display, setup } = readLink(link).link;
      const { program: source, lang, problem, step, until } = display;
      return { program: { link, language: lang, source, problem }, step, until, n: setup.n };
    },
  );

  test('the hunted program is wrong, and first on the deck that the lesson shrinks it to', async () => {
    const run = await attempt(wrong.program);
    expect([run.verdict.verdict, run.others.failing.size]).toEqual(['wrong', smallest.n]);
  });

  test('the lesson stops where the decks part, and then plays the lit lines up to the fault', async () => {
    const run = await attempt(parted.program);
    expect([smallest.until, parted.step]).toEqual([run.lit.step, run.lit.step]);
    expect(run.lit.lines).toEqual([3, 4, 5, 6]);
    expect(replayed.step).toBe(run.decks[0].parting.since);
    expect(frameAt(run, replayed.until)).toMatchObject({
      line: 6,
      deck: [{ text: '2' }, { text: '3' }],
    });
    expect(blamed.step).toBe(replayed.until);
  });

  test('the mended program is right on every size', async () => {
    expect((await attempt(mended.program)).others.message).toBe('Right on 50 of 50 test inputs.');
  });
});
