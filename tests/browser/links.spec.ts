import { expect } from '@playwright/test';
import { appOn, boxesOf, test } from '../support/page';

test('a copied link reopens the same frame in a new page', async ({ app, context }) => {
  await app.open('colors');
  await app.example('Shuffled pack');
  await expect(app.cards()).toHaveCount(52);
  await app.press('ArrowRight', 2);
  await app.landed();
  const frame = await boxesOf(app.cards());
  await app.button('Share').click();
  await app.button('Copy link').click();
  await expect.poll(app.clipboard).toContain('step=2');

  const page = await context.newPage();
  await page.goto(await app.clipboard());
  await expect(appOn(page).slider).toHaveValue('2');
  expect(await boxesOf(appOn(page).cards())).toEqual(frame);
});

test('Back and Forward pass through puzzles and examples, but not steps', async ({ page, app }) => {
  await app.open('throw?n=7');
  await app.press('ArrowRight', 4);
  await app.example('Josephus');
  await app.press('ArrowRight', 3);
  await app.link('Counting game').click();
  await expect(app.field('Players')).toBeVisible();

  await page.goBack();
  await expect(app.field('Pattern')).toHaveValue('U2D');
  await expect(app.slider).toHaveValue('3');
  await page.goBack();
  await expect(app.field('Cards')).toHaveValue('7');
  await expect(app.slider).toHaveValue('4');
  await page.goForward();
  await expect(app.field('Cards')).toHaveValue('41');
});

test('a dialog does not outlast its page', async ({ page, app }) => {
  await app.open('throw');
  await app.link('Counting game').click();
  await app.button('Share').click();
  await expect(app.field('Link')).toHaveValue(/count$/);
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('each puzzle keeps its set-up, and a link pasted during playback wins', async ({
  page,
  app,
}) => {
  await app.open('throw');
  await app.field('Cards').fill('500');
  await app.link('Color deck').click();
  await app.link('Throwing cards').click();
  await expect(app.field('Cards')).toHaveValue('500');

  await page.getByLabel('Speed').selectOption('16');
  await app.button('Play').click();
  await expect(page).toHaveURL(/step=/);
  await page.goto('#/throw?n=5&step=2');
  await expect(app.cards()).toHaveText(['3', '4', '5', '2']);
  await expect(app.button('Play')).toBeVisible();
  await expect(page).toHaveURL(/#\/throw\?n=5&step=2$/);
});

test('a bad link says what is wrong, and keeps what it said', async ({ page, app }) => {
  await app.open('throw?n=7');
  await page.goto('#/throw?n=0');
  await expect(app.alert).toContainText(/n: .*1 to 1,000,000/);
  await expect(app.field('Cards')).toHaveValue('0');
  await expect(app.cards()).toHaveCount(7);
  await app.field('Cards').fill('4');
  await expect(app.alert).toHaveCount(0);

  await page.goto('#/shuffle');
  await expect(app.alert).toContainText('throw, count, colors');
  await page.goto('#/lesson?id=throw&slide=40');
  await expect(app.alert).toContainText('Use 1 to 8');
});

test('the default example clears a bad link from the address', async ({ page, app }) => {
  await app.open('throw?n=0');
  await app.example('Throw, then under');
  await expect(app.alert).toHaveCount(0);
  await expect(page).toHaveURL(/#\/throw$/);
});

test('a link opens when its # is encoded or missing', async ({ page, app }) => {
  for (const path of ['%23/throw?n=7', '?n=7', 'index.html?n=7#/throw']) {
    await page.goto(path);
    await expect(app.cards()).toHaveCount(7);
    await expect(page).toHaveURL(/^[^?%]*#\/throw\?n=7$/);
  }
});

test('a doubtful deck stays, and one click deals the likely one', async ({ page, app }) => {
  await app.open('colors?deck=01112.');
  await expect(app.cards()).toHaveCount(6);
  await expect(app.alert).toContainText('Did you mean “01112”?');
  await app.button('Yes, open that').click();
  await expect(page).toHaveURL(/deck=01112$/);
  await expect(app.alert).toHaveCount(0);

  const deck = app.field('Deck, top card first');
  await deck.selectText();
  await deck.pressSequentially('0120 323');
  await expect(app.cards()).toHaveText(['0120', '323']);
  await app.button('Yes, use that').click();
  await expect(deck).toHaveValue('0120323');
  await expect(app.cards()).toHaveCount(7);
});

test('a part that fails to load can be tried again', async ({ page, app }) => {
  await app.open('throw');
  await page.route('**/panel-*.js', (route) => route.abort());
  await page.goto('#/count?step=7');
  await expect(app.alert).toContainText('could not be loaded');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(app.narration).toContainText('Player 7 says 7');
});

test('a crash in one panel leaves the rest usable and the link intact', async ({ page }) => {
  const app = appOn(page);
  await page.addInitScript(() => {
    Math.hypot = () => {
      throw new Error('broken');
    };
  });
  await page.goto('#/count?step=7');
  await expect(app.alert).toContainText('stopped with an error');
  await expect(page).toHaveURL(/#\/count\?step=7$/);
  await app.link('Throwing cards').click();
  await app.button('Next step').click();
  await expect(app.cards('Discarded')).toHaveText(['1']);
});

test('names stay text, and the page refuses inline scripts', async ({ page }) => {
  const app = appOn(page);
  await app.open('count?name=%3Cb%3EA%26B%3C/b%3E&name=Bo&step=1');
  await expect(app.narration).toContainText('<b>A&B</b> says 1');
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});
