import { expect } from '@playwright/test';
import { PAIRS_104, PAIRS_104_AT_1E15 } from '../support/longDecks';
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
  await expect(app.cards().first()).toHaveAccessibleName('1, Layer, plays every 2nd move, lead');

  await app.link('Read the whole proof').click();
  await expect(page.getByRole('article').getByRole('heading').last()).toHaveText(
    'The longest cycle',
  );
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
