import { expect } from '@playwright/test';
import { test } from '../support/page';

const searched = (app) => app.records.filter({ hasNotText: 'found earlier' });

async function quickRows(app) {
  await expect(searched(app)).toHaveCount(14);
  await expect(app.button('Start')).toBeVisible();
}

test('a puzzle steps while the search runs, and Stop ends the worker', async ({ page, app }) => {
  await app.open('search?n=21');
  await quickRows(app);
  await expect(page.getByText(/Up to 21 cards: about .* and .*B here/)).toBeVisible();
  await app.button('Start').click();
  await expect(page.getByRole('progressbar', { name: 'Search progress' })).toBeVisible();

  await app.link('Throwing cards').click();
  await app.narration.waitFor();
  await app.press('ArrowRight', 5);
  await expect(app.slider).toHaveValue('5');

  await app.link('Record decks').click();
  await expect(app.records.nth(15)).toContainText('here');
  await app.button('Stop').click();
  await expect(app.button('Start')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(page.getByText(/Stopped at \d+ cards/)).toBeVisible();
});

test('a search goes on under its own gap while another gap shows', async ({ page, app }) => {
  await app.open('search?gap=2&n=18');
  await expect(app.records).toHaveCount(13);
  await app.button('Start').click();
  await app.field('Gap').fill('4');
  await expect(page.getByText('The search with a gap of 2 is still running')).toBeVisible();
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('deckstep.search.gap2')))
    .toContain('"n":14,"gap":2');
  await expect(app.records).toHaveCount(11);
  await app.button('Stop').click();
  await expect.poll(() => page.workers()).toEqual([]);

  await app.field('Gap').fill('2');
  await expect(app.records.nth(13)).toContainText('saved here');
  await expect(page.getByText(/Stopped at \d+ cards/)).toBeVisible();
});

test('two tabs keep each other’s rows', async ({ page, context, app }) => {
  await app.open('search?gap=0&n=19');
  const other = await context.newPage();
  await other.goto('#/search?gap=0&n=20');
  for (const tab of [other, page]) {
    await tab.getByText('agrees up to 18 cards').waitFor();
    await tab.getByRole('button', { name: 'Start' }).click();
    await tab.getByText('Done. To search again').waitFor();
  }
  await page.reload();
  await expect(app.records.filter({ hasText: 'saved here' })).toHaveCount(2);
});

test('Enter starts the search, and only a finished target cuts it short', async ({ page, app }) => {
  await app.open('search');
  await quickRows(app);
  const field = app.field('Search up to');
  await field.fill('21');
  await field.press('Enter');
  await field.selectText();
  await field.pressSequentially('20');
  await field.blur();
  await expect(app.records.nth(14)).toContainText('here');
  await expect(app.button('Stop')).toBeVisible();

  // This press ends the search by finishing the field, and must not then start it again.
  await field.fill('12');
  await app.button('Stop').hover();
  await page.mouse.down();
  await app.button('Start').hover();
  await page.mouse.up();
  expect(await page.getByText('Done. To search again').isVisible()).toBe(true);
  await expect(page.getByText('Stopped at')).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a double click on Start starts the search', async ({ app }) => {
  await app.open('search?n=15');
  await quickRows(app);
  await app.button('Start').dblclick();
  await expect(app.records.nth(14)).toContainText('here');
});

for (const [name, sabotage, message] of [
  [
    'memory is refused',
    'for (const name of ["Int32Array", "Uint32Array"]) self[name] = new Proxy(self[name], { construct(Real, args) { if (args[0] > 1e5) throw new RangeError("Array buffer allocation failed"); return new Real(...args); } });',
    /memory/i,
  ],
  ['the worker dies', 'throw new Error("gone");', /crashed/],
]) {
  test(`when ${name}, the page says so and keeps its rows`, async ({ page, context }) => {
    await page.goto('#/search?n=15');
    await expect(page.getByText('All 14 rows match')).toBeVisible();
    await context.route('**/search.worker*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: sabotage + (await response.text()) });
    });
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(page.getByRole('alert').first()).toContainText(message);
    await expect(page.getByText('All 14 rows match')).toBeVisible();
  });
}

test('a census whose worker failed can be tried again', async ({ context, app }) => {
  await app.open('search?n=8');
  await app.unfold('Census of every deck');
  await expect(app.status('Second method')).toContainText('confirms row 7');
  await expect(app.records).toHaveCount(8);
  await context.route('**/search.worker*', (route) => route.abort(), { times: 1 });
  await app.field('Census size').fill('8');
  await expect(app.alert).toContainText('The census failed');
  await app.button('Try again').click();
  await expect(app.status('Second method')).toContainText('confirms row 8');
});
