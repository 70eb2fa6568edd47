import { expect } from '@playwright/test';
import { test } from '../support/page';

const mapOf = (page) => page.getByRole('application', { name: 'Map' });

/** The middle of the dot that marks this step, once that has come to rest. */
async function dotOf(page) {
  const dot = mapOf(page).locator('circle').first();
  await dot.scrollIntoViewIfNeeded();
  await dot.evaluate((circle) =>
    Promise.allSettled(circle.getAnimations().map(({ finished }) => finished)),
  );
  const { x, y, width, height } = await dot.boundingBox();
  return [x + width / 2, y + height / 2] as const;
}

test('a mouse and the keys show an order of the map, and deal it', async ({ page, app }) => {
  await app.open('colors?deck=011023&view=loop&step=1');
  await expect(page.getByText('180 orders, 10 cycles')).toBeVisible();
  await page.mouse.move(...(await dotOf(page)));
  await expect(app.status('Order')).toHaveText('110203');
  await page.mouse.click(...(await dotOf(page)));
  await expect(page).toHaveURL(/deck=110203/);

  await page.mouse.move(0, 0);
  await app.tab('Map').focus();
  await app.press('Tab');
  await expect(mapOf(page)).toBeFocused();
  await app.press('ArrowRight');
  await expect(app.status('Order')).toHaveText('101203');
  await expect(app.slider).toHaveValue('0');
  await app.press('Enter');
  await expect(app.cards()).toHaveText(Array.from('101203'));
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap shows an order, and Deal deals it in view', async ({ page, app }) => {
    await app.open('colors?deck=011023&view=map&step=1');
    await page.touchscreen.tap(...(await dotOf(page)));
    await expect(app.status('Order')).toContainText('110203');
    await expect(page).toHaveURL(/deck=011023/);
    await expect(page.locator('[data-stage]')).not.toBeInViewport({ ratio: 0.75 });
    await app.button('Deal').tap();
    await expect(page).toHaveURL(/deck=110203/);
    await expect(page.locator('[data-stage]')).toBeInViewport({ ratio: 0.75 });
  });
});
