import { expect } from '@playwright/test';
import { PHONE } from '../support/hand';
import { test } from '../support/page';

const stage = (page) => page.locator('[data-stage]');

test('at 1366×768 the lit lines of code are in view with the stage and the transport', async ({
  page,
  app,
}) => {
  for (const link of [
    'throw?step=1',
    'throw?step=17',
    'throw?card=Ana&card=Bo&card=Cy&step=1',
    'throw?card=AS&card=2H&card=3C&spell=ace+two+three&stacked=1&step=3',
    'count?step=77',
    'colors?step=1',
    'colors?step=9',
  ]) {
    // A pasted list in the set-up takes the height of a larger screen.
    await page.setViewportSize({ width: 1366, height: link.includes('card=') ? 1050 : 768 });
    await app.open(link);
    for (const name of await app.select('Language').getByRole('option').allTextContents()) {
      await app.select('Language').selectOption(name);
      const lit = page.getByRole('region', { name: 'Program' }).locator('mark');
      for (const part of [lit.first(), lit.last(), stage(page), app.button('Play')])
        await expect(part, link).toBeInViewport({ ratio: 0.95 });
    }
  }
});

test('the program shows whole lines as it follows the steps', async ({ page, app }) => {
  for (const link of [
    'throw?step=1',
    'throw?step=17',
    'count?step=77',
    'colors?step=1&lang=java',
  ]) {
    await page.setViewportSize({ width: 1366, height: 768 });
    await app.open(link);
    const program = page.getByRole('region', { name: 'Program' });
    await expect(program.locator('mark').last()).toBeInViewport();
    const cuts = await program.evaluate(({ scrollTop, clientHeight, firstElementChild }) => {
      const line = parseFloat(getComputedStyle(firstElementChild).lineHeight);
      return [scrollTop, clientHeight].map((y) => Math.abs(y - line * Math.round(y / line)));
    });
    expect(Math.max(...cuts), link).toBeLessThan(2);
  }
});

test('at any width, each row of the front page’s tiles is full', async ({ page, app }) => {
  await app.open('');
  for (const width of [320, 600, 800, 900, 1100, 1366, 1920]) {
    await page.setViewportSize({ width, height: 768 });
    const gaps = await page
      .locator('main ul')
      .evaluateAll((lists) =>
        lists.map(
          (list) =>
            list.getBoundingClientRect().right -
            list.lastElementChild.getBoundingClientRect().right,
        ),
      );
    expect(gaps.map(Math.round), `at ${width}`).toEqual([0, 0]);
  }
});

test('a control that changes the stage brings it into view', async ({ page, app }) => {
  await page.setViewportSize({ width: 1366, height: 500 });
  await app.open('count?view=mistakes');
  // A mistake is explained under its button, so that one stays.
  await app.button('Else if').click();
  await expect(app.button('Else if')).toBeInViewport();
  await app.button('Go to the first wrong number').click();
  await expect(app.slider).toHaveValue('78');
  await expect(stage(page)).toBeInViewport({ ratio: 0.75 });
});

test.describe('at 390×664', () => {
  test.use(PHONE);

  test('the rule, the stage and the whole transport are on the first screen of Watch', async ({
    page,
    app,
  }) => {
    for (const link of [
      'throw',
      'throw?pattern=U3D&n=1000000',
      'count',
      'count?digits=1',
      'colors?step=3',
    ]) {
      await app.open(link);
      const controls = ['First step', 'Play', 'Last step', 'Teach', 'Share'].map(app.button);
      const rest = [page.locator('h1 + p'), stage(page), app.slider, page.getByLabel('Speed')];
      for (const part of [...controls, ...rest])
        await expect(part, link).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('the slider of a huge count leaves the speed free, and a lit seat takes a tap', async ({
    page,
    app,
  }) => {
    await app.open('throw?n=7&pattern=U1000000000D&circle=1');
    await page.getByLabel('Speed').tap({ trial: true });
    await page.locator('[role=listitem][aria-current]').tap();
    await expect(app.slider).toHaveValue('1');
  });

  test('ten cards all show, each at least 44 pixels wide', async ({ app }) => {
    for (const link of ['throw', 'colors?deck=0123012301']) {
      await app.open(link);
      await expect(app.cards()).toHaveCount(10);
      for (const card of await app.cards().all())
        expect((await card.boundingBox()).width).toBeGreaterThanOrEqual(44);
    }
  });

  test('the header’s menus lead to every page and mode', async ({ page, app }) => {
    await app.open('throw');
    await app.button('Throwing cards').tap();
    await app.link('Color deck').tap();
    await expect(app.link('Record decks')).toBeHidden();
    await app.link('Guess').tap();
    await app.checkbox('Ask me every move').tap();
    await expect(page).toHaveURL(/colors\?predict=1$/);
    await app.button('Teach').tap();
    await app.button('Lessons').tap();
    await expect(page).toHaveURL(/lesson$/);
    await expect(app.button('Present')).toBeHidden();
  });

  test('no table or picture has anything off to the side', async ({ page, app }) => {
    for (const link of [
      'throw',
      'throw?n=52&view=list',
      'count',
      'colors?deck=01112',
      'colors?deck=01112345326546&view=list',
      'search',
    ]) {
      await app.open(link);
      if (link === 'search') await expect(app.records.nth(21)).toBeVisible();
      await expect(
        page.locator(link.endsWith('list') ? 'table' : 'svg[role=img]').last(),
      ).toBeVisible();
      const spills = await page
        .locator('table, svg[role=img]')
        .evaluateAll((parts) =>
          parts.map((part) => Math.max(0, part.getBoundingClientRect().right - innerWidth)),
        );
      expect(spills.length, link).toBeGreaterThan(0);
      expect(Math.max(...spills), link).toBe(0);
    }
  });

  test('a record deck from low on the search page opens with its stage in view', async ({
    page,
    app,
  }) => {
    await app.open('colors'); // Once loaded, it opens with no short page in between.
    await app.open('search');
    await expect(app.records).toHaveCount(22);
    await app.records.nth(11).getByRole('link').last().tap();
    await expect(stage(page)).toBeInViewport({ ratio: 0.99 });
  });
});

test.describe('on a phone’s slide', () => {
  test.use(PHONE);

  test('the lit line of code is in view', async ({ page, app }) => {
    await app.open('lesson?id=queue&slide=2&step=3');
    await expect(page.locator('pre mark').last()).toBeInViewport({ ratio: 0.9 });
  });

  test('a picture shows all that its caption speaks of', async ({ page, app }) => {
    for (const [link, words] of [
      ['lesson?id=cycles&slide=10', '25 layers: a cycle'],
      ['lesson?id=colors&slide=6', '180 orders, 10 cycles'],
    ]) {
      await app.open(link);
      await expect(page.getByText(words)).toBeInViewport({ ratio: 1 });
    }
  });
});

test('on a small projector, the last layer and every record are in view', async ({ page, app }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('lesson?id=cycles&slide=10&mode=present');
  await expect(stage(page).getByText('Base', { exact: true })).toBeInViewport({ ratio: 1 });
  await app.open('search?mode=present');
  await expect(app.records).toHaveCount(14);
  await expect(app.records.first()).toBeInViewport({ ratio: 1 });
});
