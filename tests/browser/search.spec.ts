import { expect } from '@playwright/test';
import { download, test } from '../support/page';

// OEIS A360360, A360361 and A360362, by Pontus von Brömssen (CC BY-SA 4.0, The OEIS Foundation).
const TERMS = [
  '1 2 2 2 4 4 8 8 16 16 32 32 64 64',
  '0 0 1 4 6 11 18 24 44 58 96 120 210 254',
  '1 2 3 6 9 13 20 30 46 74 106 152 242 318',
].map((line) => line.split(' '));

async function searchTo15(app) {
  await app.open('search?n=15');
  await expect(app.records).toHaveCount(14);
  await app.button('Start').click();
  await expect(app.records.nth(14)).toContainText('432');
}

test('opening the page finds the published rows, and each record plays with a click', async ({
  page,
  app,
}) => {
  await app.open('search');
  for (const [index, terms] of TERMS.entries()) {
    await expect(app.records.locator(`td:nth-child(${index + 3})`)).toHaveText(terms);
  }
  await expect(page.getByText('All 14 rows match the OEIS')).toBeVisible();
  await expect(page.getByText('holds up to 14 cards')).toHaveCount(2);
  await expect(app.link('Play 01200321345')).toBeVisible();

  await app.button('First repeat A360362').click();
  await app.link('Play 01112343324').click();
  await expect(app.result).toContainText('106 first repeat');
});

test('a puzzle steps while the search runs, and Stop ends the worker', async ({ page, app }) => {
  await app.open('search?n=21');
  await expect(app.records).toHaveCount(14);
  await expect(page.getByText(/Up to 21 cards: about .* and .*B here/)).toBeVisible();
  await app.button('Start').click();
  await expect(page.getByRole('progressbar', { name: 'Search progress' })).toBeVisible();

  await app.link('Throwing cards').click();
  await app.narration.waitFor();
  await app.press('ArrowRight', 5);
  await expect(app.slider).toHaveValue('5');

  await app.link('Search').click();
  await expect(app.records.nth(15)).toContainText('640');
  await app.button('Stop').click();
  await expect(app.button('Start')).toBeVisible();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(app.records.nth(15)).toContainText('beyond');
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
  await expect(app.records).toHaveCount(14);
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
    await expect(page.getByText(saved ? 'beyond, saved' : 'would not save')).toBeVisible();
  });
}

for (const [name, sabotage, message] of [
  [
    'memory is refused',
    'for (const name of ["Int32Array", "Uint32Array"]) self[name] = new Proxy(self[name], { construct(Real, args) { if (args[0] > 1e5) throw new RangeError("Array buffer allocation failed"); return new Real(...args); } });',
    /memory/i,
  ],
  ['the worker dies', 'throw new Error("gone");', /gone/],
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

test('rows export in every format', async ({ page, app }) => {
  await app.open('search?n=5');
  await expect(app.records).toHaveCount(5);
  await app.button('Export').click();
  expect((await download(page, app.button('Save CSV'))).text).toContain(
    '\n5,52,4,00121,6,01112,9,01102\n',
  );
  expect(JSON.parse((await download(page, app.button('Save JSON'))).text)[4].cycleLengths).toEqual([
    1, 2, 4,
  ]);
  expect(await download(page, app.button('Save b-file').nth(1))).toEqual({
    name: 'b360361.txt',
    text: '1 0\n2 0\n3 1\n4 4\n5 6\n',
  });
  await app.button('Copy terms').first().click();
  await expect.poll(app.clipboard).toBe('1, 2, 2, 2, 4');
  await app.button('Copy table').last().click();
  await expect.poll(app.clipboard).toMatch(/5 +9 +01102/);
});
