import { expect } from '@playwright/test';
import { centerOf, handOn, openPaused } from '../support/hand';
import { test } from '../support/page';

test.use({ reducedMotion: 'no-preference', reuseContext: false });

const litLines = (page) => page.getByRole('region', { name: 'Program' }).locator('mark');

for (const [link, after] of [
  ['throw?step=1', 8],
  ['colors?deck=0120323', 4],
]) {
  test(`${link}: a card flies along an arc, and back along the same one`, async ({ page, app }) => {
    await openPaused(page, app, link);
    const start = await centerOf(app.cards().first());
    await app.button('Next step').click();
    await page.clock.runFor(325);
    await expect
      .poll(async () => (await centerOf(app.cards().nth(after))).y)
      .toBeLessThan(start.y - 60);
    const midair = await centerOf(app.cards().nth(after));
    await page.clock.runFor(400);
    await app.landed();
    const end = await centerOf(app.cards().nth(after));
    expect(midair.x).toBeGreaterThan(start.x + 50);
    expect(midair.x).toBeLessThan(end.x - 50);

    await app.button('Previous step').click();
    await page.clock.runFor(325);
    await expect
      .poll(async () => Math.abs((await centerOf(app.cards().first())).y - midair.y))
      .toBeLessThan(5);
  });
}

test('while a card flies, the marks, the counts and the code are of its move', async ({
  page,
  app,
}) => {
  await openPaused(page, app, 'throw');
  const arrow = () => page.locator('[data-arrow=move] polyline').getAttribute('points');
  const before = await arrow();
  await app.button('Next step').click();
  await page.clock.runFor(600);
  await expect(app.slider).toHaveValue('1');
  await expect(app.narration).toContainText('card 1 is thrown away');
  await expect(page.getByText('Discarded: 1')).toBeHidden();
  const thrown = await litLines(page).allTextContents();
  expect(await arrow()).toBe(before);

  await page.clock.runFor(100);
  await expect(app.narration).toContainText('card 2 goes to the bottom');
  await expect(page.getByText('Discarded: 1')).toBeVisible();
  expect(await litLines(page).allTextContents()).not.toEqual(thrown);
  expect(await arrow()).not.toBe(before);

  await app.press('Home');
  await expect(litLines(page)).toHaveText(thrown);
});

test('with reduced motion, cards take their places without a flight', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openPaused(page, app, 'throw?step=1');
  await app.button('Next step').click();
  await expect(app.narration).toContainText('Card 2 went to the bottom');
  await expect(page.locator('[data-moving=true]')).toHaveCount(0);

  const top = await centerOf(app.cards().first());
  await (await handOn(page, false)).drag(top, await centerOf(app.cards().nth(3)));
  await expect(app.narration).toContainText('Not there');
  expect(await centerOf(app.cards().first())).toEqual(top);
});

test('with reduced motion, a slide takes its new place at once', async ({ page, app }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.open('lesson?edit=1&show=throw&show=count');
  const slides = page.locator('ol > li');
  await expect(slides).toHaveCount(2);
  const offsets = slides.first().evaluate(async (slide) => {
    slide
      .querySelector('button')
      .dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true }));
    const seen = [];
    while (seen.length < 6) {
      await new Promise(requestAnimationFrame);
      seen.push(slide.getBoundingClientRect().y);
    }
    return new Set(seen.slice(2)).size;
  });
  expect(await offsets).toBe(1);
  await expect(slides.last().getByRole('img')).toHaveAccessibleName('Throwing cards');
});

test('a step typed during play is the step, and Esc cancels one', async ({ page, app }) => {
  await openPaused(page, app, 'count?to=1000&step=3');
  await app.button('Play').click();
  await app.field('Go to step').click();
  await page.clock.runFor(1_500);
  await page.keyboard.type('50\n');
  await expect(app.slider).toHaveValue('50');
  await app.field('Go to step').click();
  await page.keyboard.type('7');
  await app.press('Escape');
  await expect(app.field('Go to step')).toHaveValue('50');
  await expect(app.slider).toHaveValue('50');
});

test('in Guess, Deal ends a long run within ten seconds, and Pause stops it', async ({
  page,
  app,
}) => {
  await openPaused(page, app, 'throw?n=1000&hide=1');
  await app.field('Which card will be left at the end?').fill('976');
  await app.button('Guess').click();
  await app.button('Deal').click();
  await page.clock.runFor(3_000);
  await app.button('Pause').click();
  await expect(app.button('Deal')).toBeVisible();
  const step = Number(/Step (\d+)/.exec(await app.narration.textContent())[1]);
  expect(step).toBeGreaterThan(100);
  await page.clock.runFor(3_000);
  await app.dealtTo(step);
  await app.button('Take back').click();
  await app.dealtTo(step - 1);

  await app.button('Deal').click();
  await page.clock.runFor(7_000);
  await expect(app.narration).toHaveText('Card 976 is left. You were right!');
});

