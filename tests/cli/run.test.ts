import { expect, test } from 'vitest';
import { deckstep, expectFailure, output } from './deckstep';

const outcome = async (link: string): Promise<unknown> =>
  JSON.parse(await output(['run', link, '--json']));

test.each([
  ['throw?n=3', { start: [1, 2, 3], discarded: [1, 3], remaining: 2, steps: 3 }],
  [
    'throw?card=Ada&card=Bo',
    { start: [1, 2], discarded: [1], remaining: 2, steps: 1, labels: ['Ada', 'Bo'] },
  ],
  ['count?to=9', { speakers: [1, 2, 3, 4, 5, 6, 7, 6, 5] }],
  // The example in OEIS A360361.
  [
    'colors?deck=01112',
    {
      transient: 6,
      cycle: 2,
      firstRepeat: 8,
      exact: { transient: '6', cycle: '2', firstRepeat: '8' },
    },
  ],
])('prints the outcome of %s', async (link, expected) => {
  expect(await outcome(link)).toEqual(expected);
});

test.each([
  '#/throw?n=7',
  'https://example.org/class/#/throw?n=7',
  '#/Throw/?N=７&fbclid=x',
  'throw?n=7&step=3&view=why&mode=present',
  'throw?n=7&step=soon',
  'throw?n=7#',
  'https://example.org/class/%23/throw?n=7',
  'https://example.org/class/?n=7',
])('reads %s as 7 cards', async (link) => {
  expect(await outcome(link)).toMatchObject({ discarded: [1, 3, 5, 7, 4, 2], remaining: 6 });
});

test('plays the color deck with its gap, or says why it cannot', async () => {
  expect(await outcome('colors?deck=0102233332&gap=2')).toMatchObject({ firstRepeat: 85 });
  const { code, stderr } = await deckstep(['run', `colors?deck=${'012'.repeat(11)}&gap=2`]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('at most 32 cards')]);
});

test('tells people the outcome in words', async () => {
  expect(await output(['run', 'throw?n=7'])).toContain('Card 6 remains');
});

test('goes on after a notice about an unknown parameter', async () => {
  const { code, stdout, stderr } = await deckstep(['run', 'throw?cards=7', '--json']);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ remaining: 4 });
  expect(stderr).toContain('cards');
});

test('answers for a doubtful deck, and names the likely one', async () => {
  const { code, stderr } = await deckstep(['run', 'colors?deck=01112.']);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/6 cards.*mean “01112”/)]);
});

test.each([
  ['throw?n=0', '1 to 1,000,000'],
  ['shuffle', 'no page'],
  ['search?n=5', 'not a puzzle'],
  ['colors?deck=%E0%A4%A', 'damaged'],
  ['', 'empty'],
])('refuses “%s”', async (link, cause) => {
  expectFailure(await deckstep(['run', link]), 2, cause);
});
