import { expect } from '@playwright/test';
import { test } from '../support/page';

const deck = (app) => app.field('Deck, top card first');
const card = (page, place) => page.getByRole('button', { name: new RegExp(`place ${place}$`) });

test.beforeEach(async ({ app }) => {
  await app.open('colors?deck=01201');
  await app.button('Edit deck').click();
  await app.button('Done').waitFor();
});

test('after Tab, the keys change the card that has the focus', async ({ app, page }) => {
  await app.press('ArrowRight', 2);
  await app.button('Done').focus();
  await app.press('Tab');
  await expect(card(page, 3)).toBeFocused();
  await app.press('ArrowRight');
  await expect(card(page, 4)).toBeFocused();
  await app.press('2');
  await expect(deck(app)).toHaveValue('01221');
  await app.press('Tab');
  await expect(app.button('Color 0')).toBeFocused();
});

test('a card that is given the focus is chosen, and passes it on when removed', async ({
  app,
  page,
}) => {
  await card(page, 5).focus();
  await app.press('Delete');
  await expect(deck(app)).toHaveValue('0120');
  await expect(card(page, 4)).toBeFocused();
  await app.press('Control+z');
  await expect(card(page, 5)).toBeFocused();
});
