import { expect } from '@playwright/test';
import { appOn, download, lessonOf, test } from '../support/page';

const edit = (app, ...slides) => app.open(`${lessonOf(...slides)}&edit=1`);

test('Change keeps another tab’s options, but no end before the start', async ({
  app,
  context,
}) => {
  await edit(app, ['A', 'throw?until=2']);
  await app.button('Change slide 1').click();
  const other = appOn(await context.newPage());
  await other.open('lesson?edit=1');
  await other.select('Shows').selectOption('code');
  await other.select('As').selectOption('guess');
  await app.button('Next step').click({ clickCount: 3 });
  await app.button('Save to the slide').click();
  await expect(app.field('From step 3 to')).toHaveValue('');
  await expect(app.select('Shows')).toHaveValue('code');
  await expect(app.select('As')).toHaveValue('guess');
});

for (const [link, prepare] of [
  ['count?view=mistakes&step=8', (app) => app.button('Too early').click()],
  [
    'count?view=check',
    async (app) => {
      await app.field('Your output').fill('1 2 3 4 5 6 7 8');
      await app.button('Show yours from 8').click();
    },
  ],
]) {
  test(`the two tables of ${String(link)} reach a picture, a thumbnail and a slide`, async ({
    page,
    app,
  }) => {
    const wrong = /Player \d+ says 8: wrong/;
    await app.open(link);
    await prepare(app);
    await app.teach('Save picture');
    await app.select('Format').selectOption('SVG');
    expect((await download(page, app.button('Save'))).text).toMatch(wrong);
    await app.button('Close').click();
    await app.teach('Add to my lesson');
    await app.button('Open my lesson').click();
    await expect(page.getByRole('img', { name: 'Counting game' })).toContainText(wrong);
    await app.button('Play the lesson').click();
    await expect(app.cards('Seats with the mistake')).toHaveCount(10);
    await expect(app.cards('Players')).toHaveCount(10);
  });
}

test('presses while a slide loads are its steps, and ↓ and ↑ work like them', async ({
  page,
  app,
}) => {
  await app.open(lessonOf(['A', 'throw?n=1'], ['B', 'throw?n=1000000'], ['C', 'colors']));
  await app.slider.waitFor();
  const held = [];
  await page.context().route('**/solver.worker*', (route) => held.push(route));
  await app.press('ArrowDown');
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await app.press('PageDown', 2);
  await Promise.all(held.map((route) => route.continue()));
  await expect(app.slider).toHaveValue('2');
  await expect(app.status('Caption')).toHaveText('B');
  await app.press('ArrowUp');
  await expect(app.slider).toHaveValue('1');
});

test('a chart fills its slide’s thumbnail', async ({ page, app }) => {
  await app.open('lesson?edit=1&say=A&show=throw%3Fbeside%3Dpicture');
  const chart = page.getByRole('img', { name: 'Throwing cards' }).locator('svg');
  await expect(chart).toBeInViewport({ ratio: 1 });
});

test('a slide that is on the screen takes the very next press, and the address follows', async ({
  page,
  app,
}) => {
  await app.open(lessonOf(['a', 'search?n=3'], ['b', 'search?n=3'], ['c', 'search?n=3']));
  await expect(app.records).toHaveCount(3);
  // The second press comes as soon as the first has been drawn.
  await page.evaluate(async () => {
    const press = () =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
    const drawn = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.body, { subtree: true, characterData: true }),
    );
    press();
    await drawn;
    press();
  });
  await expect(app.status('Caption')).toHaveText('c');
  await expect(page).toHaveURL(/slide=3/);
});

test('the clicker goes on after a slide’s program is mended and run by Ctrl+Enter', async ({
  page,
  app,
}) => {
  await app.open('lesson?id=bug&lang=javascript&slide=6&mode=present');
  await page.getByText('splice', { exact: false }).last().click();
  await app.press('Home');
  await app.press('Shift+End');
  await page.keyboard.type('deck.push(card);');
  await app.press('Control+Enter');
  await expect(app.status('Verdict')).toHaveText('Correct');
  await app.press('PageDown');
  await app.press('ArrowRight');
  await expect(app.slider).toHaveValue('2');
});

test('a printed program slide has both decks and the lit lines', async ({ page, app }) => {
  await app.open('lesson?id=bug&lang=javascript');
  await app.teach('Print');
  await page.getByRole('dialog').getByRole('button', { name: 'Print' }).waitFor();
  const parted = page.locator('article').nth(3);
  await expect(parted.locator('mark')).toHaveText([/^ 3/, /^ 4/, /^ 5/, /^ 6/]);
  await expect(parted.locator('[aria-label=Stage]')).toContainText(
    /Your program’s deck.*right deal/i,
  );
});
