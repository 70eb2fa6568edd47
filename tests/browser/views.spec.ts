import { expect } from '@playwright/test';
import { download, test } from '../support/page';

/** Clicks a chart above one of the labels on its x axis. */
async function clickAbove(page, label) {
  const picture = page.getByRole('tabpanel').getByRole('img');
  await picture.scrollIntoViewIfNeeded();
  const { x, y, width } = await picture.getByText(label, { exact: true }).last().boundingBox();
  await page.mouse.click(x + width / 2, y - 30);
}

test('every picture moves the timeline when clicked', async ({ page, app }) => {
  await app.open('throw');
  await clickAbove(page, '4');
  await expect(app.cards()).toHaveCount(4);
  await clickAbove(page, '16');
  await expect(app.field('Cards')).toHaveValue('16');

  await app.open('count');
  await clickAbove(page, '70');
  await expect(app.slider).toHaveValue('70');

  await app.open('colors');
  await clickAbove(page, '6');
  await expect(app.slider).toHaveValue('6');
});

test('the code follows the step, and Copy gives the whole program', async ({ page, app }) => {
  await app.open('throw?n=7&step=1');
  await expect(page.getByRole('region', { name: 'Program' }).locator('mark').last()).toContainText(
    'deck.append(deck.popleft())',
  );
  await expect(app.cards('Variables')).toContainText(['deck = [2, 3,']);
  await app.select('Language').selectOption('C++');
  await app.button('Copy program').click();
  await expect.poll(app.clipboard).toMatch(/^#include[^]*int main[^]*const int n = 7;/);
});

test('the list pages, seeks, copies and saves up to 100,000 steps', async ({ page, app }) => {
  await app.open('count?to=200000&view=list');
  await app.button('Next page').click();
  await app.button('Go to step 14').click();
  await expect(app.narration).toContainText('Player 9 says 14');
  const { text } = await download(page, app.button('Save as CSV'));
  expect(text.trimEnd().split('\r\n')).toHaveLength(100_001);

  await app.field('Count to').fill('2');
  await app.button('Copy list').click();
  await expect.poll(app.clipboard).toMatch(/^Step,Speaker.*\r?\n1,1,.*\r?\n2,2,/);
});

test('a mistake plays beside the right game, with its lost seat off the table', async ({
  page,
  app,
}) => {
  await app.open('count?view=mistakes');
  await app.button('Modulo zero').click();
  await expect(app.status('Effect')).toContainText(/first wrong number is 13.*right, by luck/);
  await app.button('Go to the first wrong number').click();
  await expect(page.getByText('Player 0 is off the table')).toBeVisible();
  await expect(app.narration).toContainText('Player 10 says 13');

  await app.button('Else if').click();
  await app.field('Count to').fill('50');
  await expect(app.status('Effect')).toContainText('never shows');
});

test('the deck is edited by keyboard and by pointer, until it matches the record', async ({
  page,
  app,
}) => {
  await app.open('colors?step=3');
  await app.button('Edit deck').press('Enter');
  await app.button('Done').waitFor();
  await app.press('ArrowRight', 3);
  await app.press('1');
  await expect(app.field('Deck, top card first')).toHaveValue('01112');
  await expect(app.result).toContainText(/6 transient ?matches the record/);
  await app.press('Delete');
  await app.press('+', 2);
  await expect(app.field('Deck, top card first')).toHaveValue('011222');

  await page.getByRole('button', { name: /place 1$/ }).click();
  await app.button('Color 3').click();
  await app.button('Remove the card').click();
  await app.button('Add a card').click();
  await app.button('Done').click();
  await expect(page).toHaveURL(/deck=111222$/);
  await expect(app.button('Edit deck')).toBeFocused();
  await app.press('ArrowRight');
  await expect(app.slider).toHaveValue('1');
});

test('a deck of words keeps its colors in the editor, and takes a typed word', async ({ app }) => {
  await app.open('colors?deck=cat,dog,cat,bird');
  const paints = () =>
    app
      .cards()
      .locator('rect:last-of-type')
      .evaluateAll((faces) => faces.map((face) => face.getAttribute('fill')));
  await app.button('Edit deck').waitFor();
  const before = await paints();
  await app.button('Edit deck').click();
  await app.button('Done').waitFor();
  for (const key of 'dog') await app.press(key);
  await expect(app.field('Deck, top card first')).toHaveValue('dog,dog,cat,bird');
  expect(await paints()).toEqual(before.with(0, before[1]));
});
