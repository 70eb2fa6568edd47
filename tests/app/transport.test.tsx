import { expect, test } from 'vitest';
import {
  address,
  alert,
  button,
  cards,
  choose,
  click,
  field,
  fill,
  isDisabled,
  keys,
  link,
  main,
  narration,
  one,
  open,
  press,
  retype,
  select,
  slider,
  textsOf,
} from '../support/app';

test('the keys and the buttons agree with the stage', async () => {
  await open('throw?n=7');
  expect(isDisabled(button('Previous step'))).toBe(true);
  await press('PageDown', 3);
  await press('PageUp');
  expect(cards()).toEqual(['3', '4', '5', '6', '7', '2']);
  await press('End');
  expect(cards('Discarded')).toEqual(['1', '3', '5', '7', '4', '2']);
  expect(narration()).toHaveTextContent('Card 6 remains');
  expect(isDisabled(button('Next step'))).toBe(true);
  await press('Home');
  expect(slider()).toHaveValue('0');

  await keys('+++');
  expect(select('Speed')).toHaveValue('4');
  await keys(' ');
  await expect.poll(slider).toHaveValue('11');
  await expect.poll(() => button('Play')).toBeVisible();

  await keys('?');
  expect(one('dialog', 'Keys')).toBeVisible();
});

test('playback is not announced move by move, and a step by hand pauses it', async () => {
  await open('count?to=1000&step=1');
  await click('Play');
  expect(narration()).toHaveAttribute('aria-live', 'off');
  await click('First step');
  expect(button('Play')).toBeVisible();
  expect(narration()).toHaveAttribute('aria-live', 'polite');
});

test('a typed step is gone to once it is finished, or refused with its cause', async () => {
  await open('count?step=5');
  await retype('Go to step', '77');
  expect(slider()).toHaveValue('5');
  await press('Enter');
  await press('ArrowRight');
  expect(slider()).toHaveValue('78');

  await retype('Go to step', 'x');
  await press('Enter');
  expect(alert()).toHaveTextContent('not a number');
  await retype('Go to step', '1,000');
  await press('Enter');
  expect(field('Go to step')).toHaveValue('100');
});

test('the speed is in the link, suits the run, and survives a change of puzzle', async () => {
  const speeds = () => textsOf([...select('Speed').options]);
  await open('count');
  expect(speeds()).toEqual(['0.5×', '1×', '2×', '4×', '16×']);
  await choose('Speed', '16');
  await expect.poll(address).toBe('count?speed=16');
  await click(link('Record decks'));
  await click(link('Throwing cards'));
  expect(speeds()).toHaveLength(4);
  expect(select('Speed')).toHaveValue('4');
  await fill('Cards', '100');
  expect(select('Speed')).toHaveValue('16');
});

test('the first step hints at playing by hand, once', async () => {
  await open('throw');
  expect(main()).toHaveTextContent('Drag or tap');
  await press('ArrowRight', 3);
  await press('Home');
  expect(narration()).toHaveTextContent('The deck has 10 cards');
  expect(main()).not.toHaveTextContent('Drag or tap');
});
