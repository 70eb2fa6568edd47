import { expect } from '@playwright/test';
import { centerOf, handOn, PHONE } from '../support/hand';
import { download, test } from '../support/page';

const FOUR = 'card=Ada&card=Bo&card=Cy&card=Di';
const way = (page, name) => page.getByRole('radio', { name });

test('a class list and a rhyme are typed in, and a look at another way loses neither', async ({
  app,
  page,
}) => {
  await app.open('throw?pattern=UD');
  await way(page, 'My own').check();
  await app.field('Cards').pressSequentially('Ада\nBo\n<b>Cy\nDi');
  await way(page, 'Rhyme').check();
  await expect(app.field('Pattern')).toHaveCount(0);
  await app.field('Rhyme').clear();
  await expect(app.alert).toContainText('A word is needed');
  await app.field('Rhyme').pressSequentially('эники — беники ели');
  await app.button('Next step').click();
  await page.getByLabel('Sit in a circle').check();
  await app.press('ArrowRight', 2);
  await expect(app.cards('Discarded')).toHaveText(['<b>Cy']);
  await expect(app.narration).toHaveText('<b>Cy went out. Say “эники”. Next, Di is passed.');
  await expect(app.result).toContainText('Ада remaining');

  await way(page, 'Numbers').check();
  await way(page, 'Pattern').check();
  await expect(page).toHaveURL(/#\/throw\?pattern=UD&circle=1$/);
  await way(page, 'My own').check();
  await way(page, 'Rhyme').check();
  await expect(app.field('Rhyme')).toHaveValue('эники — беники ели');
  await expect(app.cards()).toHaveText(['Ада', 'Bo', '<b>Cy', 'Di']);
});

test('a link that deals in two ways is mended in the field that shows', async ({ app, page }) => {
  await app.open('throw?spell=ace&rhyme=eeny');
  await expect(app.alert).toContainText('conflicts with spell');
  await app.field('Rhyme').fill('eeny meeny');
  await expect(page).toHaveURL(/#\/throw\?rhyme=eeny\+meeny$/);
  await expect(app.alert).toHaveCount(0);
});

for (const [link, field, dropping, keeping] of [
  [`throw?${FOUR}`, 'Cards', 'Spell ace to king', 'Eeny meeny'],
  ['count?name=Ada&name=Bo&name=Cy&name=Di', 'Names', 'Crowd', 'Sevens'],
]) {
  test(`“${dropping}” says that it sets a class list aside`, async ({ app }) => {
    await app.open(link);
    for (const back of ['Put my list back', keeping]) {
      await app.example(dropping, { clickCount: 2 });
      await expect(app.button('Put my list back')).toBeVisible();
      await (back === keeping ? app.example(back) : app.button(back).click());
      await expect(app.field(field)).toHaveValue('Ada\nBo\nCy\nDi');
      await expect(app.button('Put my list back')).toHaveCount(0);
    }
  });
}

test('an example’s own cards are not kept for the next', async ({ app }) => {
  await app.open('throw');
  await app.example('Spell ace to king');
  await expect(app.cards().first()).toHaveText('3♣');
  await app.example('Josephus');
  await expect(app.cards()).toHaveCount(41);
  await expect(app.result).toContainText('31 remaining');
  await expect(app.button('Put my list back')).toHaveCount(0);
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

test('a huge count is crossed from discard to discard', async ({ app }) => {
  await app.open('throw?n=7&pattern=U1000000000D');
  await app.button('Next discard').click();
  await app.press('.', 2);
  await expect(app.cards('Discarded')).toHaveText(['7', '5', '6']);
  await app.press('ArrowRight');
  await app.button('Previous discard').click();
  await expect(app.slider).toHaveValue('3000000003');
  await app.press(',');
  await expect(app.cards('Discarded')).toHaveText(['7', '5']);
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
  await expect(page.getByRole('row', { name: /^40/ }).getByRole('cell')).toHaveText([
    '1,559',
    '38',
  ]);
});

test('Predict takes a name, typed or tapped', async ({ app, page }) => {
  await app.open(`throw?${FOUR}&rhyme=eeny+meeny+miny&circle=1&predict=1`);
  await app.field('Who will be left at the end?').fill('ada');
  await app.press('Enter');
  await page.getByRole('button', { name: 'Cy', disabled: false }).click();
  await expect(app.status('Feedback')).toContainText('Right: Cy');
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
