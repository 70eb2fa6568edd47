import { expect } from '@playwright/test';
import { openPaused } from '../support/hand';
import { test } from '../support/page';

test.use({ reuseContext: false });

test('no step is lost to a reload, Back or a link, however soon it comes', async ({
  page,
  app,
}) => {
  // With the clock stopped, the address is never written a second time.
  await openPaused(page, app, 'count');
  await app.example('Sevens');
  await app.press('ArrowRight', 3);
  await page.goBack();
  await app.press('ArrowRight', 2);
  await page.goForward();
  await expect(app.slider).toHaveValue('3');
  await app.press('ArrowRight', 2);
  await app.link('Color deck').click();
  await page.goBack();
  await expect(app.slider).toHaveValue('5');

  await app.press('ArrowRight', 2);
  await page.reload();
  await expect(page).toHaveURL(/step=7$/);
  await page.goBack();
  await expect(page).toHaveURL(/count\?step=2$/);
});

test('a held key stays within Safari’s limit on history calls', async ({ page, app }) => {
  await openPaused(page, app, 'count?to=500');
  let calls = 0;
  page.on('framenavigated', () => calls++);
  await app.button('Next step').evaluate((next) => Array.from({ length: 200 }, () => next.click()));
  await page.clock.runFor(500);
  await expect(page).toHaveURL(/step=200$/);
  expect(calls).toBe(2);
});
