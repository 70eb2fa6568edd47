import { expect } from '@playwright/test';
import { appOn, boxesOf, test } from '../support/page';

test('a copied link reopens the same frame in a new page', async ({ app, context }) => {
  await app.open('colors');
  await app.example('Shuffled pack');
  await expect(app.cards()).toHaveCount(52);
  await app.press('ArrowRight', 2);
  await app.landed();
  const frame = await boxesOf(app.cards());
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect.poll(app.clipboard).toContain('step=2');

  const page = await context.newPage();
  await page.goto(await app.clipboard());
  await expect(appOn(page).slider).toHaveValue('2');
  expect(await boxesOf(appOn(page).cards())).toEqual(frame);
});

test('a link opens when its # is encoded or missing', async ({ page, app }) => {
  for (const path of ['%23/throw?n=7', '?n=7', 'index.html?n=7#/throw']) {
    await page.goto(path);
    await expect(app.cards()).toHaveCount(7);
    await expect(page).toHaveURL(/^[^?%]*#\/throw\?n=7$/);
  }
});

test('a part that fails to load can be tried again', async ({ page, app }) => {
  await app.open('throw');
  await page.route('**/ProofPage-*.js', (route) => route.abort());
  await page.goto('#/proof');
  await expect(app.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('cycle');
});

test('a crash in one panel leaves the rest usable and the link intact', async ({ page }) => {
  const app = appOn(page);
  await page.addInitScript(() => {
    Math.hypot = () => {
      throw new Error('broken');
    };
  });
  await page.goto('#/count?step=7');
  await expect(app.alert).toContainText('stopped with an error');
  await expect(page).toHaveURL(/#\/count\?step=7$/);
  await app.link('Throwing cards').click();
  await app.button('Next step').click();
  await expect(app.cards('Discarded')).toHaveText(['1']);
});

test('names stay text, and the page refuses inline scripts', async ({ page }) => {
  const app = appOn(page);
  await app.open('count?name=%3Cb%3EA%26B%3C/b%3E&name=Bo&step=1');
  await expect(app.narration).toContainText('<b>A&B</b> says 1');
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});
