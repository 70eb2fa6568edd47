import { expect, test } from 'vitest';
import {
  address,
  alert,
  back,
  button,
  cards,
  choose,
  click,
  example,
  field,
  fill,
  forward,
  has,
  link,
  open,
  press,
  retype,
  slider,
} from '../support/app';

test('Back and Forward pass through puzzles and examples, but not steps', async () => {
  await open('throw?n=7');
  await press('ArrowRight', 4);
  await example('Josephus');
  await press('ArrowRight', 3);
  await click(link('Counting game'));
  expect(has('textbox', 'Players')).toBe(true);

  await back();
  expect(field('Pattern')).toHaveValue('U2D');
  expect(slider()).toHaveValue('3');
  await back();
  expect(field('Cards')).toHaveValue('7');
  expect(slider()).toHaveValue('4');
  await forward();
  expect(field('Cards')).toHaveValue('41');
});

test('a dialog does not outlast its page', async () => {
  await open('throw');
  await click(link('Counting game'));
  await click('Share');
  expect(field('Link').value).toMatch(/count$/);
  await back();
  expect(has('dialog')).toBe(false);
});

test('each puzzle keeps its set-up, and a link pasted during playback wins', async () => {
  await open('throw');
  await fill('Cards', '500');
  await click(link('Color deck'));
  await click(link('Throwing cards'));
  expect(field('Cards')).toHaveValue('500');

  await choose('Speed', '16');
  await click('Play');
  await expect.poll(address).toContain('step=');
  await open('throw?n=5&step=2');
  expect(cards()).toEqual(['3', '4', '5', '2']);
  expect(button('Play')).toBeVisible();
  expect(address()).toBe('throw?n=5&step=2');
});

test('a bad link says what is wrong, and keeps what it said', async () => {
  await open('throw?n=7');
  await open('throw?n=0');
  expect(alert()).toHaveTextContent(/n: .*1 to 1,000,000/);
  expect(field('Cards')).toHaveValue('0');
  expect(cards()).toHaveLength(7);
  await fill('Cards', '4');
  expect(has('alert')).toBe(false);

  await open('shuffle');
  expect(alert()).toHaveTextContent('throw, count, colors');
  await open('lesson?id=throw&slide=40');
  expect(alert()).toHaveTextContent('Use 1 to 11');
});

test('the default example clears a bad link from the address', async () => {
  await open('throw?n=0');
  await example('Throw, then under');
  expect(has('alert')).toBe(false);
  await expect.poll(address).toBe('throw');
});

test('a doubtful deck stays, and one click deals the likely one', async () => {
  await open('colors?deck=01112.');
  expect(cards()).toHaveLength(6);
  expect(alert()).toHaveTextContent('Did you mean “01112”?');
  await click('Yes, open that');
  await expect.poll(address).toMatch(/deck=01112$/);
  expect(has('alert')).toBe(false);

  await retype('Deck, top card first', '0120 323');
  expect(cards()).toEqual(['0120', '323']);
  await click('Yes, use that');
  expect(field('Deck, top card first')).toHaveValue('0120323');
  expect(cards()).toHaveLength(7);
});
