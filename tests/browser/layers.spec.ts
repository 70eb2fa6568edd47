import { expect } from '@playwright/test';
import { PAIRS_104, PAIRS_104_AT_1E15, PAST_2_53 } from '../support/longDecks';
import { boxesOf, test } from '../support/page';

const stageOf = (page) => page.getByRole('group', { name: 'Stage' });

test('Layers lifts the cards into rows, where they go on playing, and leads to the proof', async ({
  page,
  app,
}) => {
  await app.open('colors?deck=0120323');
  await app.tab('Layers').click();
  await expect(stageOf(page)).toContainText('2 × 2 × 2 = 8');
  await app.landed();
  const [zero, one, two] = await boxesOf(app.cards());
  expect(one.y).toBeLessThan(zero.y);
  expect(zero.y).toBeLessThan(two.y);
  await app.cards().first().click();
  await expect(app.cards()).toHaveText(Array.from('1203023'));
  await expect(app.cards().first()).toHaveAccessibleName('1, Layer 1');

  await app.link('Read the whole proof').click();
  await expect(page.getByRole('article').getByRole('heading').last()).toHaveText(
    'The longest cycle',
  );
});

test('a deck sorts itself, and the example deals the longest cycle of its size', async ({
  page,
  app,
}) => {
  await app.open(`colors?deck=${PAIRS_104.join()}&view=layers`);
  await expect(stageOf(page)).toContainText('Unsettled');
  await app.press('End');
  await expect(stageOf(page)).toContainText('Base');

  await app.example('Longest cycle');
  await expect(stageOf(page)).toContainText('50 layers');
  await expect(app.result).toContainText(/2,251,799,813,685,248 cycle\s*matches the record/);
});

test('a run of 10^15 steps can be stepped, scrubbed and played to its end', async ({
  page,
  app,
}) => {
  await app.open(`colors?deck=${PAIRS_104.join()}`);
  const step = app.field('Go to step');
  await expect(page.getByText(/This is a sample: \d+ evenly spaced steps/)).toBeVisible();
  await step.fill('1e15');
  await step.press('Enter');
  await expect(app.cards()).toHaveText(PAIRS_104_AT_1E15.split(','));

  await step.focus();
  await app.press('Shift+Tab');
  await expect(app.slider).toBeFocused();
  await app.press('ArrowRight', 3);
  await expect(step).toHaveValue('1,000,000,000,000,003');
  await expect(app.slider).toHaveValue('1000000000000003');
  await app.press('End');
  await expect(step).toHaveValue('7,881,299,347,898,366');
  await app.press('ArrowLeft');
  await expect(step).toHaveValue('7,881,299,347,898,365');

  await page.getByRole('combobox', { name: 'Show' }).selectOption('near');
  await expect(page.getByText('This is a sample')).toHaveCount(0);
  await expect(page.getByText('steps after 7,881,299,347,898,346')).toBeVisible();

  await step.fill('7.8e15');
  await step.press('Enter');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('500T×');
  await app.button('Play').click();
  await expect(app.narration).toContainText('the deck of step 5,629,499,534,213,118 again');
});

test('a timeline that ends before the repeat says so, and claims no repeat', async ({
  page,
  app,
}) => {
  await app.open(`colors?deck=${PAST_2_53.join()}&step=1e17&view=list`);
  await expect(app.result).toContainText('10,133,099,161,583,608');
  await expect(app.narration).toContainText('shows no later step');
  await expect(app.button('Go to step 9007199254740991')).toBeVisible();
  await expect(page.getByText('The same deck')).toHaveCount(0);
});

test('the layers and the map wait for a hidden answer', async ({ page, app }) => {
  await app.open('colors?deck=0120323&view=layers&mode=present');
  await expect(app.cards()).toHaveCount(7);
  await expect(stageOf(page)).not.toContainText('Layer');
  await app.press('End');
  await expect(stageOf(page)).toContainText('Layer 1');

  await app.open('colors?view=map&mode=present&beside=picture');
  await expect(page.getByText('would give the answer away')).toBeVisible();
  await app.press('End');
  await expect(page.getByText('30 orders')).toBeVisible();
});
