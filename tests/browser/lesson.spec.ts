import { expect } from '@playwright/test';
import { centerOf, handOn } from '../support/hand';
import { appOn, lessonOf, scan, test } from '../support/page';

const captions = (app) => app.field('Caption');
const valuesOf = (fields) => () => fields.evaluateAll((all) => all.map(({ value }) => value));
const ABC = lessonOf(['A', 'throw'], ['B', 'count'], ['C', 'colors']);

async function addSlide(app, link) {
  await app.open(link);
  await app.teach('Add to my lesson', { clickCount: 2 });
  await app.button('Dismiss').click();
}

test('a lesson is built, shared by its QR code, and given by clicker in a fresh browser', async ({
  page,
  app,
  browser,
}) => {
  const slides = [
    'throw?n=3',
    'count?step=6',
    'colors?deck=01&view=loop',
    'search?n=3',
    'throw?n=2&hide=1',
    'count?predict=1',
  ];
  for (const link of slides) await addSlide(app, link);
  await app.teach('Lessons');
  await app.link(/My lesson/).click();
  await app.field('Lesson title').fill('Queues');
  await expect(captions(app)).toHaveCount(6);
  await expect(page.getByRole('img', { name: 'Throwing cards' }).first()).toContainText('123');
  for (const index of slides.keys()) await captions(app).nth(index).fill(`<b>${index}</b>`);
  await app.field('From step 6 to').fill('8');
  await app.button('Share').click();
  await app.tab('This screen').click();
  await app.checkbox('As a presentation').check();
  await expect(app.field('Link')).toHaveValue(/mode=present/);
  const address = await scan(page);

  const fresh = await (await browser.newContext()).newPage();
  const given = appOn(fresh);
  await fresh.goto(address);
  for (const [index, presses] of [4, 3, 3, 1, 2].entries()) {
    await expect(given.status('Caption')).toHaveText(`<b>${index}</b>`);
    await expect(index === 3 ? given.records.first() : given.narration).toBeVisible();
    await given.press('PageDown', presses);
  }
  await expect(given.status('Feedback').locator('..')).toContainText('Who says 100?');
  await fresh.close();
});

test('slides move by drag and by keys, are reopened, and come back after a delete', async ({
  page,
  app,
}) => {
  await app.open(`${ABC}&edit=1`);
  const order = expect.poll(valuesOf(captions(app)));
  await order.toEqual(['A', 'B', 'C']);
  const grip = (number) => app.button(new RegExp(`Move slide ${number}`));
  const [from, to] = [await centerOf(grip(1)), await centerOf(grip(2))];
  await (
    await handOn(page, false)
  ).drag(from, { ...to, y: to.y + 30 }, () => order.toEqual(['B', 'A', 'C']));
  await grip(1).press('ArrowDown');
  await order.toEqual(['A', 'B', 'C']);
  await app.press('ArrowDown');
  await order.toEqual(['A', 'C', 'B']);

  await app.button('Delete slide 2').dblclick();
  await order.toEqual(['A', 'B']);
  await app.button('Undo').click();
  await order.toEqual(['A', 'C', 'B']);

  await app.button('Change slide 1').click();
  await app.field('Cards').fill('4');
  await app.button('Next step').click();
  await app.button('Save to the slide').click();
  await page.reload();
  await app.button('Play the lesson').click();
  await expect(app.cards()).toHaveText(['2', '3', '4']);
});

test('copying a lesson never replaces the draft unasked, and another tab follows', async ({
  app,
  context,
}) => {
  await app.open(`${ABC}&edit=1`);
  await expect(captions(app)).toHaveCount(3);
  const other = appOn(await context.newPage());
  await other.open('lesson?id=throw');
  await other.button('Copy to my lesson').click();
  await expect(captions(other)).toHaveCount(3);
  await other.button('Replace my lesson').click();
  await expect(captions(app)).toHaveCount(11);
  await other.button('Undo').click();
  await expect.poll(valuesOf(captions(app))).toEqual(['A', 'B', 'C']);
});

test('a blocked store costs only the saving, and says so', async ({ page, app }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', { get: () => JSON.parse('blocked') }),
  );
  await addSlide(app, 'throw?n=3');
  await page.goto('#/lesson?edit=1');
  await expect(app.alert).toContainText('would not save');
  await app.button('Play the lesson').click();
  await expect(app.cards()).toHaveCount(3);
});

test('a full lesson of the largest set-ups solves only what is in view, and takes no more', async ({
  page,
  app,
}) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await app.open(lessonOf(...Array.from({ length: 50 }, () => ['', 'throw?n=1000000'])));
  await expect(app.slider).toBeVisible();
  expect(workers).toBe(1);
  await app.button('Copy to my lesson').click();
  await expect(page.getByRole('img', { name: 'Throwing cards' }).nth(2)).toContainText('1000000');
  expect(workers).toBeLessThan(8);

  await app.open('count');
  await app.teach('Add to my lesson');
  await expect(app.alert).toContainText('at most 50');
});
