import { expect } from '@playwright/test';
import { download, test } from '../support/page';

// OEIS A360360, A360361 and A360362, by Pontus von Brömssen (CC BY-SA 4.0, The OEIS Foundation).
const TERMS = [
  '1 2 2 2 4 4 8 8 16 16 32 32 64 64',
  '0 0 1 4 6 11 18 24 44 58 96 120 210 254',
  '1 2 3 6 9 13 20 30 46 74 106 152 242 318',
].map((line) => line.split(' '));

const searched = (app) => app.records.filter({ hasNotText: 'found earlier' });

async function quickRows(app) {
  await expect(searched(app)).toHaveCount(14);
  await expect(app.button('Start')).toBeVisible();
}

async function searchTo15(app) {
  await app.open('search?n=15');
  await quickRows(app);
  await app.button('Start').click();
  await expect(app.records.nth(14)).toContainText('here');
}

test('opening the page finds the published rows, and each record plays with a click', async ({
  page,
  app,
}) => {
  await app.open('search');
  for (const [index, terms] of TERMS.entries()) {
    await expect(searched(app).locator(`td:nth-child(${index + 3})`)).toHaveText(terms);
  }
  await expect(page.getByText('All 14 rows match the OEIS')).toBeVisible();
  await expect(page.getByText('agrees up to 14 cards')).toHaveCount(2);
  await expect(app.records.nth(21)).toContainText(/4,168.*found earlier/);
  await expect(app.link('A360361')).toHaveAttribute('href', 'https://oeis.org/A360361');
  await expect(app.link('Play 01200321345')).toBeVisible();

  await app.button('First repeat').click();
  await app.link('Play 01112343324').click();
  await expect(app.result).toContainText('106 first repeat');
  await page.goBack();
  await expect(app.button('First repeat')).toHaveAttribute('aria-pressed', 'true');
});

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

test('a clicker starts the search on the lesson’s last slide', async ({ app }) => {
  await app.open('lesson?id=search&slide=7');
  await expect(app.button('First repeat')).toHaveAttribute('aria-pressed', 'true');
  await app.press('PageDown');
  await expect(searched(app)).toHaveCount(16);
});

test('long rows survive a reload, unless their decks do not replay', async ({ page, app }) => {
  await searchTo15(app);
  await page.reload();
  await expect(app.records.nth(14)).toContainText('saved');
  await app.button('Search again for 15 cards').click();
  await expect(page.getByText('For 15 cards,')).toBeVisible();

  await page.evaluate(() =>
    localStorage.setItem(
      'deckstep.search',
      localStorage.getItem('deckstep.search').replace('432', '433'),
    ),
  );
  await page.reload();
  await expect(page.getByText('All 14 rows match')).toBeVisible();
  await expect(app.records.nth(14)).toContainText('found earlier');
});

for (const [name, spoil, saved] of [
  ['damaged', () => localStorage.setItem('deckstep.search', '{"version":1,"da'), true],
  ['newer', () => localStorage.setItem('deckstep.search', '{"version":2}'), false],
  ['full', () => (Storage.prototype.setItem = () => JSON.parse('full')), false],
  [
    'blocked',
    () => Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
    false,
  ],
]) {
  test(`a ${String(name)} store costs nothing but the saving`, async ({ page, app }) => {
    await page.addInitScript(spoil);
    await searchTo15(app);
    await expect(page.getByText(saved ? 'saved here' : 'would not save')).toBeVisible();
  });
}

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

test('the census counts every deck and confirms its row', async ({ page, app }) => {
  await app.open('search');
  await app.field('Census size').fill('10');
  await expect(app.status('Second method')).toContainText(
    'all 115,975 decks one by one confirms row 10',
  );
  await expect(page.getByRole('img', { name: /each cycle/ })).toHaveAccessibleName(
    /1: 1; 2: 64,999; 4: 14,875; 8: 27,396; 16: 8,704/,
  );
  await app.field('Census size').fill('13');
  await expect(app.alert).toContainText('1 to 12');
});

test('a census whose worker failed can be tried again', async ({ context, app }) => {
  await app.open('search?n=8');
  await expect(app.status('Second method')).toContainText('confirms row 7');
  await expect(app.records).toHaveCount(8);
  await context.route('**/search.worker*', (route) => route.abort(), { times: 1 });
  await app.field('Census size').fill('8');
  await expect(app.alert).toContainText('The census failed');
  await app.button('Try again').click();
  await expect(app.status('Second method')).toContainText('confirms row 8');
});

test('rows export in the chosen format, and say which were found earlier', async ({
  page,
  app,
}) => {
  await app.open('search');
  await quickRows(app);
  await app.button('Export').click();
  expect((await download(page, app.button('Save'))).text).toMatch(
    /\n5,52,4,00121,6,01112,9,01102,searched\n[^]*\n22,.*,earlier\n$/,
  );
  const format = page.getByRole('combobox', { name: 'Format' });
  await format.selectOption('A360361, transient: b-file');
  expect(await download(page, app.button('Save'))).toEqual({
    name: 'b360361.txt',
    text: expect.stringMatching(/^# Found earlier.*\n1 0\n2 0\n3 1\n/),
  });
  await format.selectOption('A360360, cycle: terms');
  await app.button('Copy').click();
  await expect.poll(app.clipboard).toContain('1, 2, 2, 2, 4');
});
