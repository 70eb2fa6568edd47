import { expect } from '@playwright/test';
import { appOn, boxesOf, test } from '../support/page';

test.use({ reducedMotion: 'no-preference' });

for (const [link, list] of [
  ['throw?n=13', 'Deck'],
  ['count?to=50', 'Numbers'],
  ['colors?deck=012110234', 'Deck'],
]) {
  test(`${link}: 20 fast presses end on step 20 with every card in its place`, async ({
    page,
    app,
    context,
  }) => {
    await app.open(link);
    await app.press('ArrowRight', 10);
    await app
      .button('Next step')
      .evaluate((button) => Array.from({ length: 10 }, () => button.click()));
    await expect(app.slider).toHaveValue('20');
    await app.landed();

    const fresh = appOn(await context.newPage());
    await fresh.open(`${link}&step=20`);
    expect(await boxesOf(app.cards(list))).toEqual(await boxesOf(fresh.cards(list)));
    await expect(app.narration).toHaveText(await fresh.narration.textContent());
    await expect(page).toHaveURL(/step=20$/);
  });
}

test('a field keeps its keys until Enter, and a clicker works on the slider', async ({ app }) => {
  await app.open('count?step=5');
  await app.field('Players').press('ArrowRight');
  await expect(app.slider).toHaveValue('5');
  await app.press('Enter');
  await app.press('ArrowRight');
  await app.slider.press('PageDown');
  await app.slider.press('ArrowRight');
  await expect(app.slider).toHaveValue('8');
  await expect(
    app.cards('Players').and(app.cards('Players').page().locator('[aria-current]')),
  ).toHaveText('6');
});

test('the largest set-ups are solved in a worker and keep the page small', async ({
  page,
  app,
}) => {
  await app.open('throw');
  const worker = page.waitForEvent('worker');
  await app.field('Cards').fill('1,000,000');
  await worker;
  await expect(app.result).toContainText('951424');
  await app.button('Last step').click();
  await expect(app.cards()).toHaveText(['951424']);

  await app.open('count?players=10000&to=1000000&step=1000000');
  await expect(app.narration).toContainText('says 1000000');
  expect(await page.locator('*').count()).toBeLessThan(1500);
});

test('the last run stays while a worker solves, and a new set-up ends that worker', async ({
  page,
  app,
}) => {
  await app.open('throw');
  const held = new Promise((resolve) => void page.context().route('**/solver.worker*', resolve));
  await app.field('Cards').fill('1000000');
  const route = await held;
  await expect(app.cards()).toHaveCount(10);
  await app.field('Cards').fill('3');
  await route.continue();
  await expect(app.cards()).toHaveText(['1', '2', '3']);
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(app.slider).toHaveAttribute('max', '3');
});
