import { expect } from '@playwright/test';
import { centerOf, handOn, PHONE } from '../support/hand';
import { download, test } from '../support/page';

const FOUR = 'card=Ada&card=Bo&card=Cy&card=Di';

test('a double click on an example still offers the class list back', async ({ app }) => {
  await app.open(`throw?${FOUR}`);
  await app.example('Spell ace to king', { clickCount: 2 });
  await app.button('Put my list back').click();
  await expect(app.field('Cards')).toHaveValue('Ada\nBo\nCy\nDi');
});

test('a stack of 54 is read, copied, printed and saved whole', async ({ app, page }) => {
  await app.open('throw?n=54&stacked=1&view=list');
  await app.button('Copy stack').click();
  const stack = await app.clipboard();
  expect(new Set(stack.split(', ')).size).toBe(54);
  await expect(app.result).toContainText(stack);
  expect((await download(page, app.button('Save as CSV'))).text).toContain(stack.slice(3));

  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await app.button('Print stack').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText(['A stack of 54 cards']);
  await expect(page.getByRole('listitem')).toHaveText(stack.split(', '));
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await app.press('Control+p');
  await expect(page.getByRole('heading').first()).toHaveText('Throwing cards');
});

test('the queue’s two memories follow the step', async ({ app, page }) => {
  await app.open(`throw?${FOUR}&view=queue`);
  await app.press('ArrowRight', 2);
  const stage = page.getByRole('group', { name: 'Stage' });
  await expect(app.cards()).toHaveText(['Cy', 'Di', 'Bo']);
  await expect(stage).toContainText(
    /Array that shiftsWrites so far: 6.*Ring bufferWrites so far: 1/,
  );
  await app.cards('Ring buffer').first().click();
  await expect(app.cards('Ring buffer')).toHaveText(['Di', 'Bo']);
  await app.cards().first().click();
  await expect(app.cards()).toHaveText(['Bo', 'Di']);
  await app.tab('Cost').click();
  await expect(page.getByRole('row', { name: /^Deal 40 cards/ }).getByRole('cell')).toHaveText([
    '1,559',
    '38',
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the counter is played by hand', async ({ app, page }) => {
    await app.open(`throw?${FOUR}&circle=1`);
    const hand = await handOn(page, true);
    const counter = () => centerOf(app.cards('Count'));
    await hand.drag(await counter(), await centerOf(app.cards().nth(1)));
    await expect(app.cards('Discarded')).toHaveText(['Ada']);
    await app.landed();
    await hand.tap(await counter());
    await expect(app.slider).toHaveValue('2');
  });

  test('the transport holds the longest count and its jumps', async ({ app }) => {
    await app.open('throw?n=3000&pattern=U1000000000D&step=2000000000000');
    for (const control of [app.slider, app.field('Go to step'), app.button('Last step')]) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    expect((await app.slider.boundingBox()).width).toBeGreaterThan(200);
  });
});
