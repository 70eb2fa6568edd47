import { expect, test } from 'vitest';
import {
  address,
  alert,
  button,
  cards,
  checkbox,
  click,
  example,
  field,
  fill,
  has,
  keys,
  narration,
  open,
  press,
  radio,
  result,
  retype,
  slider,
} from '../support/app';

const FOUR = 'card=Ada&card=Bo&card=Cy&card=Di';
const way = (name) => click(radio(name));

test('a class list and a rhyme are typed in, and a look at another way loses neither', async () => {
  await open('throw?pattern=UD');
  await way('My own');
  await retype('Cards', 'Ада\nBo\n<b>Cy\nDi');
  await way('Rhyme');
  expect(has('textbox', 'Pattern')).toBe(false);
  await fill('Rhyme', '');
  expect(alert()).toHaveTextContent('A word is needed');
  await retype('Rhyme', 'эники — беники ели');
  await click('Next step');
  await click(checkbox('Sit in a circle'));
  await press('ArrowRight', 2);
  expect(cards('Discarded')).toEqual(['<b>Cy']);
  expect(narration().textContent).toBe('<b>Cy went out. Say “эники”. Next, Di is passed.');
  expect(result()).toHaveTextContent('Ада remaining');

  await way('Numbers');
  await way('Pattern');
  await expect.poll(address).toBe('throw?pattern=UD&circle=1');
  await way('My own');
  await way('Rhyme');
  expect(field('Rhyme')).toHaveValue('эники — беники ели');
  expect(cards()).toEqual(['Ада', 'Bo', '<b>Cy', 'Di']);
});

test('choosing own cards leaves the deck alone until some are typed', async () => {
  await open('throw?n=7');
  await way('My own');
  expect(field('Cards')).toHaveValue('');
  expect(cards()).toHaveLength(7);
  await fill('Cards', 'Ana\nBo');
  await click('Use these 2 cards');
  await expect.poll(address).toBe('throw?card=Ana&card=Bo');
});

test('a link that deals in two ways is mended in the field that shows', async () => {
  await open('throw?spell=ace&rhyme=eeny');
  expect(alert()).toHaveTextContent('conflicts with spell');
  await fill('Rhyme', 'eeny meeny');
  await expect.poll(address).toBe('throw?rhyme=eeny+meeny');
  expect(has('alert')).toBe(false);
});

test.each([
  ['Spell ace to king', `throw?${FOUR}`, 'Cards', 'Eeny meeny'],
  ['Crowd', 'count?name=Ada&name=Bo&name=Cy&name=Di', 'Names', 'Sevens'],
])('“%s” says that it sets a class list aside', async (dropping, start, list, keeping) => {
  await open(start);
  for (const restore of [() => click('Put my list back'), () => example(keeping)]) {
    await example(dropping);
    expect(button('Put my list back')).toBeVisible();
    await restore();
    expect(field(list)).toHaveValue('Ada\nBo\nCy\nDi');
    expect(has('button', 'Put my list back')).toBe(false);
  }
});

test('an example’s own cards are not kept for the next', async () => {
  await open('throw');
  await example('Spell ace to king');
  expect(cards()[0]).toBe('3♣');
  await example('Josephus');
  expect(cards()).toHaveLength(41);
  expect(result()).toHaveTextContent('31 remaining');
  expect(has('button', 'Put my list back')).toBe(false);
});

test('a huge count is crossed from discard to discard', async () => {
  await open('throw?n=7&pattern=U1000000000D');
  await click('Next discard');
  await keys('..');
  expect(cards('Discarded')).toEqual(['7', '5', '6']);
  await press('ArrowRight');
  await click('Previous discard');
  expect(slider()).toHaveValue('3000000003');
  await keys(',');
  expect(cards('Discarded')).toEqual(['7', '5']);
});

test('a lone player is dealt each number too', async () => {
  await open('count?players=1&step=3');
  expect(cards('Numbers')).toEqual(['3', '4']);
});
