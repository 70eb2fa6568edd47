import { expect } from '@playwright/test';
import { scan, test } from '../support/page';

test('Share warns of a local link, remembers a public address, and its QR code scans', async ({
  page,
  app,
}) => {
  await app.open('colors?deck=01112&step=6');
  await app.share();
  await expect(app.status('Reach')).toContainText('only on this computer');
  await app.field('Public address').fill('school.example/deckstep');
  await expect(app.status('Reach')).toHaveCount(0);
  expect(await scan(page)).toBe('https://school.example/deckstep/#/colors?deck=01112&step=6');

  await page.reload();
  await app.button('Share').click();
  await page.getByLabel('Start at step 6').uncheck();
  await app.checkbox('As a presentation').check();
  await app.button('Copy link').click();
  await expect
    .poll(app.clipboard)
    .toBe('https://school.example/deckstep/#/colors?deck=01112&mode=present');
});

test('without a clipboard, text is selected for copying', async ({ page, app }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const selected = () =>
    page.evaluate(() =>
      document.activeElement.value?.slice(
        document.activeElement.selectionStart,
        document.activeElement.selectionEnd,
      ),
    );
  await app.open('throw?n=7');
  await app.button('Copy program').click();
  await expect.poll(selected).toContain('from collections import deque');
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect.poll(selected).toMatch(/^http.*#\/throw\?n=7$/);
});

test('a refused public address leaves the one from before, however the field is left', async ({
  page,
  app,
}) => {
  await app.open('throw');
  for (const [typed, leave] of [
    ['teacher-pc:8080', 'Escape'],
    ['localhost:3603', 'Escape'],
    ['localhost:3603', 'Enter'],
    ['localhost:3603', 'Tab'],
  ]) {
    await app.share();
    await app.field('Public address').selectText();
    await app.field('Public address').pressSequentially(typed);
    await expect(app.field('Link')).toHaveValue('http://teacher-pc:8080/#/throw');
    await app.press(leave);
    await page.reload();
  }
  await app.share();
  await expect(app.field('Public address')).toHaveValue('http://teacher-pc:8080/');
});

test('nothing can be read behind the QR code, on the page or in Present', async ({ page, app }) => {
  for (const link of ['throw?step=17', 'throw?step=17&mode=present']) {
    await app.open(link);
    await app.button('Share').click();
    await page.getByRole('img', { name: 'QR code' }).waitFor();
    const withResult = await page.screenshot();
    await app.result.evaluate((result) => (result.style.opacity = '0'));
    expect(withResult.equals(await page.screenshot()), link).toBe(true);
    await app.button('Close').click();
  }
});
