import { expect, test } from 'vitest';
import {
  address,
  back,
  button,
  click,
  field,
  fill,
  has,
  narration,
  one,
  open,
  press,
  result,
  retype,
  teach,
} from '../support/app';

const hasResult = () => has('region', 'Result');

test('in a presentation, a picture that gives the answer away waits for the eye', async () => {
  await open('colors?view=loop&mode=present&beside=picture');
  expect(one('tabpanel')).toHaveTextContent('would give the answer away');
  await click('Reveal the result');
  expect(one('tabpanel')).toHaveTextContent('30 orders');
});

test('the eye lasts for one set-up', async () => {
  await open('throw?n=6&hide=1&mode=present&beside=setup');
  await click('Reveal the result');
  expect(result()).toHaveTextContent('Card 4 remains');
  await fill('Cards', '7');
  expect(hasResult()).toBe(false);
});

test('a size that is only typed through does not count as played', async () => {
  await open('throw?mode=present&beside=setup');
  await retype('Cards', '16');
  await click('Picture');
  expect(one('img', /by deck size/)).toHaveAccessibleName(/for 0 sizes/);
});

test('a clicker steps from inside a class list', async () => {
  await open('throw?card=Ada&card=Bo&card=Cy&mode=present&beside=setup');
  await click(field('Cards'));
  await press('PageDown');
  expect(narration()).toHaveTextContent('Ada went out.');
});

test('switching Predict off in a presentation keeps the step', async () => {
  await open('count?step=5&predict=1&mode=present');
  for (const seat of ['1', '6', '7']) await click(seat);
  await click('Ask me every move');
  expect(narration()).toHaveTextContent(/Step 7\b/);
  expect(hasResult()).toBe(false);
});

test('Back during a presentation does not land on the answer', async () => {
  await open('throw?n=7');
  await teach('Present');
  await press('PageDown');
  await back();
  await expect.poll(address).toMatch(/n=7&step=1&mode=present$/);
  expect(button('Stop presenting')).toBeVisible();
  expect(hasResult()).toBe(false);
});