test('a double click on Deal deals', async ({ page, app }) => {
  await openPaused(page, app, 'throw?n=3&hide=1');
  await app.button('2').click();
  await app.button('Deal').dblclick();
  await page.clock.runFor(3_000);
  await expect(app.narration).toHaveText('Card 2 is left. You were right!');
});

test('a press while the last card lands does not deal again', async ({ page, app }) => {
  await openPaused(page, app, 'throw?n=3&hide=1&step=2');
  await app.button('2').click();
  await app.button('Deal').click();
  await page.clock.runFor(200);
  await app.button(/^(Deal|Pause)$/).click();
  await page.clock.runFor(600);
  await expect(app.narration).toHaveText('Card 2 is left. You were right!');
});

test.describe('in Predict', () => {
  test('a double tap answers one question, and the next waits for the stage', async ({
    page,
    app,
  }) => {
    await openPaused(page, app, 'count?predict=1');
    const { x, y } = await centerOf(app.button('1'));
    await page.mouse.dblclick(x, y);
    await page.clock.runFor(800);
    await expect(page.locator('[data-question]')).toContainText('Who says 1?');

    await page.mouse.dblclick(x, y);
    await page.clock.runFor(400);
    await page.mouse.click(x, y);
    await expect(page.locator('[data-question]')).toContainText('Who says 1?');
    await page.clock.runFor(400);
    await expect(page.locator('[data-question]')).toContainText('Who says 2?');
    await expect(app.status('Feedback')).toHaveText('Right: player 1. So far, 1 of 1.');
  });

  test('seats can be tapped at a counting pace, and none keeps a box round it', async ({
    page,
    app,
  }) => {
    await openPaused(page, app, 'count?predict=1');
    await app.button('3').click();
    await page.clock.runFor(800);
    for (const seat of ['1', '2', '3', '4']) {
      const { x, y } = await centerOf(app.button(seat));
      await page.mouse.dblclick(x, y);
      await page.clock.runFor(400);
    }
    await expect(app.status('Feedback')).toHaveText('Right: player 4. So far, 4 of 4.');
    await expect(app.button('4')).toHaveCSS('outline-style', 'none');
  });

  test('an answer that is given while the stage catches up counts whole', async ({ page, app }) => {
    await openPaused(page, app, 'throw?n=14&step=5&predict=1');
    for (const key of '12\n7\n9\n11\n') {
      await page.keyboard.type(key);
      await page.clock.runFor(300);
    }
    await expect(app.status('Feedback')).toHaveText('Right: card 11. So far, 3 of 3.');

    await page.clock.runFor(600);
    await app.button('13').dispatchEvent('click');
    await expect(app.status('Feedback')).toHaveText('Right: card 13. So far, 4 of 4.');
  });

  test('equal answers that are typed quickly each count once', async ({ page, app }) => {
    await openPaused(page, app, 'colors?deck=2212201&predict=1');
    for (const answer of ['9', '6', '7', '7', '7', '7']) {
      await page.keyboard.type(`${answer}\n`);
      await page.clock.runFor(400);
    }
    await expect(app.status('Feedback')).toHaveText('Right: place 7. So far, 5 of 5.');
    await expect(app.alert).toHaveCount(0);
  });

  test('a drag counts while the stage still catches up', async ({ page, app }) => {
    await openPaused(page, app, 'count?predict=1');
    await app.button('3').click();
    const hand = await handOn(page, false);
    for (const seat of ['1', '2', '3']) {
      await page.clock.runFor(400);
      const number = await centerOf(page.locator('[data-in-hand]'));
      await hand.drag(number, await centerOf(app.button(seat)));
    }
    await expect(app.status('Feedback')).toHaveText('Right: player 3. So far, 3 of 3.');
  });

  test('the focus stays near when the picked card leaves', async ({ page, app }) => {
    await openPaused(page, app, 'throw?step=1&predict=1');
    for (const card of ['4', '3']) {
      await app.button(card).press('Enter');
      await page.clock.runFor(2_000);
    }
    await expect(page.locator(':focus')).toContainText('Right: card 3');
  });

  test('a double Enter leaves the explanation up', async ({ page, app }) => {
    await openPaused(page, app, 'throw?predict=1&mode=embed');
    await app.press('4');
    await app.press('Enter');
    await page.clock.runFor(800);
    await app.press('2');
    await app.press('Enter', 2);
    await page.clock.runFor(800);
    await expect(app.status('Feedback')).toContainText('Not right: card 2');
    await app.press('Enter');
    await expect(app.status('Feedback')).toContainText('Now try the next move');
  });
});
