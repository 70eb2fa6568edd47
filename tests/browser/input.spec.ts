import { expect } from '@playwright/test';
import { PHONE } from '../support/hand';
import { test } from '../support/page';

test('a click on the chart is refused like the link that it would make', async ({ page, app }) => {
  for (const link of ['throw?n=2&pattern=DU2000000000', 'throw?n=1&pattern=U999999999999D']) {
    await app.open(link);
    const tick = page.getByRole('tabpanel').getByRole('img').getByText('32', { exact: true });
    await tick.click();
    await expect(app.alert).toContainText('limit');
    await expect(page).toHaveURL(new RegExp(`${link.replace('?', '.')}$`));
  }
});

test('keys pressed while a worker solves wait for its run, and the link gets a real step', async ({
  page,
  app,
}) => {
  await app.open('throw');
  const held = new Promise((resolve) => void page.context().route('**/solver.worker*', resolve));
  await app.field('Cards').fill('1000000');
  const route = await held;
  await app.button('Last step').click();
  await app.press('ArrowLeft');
  await route.continue();
  await expect(page).toHaveURL(/n=1000000&step=1999996$/);
});

test('after a click on any control, Space plays and → steps', async ({ page, app }) => {
  for (const [link, control] of [
    ['throw?step=3', app.button('Previous step')],
    ['throw?n=9', page.getByRole('checkbox').first()],
    ['throw?n=8', app.tab('Why it works')],
    ['count?code=1', app.tab('JavaScript')],
    ['lesson?id=count', app.button('Next slide')],
  ]) {
    await app.open(link);
    await control.click();
    const state = () =>
      page.locator('[aria-selected=true], :checked, [aria-label=Caption]').allTextContents();
    const before = await state();
    const step = Number(await app.slider.inputValue());
    await app.press('ArrowRight');
    await expect(app.slider).toHaveValue(String(step + 1));
    await control.focus();
    await app.press(' ');
    await expect(app.button('Pause')).toBeVisible();
    expect(await state()).toEqual(before);
  }
});

test('a control reached by Tab keeps its own keys', async ({ app }) => {
  await app.open('throw?step=3');
  await app.button('First step').focus();
  await app.press('Tab');
  await app.press(' ');
  await expect(app.slider).toHaveValue('2');
  await app.tab('Remaining card by deck size').press('ArrowRight');
  await expect(app.tab('Why it works')).toBeFocused();
  await expect(app.slider).toHaveValue('2');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a field holds still while it is typed in', async ({ app }) => {
    for (const [link, name, text] of [
      ['search', 'Search up to', '12'],
      ['throw', 'Cards', '120'],
      ['colors', 'Deck, top card first', '012301230123'],
    ]) {
      await app.open(link);
      await app.field(name).tap();
      await app.field(name).selectText();
      const { y } = await app.field(name).boundingBox();
      for (const key of text) {
        await app.press(key);
        expect((await app.field(name).boundingBox()).y, link).toBe(y);
      }
    }
  });
});
