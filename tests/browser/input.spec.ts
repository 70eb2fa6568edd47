import { expect } from '@playwright/test';
import { PHONE } from '../support/hand';
import { test } from '../support/page';

async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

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
    ['lesson?id=throw', app.button('Next slide')],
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

test('text that ends up refused falls back to the value from before the edit', async ({
  page,
  app,
}) => {
  await app.open('throw?n=7&step=3');
  await retype(app.field('Cards'), '2000000');
  await expect(app.alert).toContainText('too large');
  await expect(page).toHaveURL(/n=7&step=3$/);

  await app.open('search?n=9');
  await retype(app.field('Search up to'), '22');
  await expect(app.records).toHaveCount(9);
  await expect(page).toHaveURL(/n=9$/);
  await retype(app.field('Census size'), '13');
  await expect(app.status('Second method')).toContainText('row 7');

  await app.share();
  await retype(app.field('Public address'), 'localhost:3603');
  await app.press('Enter');
  await expect(app.field('Link')).toHaveValue(/127\.0\.0\.1/);
  expect(await page.evaluate(() => localStorage.getItem('deckstep.publicAddress'))).toBeNull();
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

test('choosing own cards leaves the deck alone until some are typed', async ({ page, app }) => {
  await app.open('throw?n=7');
  await page.getByRole('radio', { name: 'My own' }).click();
  await expect(app.field('Cards')).toHaveValue('');
  await expect(app.cards()).toHaveCount(7);
  await app.field('Cards').fill('Ana\nBo');
  await expect(page).toHaveURL(/throw\?card=Ana&card=Bo$/);
});

test('a typed step is gone to once it is finished, or refused with its cause', async ({ app }) => {
  await app.open('count?step=5');
  await retype(app.field('Go to step'), '77');
  await expect(app.slider).toHaveValue('5');
  await app.press('Enter');
  await app.press('ArrowRight');
  await expect(app.slider).toHaveValue('78');

  await retype(app.field('Go to step'), 'x');
  await app.press('Enter');
  await expect(app.alert).toContainText('not a number');
  await retype(app.field('Go to step'), '1,000');
  await app.press('Enter');
  await expect(app.field('Go to step')).toHaveValue('100');
});

test('the speed is in the link, suits the run, and survives a change of puzzle', async ({
  page,
  app,
}) => {
  const speed = page.getByLabel('Speed');
  await app.open('count');
  await expect(speed.getByRole('option')).toHaveText(['0.5×', '1×', '2×', '4×', '16×']);
  await speed.selectOption('16');
  await expect(page).toHaveURL(/count\?speed=16$/);
  await app.link('Record decks').click();
  await app.link('Throwing cards').click();
  await expect(speed.getByRole('option')).toHaveCount(4);
  await expect(speed).toHaveValue('4');
  await app.field('Cards').fill('100');
  await expect(speed).toHaveValue('16');
});

test.describe('the deck editor', () => {
  const deck = (app) => app.field('Deck, top card first');

  test.beforeEach(async ({ page, app }) => {
    await app.open('colors');
    await app.button('Edit deck').click();
    await page.getByRole('button', { name: /place 4$/ }).click();
  });

  test('leaves the focus in the deck’s field', async ({ app }) => {
    await retype(deck(app), '0120323');
    await expect(deck(app)).toBeFocused();
    await expect(app.cards()).toHaveText(Array.from('0120323'));
  });

  test('keeps its keys and its swatches after a click, and undoes each change', async ({
    page,
    app,
  }) => {
    const swatches = page.getByRole('button', { name: /^Color / });
    await app.press('End');
    await app.button('Color 3').click();
    await expect(deck(app)).toHaveValue('01103');
    await expect(swatches).toHaveText(['0', '1', '2', '3']);
    for (const color of '012') {
      await app.press('ArrowUp');
      await expect(deck(app)).toHaveValue(`0110${color}`);
    }

    await app.press('Control+z', 2);
    await expect(deck(app)).toHaveValue('01100');
    await app.button('Undo').click();
    await app.button('Undo').click();
    await expect(deck(app)).toHaveValue('01102');
    await expect(app.button('Undo')).toBeDisabled();
  });
});

test('rows found in the search lesson are saved', async ({ page, app }) => {
  await app.open('lesson?id=search&slide=7');
  await expect(page.getByText('All 14 rows match')).toBeVisible();
  await app.button('Start').click();
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('deckstep.search')), { timeout: 90_000 })
    .toMatch(/"n":15,.*"n":16,/);
});
