import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { startHost } from '../support/host';
import { appOn, download, scan, test } from '../support/page';

test.use({ serviceWorkers: 'allow' });

let host;
test.beforeEach(async () => (host = await startHost()));
test.afterEach(() => host.stop());

test('Share warns of a local link, remembers a public address, and its QR code scans', async ({
  page,
  app,
}) => {
  await app.open('colors?deck=01112&step=6');
  await app.button('Share').click();
  await expect(app.status('Reach')).toContainText('only on this computer');
  await app.field('Public address').fill('school.example/deckstep');
  await expect(app.status('Reach')).toHaveCount(0);
  expect(await scan(page)).toBe('https://school.example/deckstep/#/colors?deck=01112&step=6');

  await page.reload();
  await app.button('Share').click();
  await page.getByLabel('Start at step 6').uncheck();
  await page.getByLabel('As a Predict exercise').check();
  await app.button('Presenting').click();
  await app.button('Copy link').click();
  await expect
    .poll(app.clipboard)
    .toBe('https://school.example/deckstep/#/colors?deck=01112&predict=1&mode=present');
});

test('a link too long for a QR code says so', async ({ app }) => {
  await app.open(
    `count?${Array.from({ length: 200 }, (_, seat) => `name=Pupil+number+${seat}`).join('&')}`,
  );
  await app.button('Share').click();
  await expect(app.status('QR code')).toContainText('too long');
});

test('without a clipboard, text is selected for copying', async ({ page, app }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  const selected = () =>
    page.evaluate(() =>
      document.activeElement.value?.slice(
        document.activeElement.selectionStart,
        document.activeElement.selectionEnd,
      ),
    );
  await app.open('throw?n=7');
  await app.button('Copy program').click();
  await expect.poll(selected).toContain('from collections import deque');
  await app.button('Share').click();
  await expect.poll(selected).toMatch(/^http.*#\/throw\?n=7$/);
});

test('the embed code works in a host page at 480×360, and never touches storage', async ({
  page,
  app,
}) => {
  await page.goto(`${host.appUrl}#/count?name=%22%3E%3Cb%3E&name=Bo&name=Cy`);
  await app.button('Share').click();
  const snippet = (await app.field('Embed code').inputValue()).replace(
    'width="720" height="480"',
    'width="480" height="360"',
  );
  host.extra.set(
    '/index.html',
    `<!doctype html><title>Course</title>${snippet}${snippet.replace(/#[^"]*/, '#/search?n=15&mode=embed')}`,
  );

  await page.addInitScript(() => {
    for (const [owner, name] of [
      [window, 'localStorage'],
      [window, 'sessionStorage'],
      [window, 'indexedDB'],
      [window, 'caches'],
      [navigator, 'serviceWorker'],
    ]) {
      Object.defineProperty(owner, name, { get: () => void (top.touched = name) });
    }
  });
  await page.goto(host.origin);
  const [puzzle, search] = [0, 1].map((index) => appOn(page.frameLocator('iframe').nth(index)));
  await puzzle.button('Next step').click();
  await expect(puzzle.narration).toContainText('"><b> says 1');
  await expect(puzzle.button('Share')).toHaveCount(0);
  expect(await page.frames()[1].evaluate(() => document.querySelector('main').scrollHeight)).toBe(
    360,
  );

  await expect(search.records.filter({ hasNotText: 'found earlier' })).toHaveCount(14);
  await search.button('Start').click();
  await expect(search.records.nth(14)).toContainText('beyond');
  expect(await page.evaluate(() => window.touched)).toBeUndefined();
});

test('a teacher’s own lesson plays in its embed code, Predict and all', async ({ page, app }) => {
  await page.goto(`${host.appUrl}#/lesson?say=A&show=throw&say=B&show=count%3Fpredict%3D1`);
  await app.button('Share').click();
  host.extra.set(
    '/index.html',
    `<!doctype html><title>Course</title>${await app.field('Embed code').inputValue()}`,
  );
  await page.goto(host.origin);
  const framed = appOn(page.frameLocator('iframe'));
  await framed.button('Next slide').click();
  await framed.field('Who says 100?').fill('1');
  await framed.button('Guess').click();
  await expect(framed.field('Who says 1?')).toBeEditable();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test.describe('offline', () => {
  async function visit(page) {
    await page.goto(`${host.appUrl}#/throw?step=3`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  }

  test('after one visit, the app and its search work offline under a sub-path', async ({
    page,
    app,
    context,
  }) => {
    await visit(page);
    host.stop();
    await context.setOffline(true);
    await page.reload();
    await expect(app.slider).toHaveValue('3');
    await app.link('Record decks').click();
    await expect(app.records).toHaveCount(22);
  });

  test('a teacher’s own lesson, its editor and a clip all work offline', async ({
    page,
    app,
    context,
  }) => {
    await visit(page);
    host.stop();
    await context.setOffline(true);
    await page.goto(`${host.appUrl}#/lesson?edit=1&say=Hi&show=throw%3Fn%3D2`);
    await page.reload();
    await app.button('Play the lesson').click();
    await expect(app.cards()).toHaveCount(2);
    await page.goto(`${host.appUrl}#/throw?n=2`);
    await app.button('Share').click();
    expect((await download(page, app.button('Save clip'))).text).toMatch(/^GIF89a/);
  });

  test('a new version is offered, but not in a lesson, and reloads only the tab that asks', async ({
    page,
    app,
    context,
  }) => {
    await visit(page);
    const lesson = await context.newPage();
    await lesson.goto(`${host.appUrl}#/lesson?id=throw`);
    await appOn(lesson).button('Next step').click();

    host.extra.set('/class/7b/sw.js', `${await readFile('dist/app/sw.js', 'utf8')}// next version`);
    await page.reload();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await Promise.all([page.waitForEvent('load'), app.button('Update now').click()]);
    await expect(app.slider).toHaveValue('3');
    await expect(app.button('Update now')).toHaveCount(0);

    await expect(appOn(lesson).slider).toHaveValue('1');
    await expect(appOn(lesson).button('Update now')).toHaveCount(0);
  });
});
