import { expect } from '@playwright/test';
import { download, test } from '../support/page';

/** Clicks a chart above one of the labels on its x axis. */
async function clickAbove(page, label) {
  const picture = page.getByRole('tabpanel').getByRole('img');
  await picture.scrollIntoViewIfNeeded();
  const { x, y, width } = await picture.getByText(label, { exact: true }).last().boundingBox();
  await page.mouse.click(x + width / 2, y - 30);
}

test('every picture moves the timeline when clicked', async ({ page, app }) => {
  await app.open('throw');
  await clickAbove(page, '4');
  await expect(app.cards()).toHaveCount(4);
  await clickAbove(page, '16');
  await expect(app.field('Cards')).toHaveValue('16');

  await app.open('count');
  await clickAbove(page, '70');
  await expect(app.slider).toHaveValue('70');

  await app.open('colors');
  await clickAbove(page, '6');
  await expect(app.slider).toHaveValue('6');
});

test('the list pages, seeks, copies and saves up to 100,000 steps', async ({ page, app }) => {
  await app.open('count?to=200000&view=list');
  await app.button('Next page').click();
  await app.button('Go to step 14').click();
  await expect(app.narration).toContainText('Player 9 says 14');
  const { text } = await download(page, app.button('Save as CSV'));
  expect(text.trimEnd().split('\r\n')).toHaveLength(100_001);

  await app.field('Count to').fill('2');
  await app.button('Copy list').click();
  await expect.poll(app.clipboard).toMatch(/^Step,Speaker.*\r?\n1,1,.*\r?\n2,2,/);
});
