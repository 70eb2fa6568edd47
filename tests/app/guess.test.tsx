import { expect, test } from 'vitest';
import {
  button,
  click,
  dialog,
  field,
  fill,
  has,
  keys,
  narration,
  open,
  press,
  rows,
  textsOf,
} from '../support/app';

const findings = () => (has('table', 'Findings') ? textsOf(rows('Findings')) : []);

test('the game is played by keyboard alone, with names, in Present', async () => {
  await open('count?name=Ana&name=Bo&name=Cy&to=8&hide=1&mode=present');
  expect(field('Who says 8?')).toBeVisible();
  await keys('cy{Enter}');
  await press('ArrowRight', 8);
  expect(narration().textContent).toBe('Cy says 8. You were right!');
  expect(findings()).toEqual(['833✓ right']);
  await press('PageDown');
  expect(field('Who says 12?')).toBeVisible();

  // A guess that is typed counts without Enter.
  await keys('bo');
  await press('PageDown');
  await press('End');
  expect(narration()).toHaveTextContent('Your guess: Bo');
});

test('only a set-up that was played out is a finding', async () => {
  await open('throw?n=5&step=7&hide=1');
  await click('Now try 6 cards');
  expect(findings()).toEqual([]);
  await click('4');
  await click('Last step');
  expect(findings()).toEqual(['64✓ right']);

  // Opened again, it asks again, and the table keeps its answer back.
  await open('throw?n=6&hide=1');
  expect(button('Guess')).toBeVisible();
  expect(findings()).toEqual(['6?–']);
  await click('Clear findings');
  expect(findings()).toEqual([]);
});

test('clearing the findings clears their guesses, and Undo brings both back', async () => {
  await open('throw?n=6&hide=1');
  await click('4');
  await click('Last step');
  await click('Clear findings');
  await click('Undo');
  expect(findings()).toEqual(['64✓ right']);
  expect(narration()).toHaveTextContent('You were right');

  await click('Clear findings');
  await open('throw?n=6&hide=1');
  await click('Last step');
  expect(findings()).toEqual(['64–']);
  expect(has('button', 'Undo')).toBe(false);
});

test('the rule’s test reopens where it was closed, and starts afresh once it has ended', async () => {
  await open('throw?n=6&hide=1');
  await click('I know the rule');
  await fill(dialog().querySelector('input'), '1');
  await click('Check');
  await click('Close');
  await click('I know the rule');
  expect(button('Try again')).toBeVisible();
  await click('Show me');
  await click('Close');
  await click('I know the rule');
  expect(button('Check')).toBeVisible();
});
