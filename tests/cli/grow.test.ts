import { expect, test } from 'vitest';
import { deckstep, expectFailure, output } from './deckstep';

const grow = (args: string) => ['search', '--method', 'grow', ...args.split(' ')];

test('every format of grown rows says that they were grown', async () => {
  expect(JSON.parse(await output(grow('10 --from 10 --format json')))).toMatchObject({
    transient: { value: 58, deck: '0111234234' },
    source: 'grown',
  });
  expect(await output(grow('4 --from 4 --format csv'))).toMatch(
    /^n,.*,source\n4,15,2,0001,4,0012,6,0012,grown\n$/,
  );
  expect(await output(grow('4'))).toMatch(/^# Lower bounds/);
  expect(await output(grow('4 --sequence A360361'))).toMatch(/^# Lower bounds/);
});

test.each([
  ['5 --format bfile', 'proved terms'],
  ['5 --format bfile --sequence A360361', 'proved terms'],
  ['65', '1 to 64'],
])('refuses to grow %s', async (args, cause) => {
  expectFailure(await deckstep(grow(args)), 2, cause);
});
