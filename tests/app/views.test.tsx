import { expect, test } from 'vitest';
import {
  button,
  cards,
  choose,
  click,
  clipboard,
  example,
  fill,
  main,
  narration,
  one,
  open,
  press,
  result,
  status,
} from '../support/app';
import { PAIRS_104, PAST_2_53 } from '../support/longDecks';

test('the code follows the step, and Copy gives the whole program', async () => {
  await open('throw?n=7&step=1');
  expect([...one('region', 'Program').querySelectorAll('mark')].at(-1)).toHaveTextContent(
    'deck.append(deck.popleft())',
  );
  expect(cards('Variables')).toContainEqual(expect.stringContaining('deck = [2, 3,'));
  await choose('Language', 'C++');
  await click('Copy program');
  expect(await clipboard()).toMatch(/^#include[^]*int main[^]*const int n = 7;/);
});

test('a mistake plays beside the right game, with its lost seat off the table', async () => {
  await open('count?view=mistakes');
  await click('Modulo zero');
  expect(status('Effect')).toHaveTextContent(/first wrong number is 13.*right, by luck/);
  await click('Go to the first wrong number');
  expect(main()).toHaveTextContent('Player 0 is off the table');
  expect(narration()).toHaveTextContent('Player 10 says 13');

  await click('Else if');
  await fill('Count to', '50');
  expect(status('Effect')).toHaveTextContent('never shows');
});

test('a deck sorts itself, and the example deals the longest cycle of its size', async () => {
  const stage = () => one('group', 'Stage');
  await open(`colors?deck=${PAIRS_104.join()}&view=layers`);
  expect(stage()).toHaveTextContent('Unsettled');
  await press('End');
  expect(stage()).toHaveTextContent('Base');

  await example('Longest cycle');
  expect(stage()).toHaveTextContent('50 layers');
  expect(result()).toHaveTextContent(/2,251,799,813,685,248 cycle\s*matches the record/);
});

test('a timeline that ends before the repeat says so, and claims no repeat', async () => {
  await open(`colors?deck=${PAST_2_53.join()}&step=1e17&view=list`);
  expect(result()).toHaveTextContent('10,133,099,161,583,608');
  expect(narration()).toHaveTextContent('shows no later step');
  expect(button('Go to step 9007199254740991')).toBeVisible();
  expect(main()).not.toHaveTextContent(/the same deck/i);
});
