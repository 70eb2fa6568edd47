import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { appOn, test } from '../support/page';

for (const feature of ['Intl.Segmenter', 'HTMLElement.prototype.showPopover']) {
  test(`without ${feature}, a sentence names the README’s oldest browsers`, async ({ page }) => {
    await page.addInitScript(`delete ${feature}`);
    await page.goto('#/throw');
    await expect(page.getByText('too old')).toBeVisible();
    const [, browsers] = /^This browser .* at least (.*)\.$/m.exec(
      await page.locator('body').innerText(),
    );
    expect(readFileSync('README.md', 'utf8')).toContain(browsers);
  });
}

test('Share works without URL.canParse, which the oldest browsers lack', async ({ page, app }) => {
  await page.addInitScript('delete URL.canParse; delete URL.parse');
  await app.open('throw');
  await app.share();
  await app.field('Public address').pressSequentially('a.example');
  await expect(app.field('Link')).toHaveValue('https://a.example/#/throw');
});

test('a crash in a dialog stays in the dialog', async ({ page }) => {
  const app = appOn(page);
  await page.addInitScript('delete window.TextEncoder');
  await app.open('throw');
  await app.button('Share').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('stopped with an error');
  await app.button('Close').click();
  await app.button('Next step').click();
  await expect(app.slider).toHaveValue('1');
});
