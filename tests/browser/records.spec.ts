import { expect } from '@playwright/test';
import { test } from '../support/page';

test('a best known deck and a deck of the census are each a click away', async ({ page, app }) => {
  await app.open('search');
  await app.unfold('Past 22 cards');
  await app.link('Play 0111234225435678976a98a').click();
  await expect(app.result).toContainText(/7,226 transient\s*matches the best known/);

  await page.goBack();
  await app.unfold('Census of every deck');
  const bars = page.getByRole('list', { name: 'Decks of 7 cards, by transient' });
  await bars.getByRole('button').last().click();
  await bars.getByRole('link', { name: 'Play 0111023' }).click();
  await expect(app.result).toContainText('18 transient');
});

test('the census shows no charts of another size while it counts', async ({
  page,
  context,
  app,
}) => {
  await app.open('search?n=1');
  await app.unfold('Census of every deck');
  const title = page.getByRole('heading', { name: 'Decks of 7 cards, by cycle' });
  await expect(title).toBeVisible();
  await context.route('**/search.worker*', () => {});
  await app.field('Census size').fill('12');
  await expect(title).toBeHidden();
});

test('long decks keep to one line, and the headings stay in view', async ({ page, app }) => {
  await app.open('search');
  await expect(app.records).toHaveCount(22);
  const cards = app.link('Play 012341154325678976a98a').locator('span span');
  for (const width of [1280, 1024, 390]) {
    await page.setViewportSize({ width, height: 664 });
    await cards.last().scrollIntoViewIfNeeded();
    expect((await cards.last().boundingBox()).y).toBe((await cards.first().boundingBox()).y);
    await expect(app.button('Transient')).toBeInViewport();
  }
});

test('Back from a best known deck returns to its row', async ({ page, app }) => {
  await app.open('search');
  await app.unfold('Past 22 cards');
  const deck = page.getByRole('table', { name: 'Best known decks' }).getByRole('link').nth(20);
  await deck.click();
  await app.narration.waitFor();
  await page.goBack();
  await expect(deck).toBeInViewport();
});
