import { expect, test } from 'vitest';
import { CLASSIC, FAULTY } from '../core/counting/games';
import {
  address,
  cards,
  choose,
  click,
  field,
  fill,
  has,
  link,
  one,
  open,
  slider,
  status,
  tab,
  unfold,
} from '../support/app';

const checks = () => cards('Checks');

test('a pasted run gets its first wrong number and the name of its mistake', async () => {
  await open('count?view=check');
  await fill('Your output', CLASSIC);
  expect(status('Verdict')).toHaveTextContent('Correct for this game');
  expect(checks().map((text) => text.split(':')[0])).toEqual([
    'Not checked',
    'Passed',
    'Not checked',
  ]);
  await fill('Your output', '0 1 2 3 4 5 6 5');
  expect(checks()[1]).toMatch(/^Failed.*seats count from 0.*stops before/);

  await fill('Your output', FAULTY.find(([mistake]) => mistake === 'else-if')[2]);
  expect(checks()[1]).toMatch(/first wrong number is 78.*Else if/);
  await click('Show yours from 78');
  expect(slider()).toHaveValue('78');
});

test('a final answer alone is narrowed down by telling numbers', async () => {
  await open('count?view=check');
  await fill('Your output', '1');
  expect(checks()[1]).toMatch(/weak test\. Print every turn/);
  await fill('Who says 13 in your program?', '0');
  await fill('Who says 56 in your program?', '9');
  expect(status('Common mistakes')).toHaveTextContent('The output fits “Modulo zero”.');
});

test('a name answers wherever a seat is asked for, even if two players share it', async () => {
  await open('count?name=Ana&name=Sam&name=Bo&name=Sam&to=8&view=check');
  await fill('Your output', 'Sam');
  expect(checks()[1]).toMatch(/Correct final answer: Sam \(seat 2\)/);
  await fill('Who says 7 in your program?', 'bo');
  expect(status('Common mistakes')).toHaveTextContent('a right program');
  expect(status('Common mistakes')).not.toHaveTextContent('Too early');
});

test('a judge is never chosen for the learner, and its format is a check of its own', async () => {
  await open('throw?n=7&view=judge');
  await fill('Your output', '1, 3, 5, 7, 4, 2, 6');
  expect(status('Verdict')).toHaveTextContent(/^Correct/);
  await choose('Problem', 'Baekjoon 2161');
  expect(status('Verdict')).toHaveTextContent('The cards are right, but the format is not');
  expect(checks()[3]).toMatch(/^Failed.*a comma/);
  await unfold('The right output');
  expect(one('region', 'Right output')).toHaveTextContent('1 3 5 7 4 2 6');
});

test.each([
  ['put away', () => click('Put it away')],
  ['edited', () => fill('Your output', '1')],
  ['left for the editor', () => click(tab('JavaScript'))],
  ['left for Watch', () => click(link('Watch'))],
])('a wrong deal plays from its first wrong card, until it is %s', async (_, leave) => {
  await open('throw?view=judge&problem=10935');
  await fill('Your output', 'Discarded cards: 1, 3, 5, 2, 4, 6\nRemaining card: 7');
  expect(checks()[1]).toMatch(/^Failed: For 7 cards it prints 2 where the rule throws 7/);
  await click('Show yours');
  expect(slider()).toHaveValue('7');
  await expect.poll(address).toMatch(/n=7.*printed=/);
  await leave();
  await expect.poll(address).not.toMatch(/printed/);
});

test('the color deck takes a pasted output too', async () => {
  await open('colors?code=1');
  await click(tab('Output of any language'));
  expect(field('Test input')).toHaveValue('0 1 1 0 2\n');
  await fill('Your output', 'tail 5, loop 4');
  expect(checks()[1]).toMatch(/^Passed.*the transient \(5\) and the cycle \(4\)/);
});

test('the command is the one for this set-up and judge, and homework hides the right output', async () => {
  await open('throw?n=7&view=judge&problem=2164&hide=1&step=3');
  await choose('Your language', 'C++');
  expect(one('region', 'Command')).toHaveTextContent(
    "deckstep test 'throw?n=7&lang=cpp&problem=2164' -- ./main",
  );
  expect(
    has('region', 'Right output') || document.body.textContent.includes('The right output'),
  ).toBe(false);
});
