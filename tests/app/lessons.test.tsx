import { expect, test } from 'vitest';
import {
  address,
  alert,
  all,
  back,
  button,
  cards,
  click,
  field,
  has,
  keys,
  link,
  narration,
  open,
  press,
  reload,
  slider,
  status,
  teach,
} from '../support/app';
import { lessonOf } from '../support/lessonOf';

const edit = (...slides) => open(`${lessonOf(...slides)}&edit=1`);

test('a slide’s place survives a reload, and one bad slide costs only itself', async () => {
  await open(lessonOf(['A', 'throw?n=0'], ['B', 'lesson?id=throw'], ['C', 'count?step=5&until=8']));
  expect(alert()).toHaveTextContent('too small');
  await press('PageDown');
  expect(alert()).toHaveTextContent('cannot contain a lesson');
  await press('PageDown');
  expect(slider()).toHaveValue('5');
  await click('Play');
  await expect.poll(address).toMatch(/slide=3&step=8$/);
  await expect.poll(() => button('Play')).toBeVisible();
  await reload();
  expect(slider()).toHaveValue('8');
});

test('the clicker goes back to the end of the slide before', async () => {
  await open('throw');
  await teach('Lessons');
  await click(link(/Why every deck ends in a cycle/));
  await click('Next slide');
  await press('End');
  const end = [status('Caption').textContent, slider().value];
  await press('Home');
  expect(slider()).not.toHaveValue(end[1]);
  await click('Next slide');
  expect(status('Caption').textContent).not.toBe(end[0]);
  await press('PageUp');
  expect([status('Caption').textContent, slider().value]).toEqual(end);
});

test('the arrows turn the slide after a typed answer, and go back to before a hidden one', async () => {
  await open(`${lessonOf(['A', 'throw?hide=1'], ['B', 'count?predict=1'])}&slide=2`);
  expect(field('Who says 100?')).toBeVisible();
  await keys('3{Enter}');
  await expect.poll(() => field('Who says 1?')).toHaveFocus();
  await press('ArrowLeft');
  expect(status('Caption').textContent).toBe('A');
  expect(slider()).toHaveValue('0');
});

test('a record deck on a slide plays inside the lesson', async () => {
  await open('lesson?id=search');
  await click(link('Play 001'));
  expect(cards()).toEqual(['0', '0', '1']);
  expect(address()).toBe('lesson?id=search');
});

test('a slide takes an answer, and the last one leads on', async () => {
  await open('lesson?id=throw');
  await click('6');
  await click('Last step');
  expect(narration().textContent).toBe('Card 6 is left. You were right!');
  expect(has('button', /Now try/)).toBe(false);

  await open('lesson?id=throw&slide=8');
  await click('What next');
  await click('Play it yourself');
  await expect.poll(address).toBe('throw?n=7&hide=1');
});

test('a slide’s end stays with the slide, through Change and a reload', async () => {
  await edit(['A', 'throw?until=2']);
  await click('Change slide 1');
  await expect.poll(address).toBe('throw');
  await reload();
  await click('Next step');
  await click('Save to the slide');
  expect(field('From step 1 to')).toHaveValue('2');

  await click(all('link', 'Throwing cards')[0]);
  await expect.poll(address).toBe('throw?step=1');
  expect(has('button', 'Save to the slide')).toBe(false);
});

test('a replaced lesson comes back after Play, Back and a reload', async () => {
  await edit(['Mine', 'count']);
  expect(field('Caption')).toHaveValue('Mine');
  await open('lesson?id=throw&edit=1');
  await click('Replace my lesson');
  await click('Play the lesson');
  expect(slider()).toBeVisible();
  await back();
  expect(button('Undo')).toBeVisible();
  await reload();
  await click('Undo');
  expect(field('Caption')).toHaveValue('Mine');
});
