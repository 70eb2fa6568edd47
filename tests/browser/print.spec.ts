import { expect } from '@playwright/test';
import { test } from '../support/page';

const countPages = async (page, format) =>
  (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g).length;

async function openDialog(page, app, link) {
  await app.open(link);
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  await app.button('Teach').click();
  await app.button('Print').click();
  await expect(app.field('Versions')).toBeVisible();
}

/** Presses a button of the dialog, and gives the text of each sheet that reaches the paper. */
async function printWith(page, name) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await page.emulateMedia({ media: 'print' });
  const sheets = await page.locator('article:visible').allInnerTexts();
  await page.emulateMedia({ media: null });
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  return sheets;
}

test('Guess prints one page to fill in, and its key only when asked', async ({ page, app }) => {
  await openDialog(page, app, 'throw?n=3&hide=1&step=99&print=key');
  const [key, ...others] = await printWith(page, 'Print the key');
  expect(others).toEqual([]);
  expect(key).toMatch(/13\t10\n[^]*largest power of 2/);
  expect(await printWith(page, 'Print')).toEqual([
    expect.stringMatching(/Cards\tYour guess\tLeft\n2\t\t\n/),
  ]);
  expect([await countPages(page, 'A4'), await countPages(page, 'Letter')]).toEqual([1, 1]);
});

test('28 discovery sheets are 28 different pages, and one key has all their rows', async ({
  page,
  app,
}) => {
  await openDialog(page, app, 'colors?gap=2');
  await page.getByRole('radio', { name: 'Discovery sheet' }).check();
  await app.field('Versions').fill('28');
  const pages = await printWith(page, 'Print');
  const decks = pages.map((text) => text.match(/^\d{4,}(?=\t)/gm));
  const [key] = decks.splice(28);
  expect(new Set(decks.map(String)).size).toBe(28);
  expect(new Set(key)).toEqual(new Set(decks.flat()));
  expect(pages[28]).toMatch(/key to 28 sheets[^]*2 cards more/);
  expect(pages.join()).not.toContain('power of 2');
  expect([await countPages(page, 'A4'), await countPages(page, 'Letter')]).toEqual([29, 29]);
});

test('a class key has every column and the whole rule', async ({ page, app }) => {
  await openDialog(page, app, 'count?digits=1&mistake=too-early&hide=1&sheet=steps&versions=4');
  const sheets = await printWith(page, 'Print');
  expect(sheets).toHaveLength(4);
  const [key] = await printWith(page, 'Print the key');
  const [headings] = /Step\t.*Speaker with the mistake/.exec(sheets[0]);
  expect(key.split(headings)).toHaveLength(5);
  expect(key.match(/reverses the direction/g)).toHaveLength(4);
  expect(key).toContain('or a number containing 7');
});
