import { expect } from '@playwright/test';
import { build } from 'vite';
import { appOn, download, test } from '../support/page';

test.use({ serviceWorkers: 'allow', reuseContext: false });

/** The languages that have files in any cache, once for each cache. */
const storedLanguages = (page) =>
  page.evaluate(async () => {
    const locales = [];
    for (const name of await caches.keys()) {
      const urls = (await (await caches.open(name)).keys()).map(({ url }) => url).join();
      locales.push(...new Set(urls.match(/(?<=messages\/)\w+/g)));
    }
    return locales;
  });

test.beforeEach(async ({ page, host }) => {
  await page.goto(`${host.appUrl}#/throw?step=3`);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
});

test('after one visit, the search, a lesson and a clip work offline under a sub-path', async ({
  page,
  app,
  context,
  host,
}) => {
  host.stop();
  await context.setOffline(true);
  await page.reload();
  await expect(app.slider).toHaveValue('3');
  await app.link('Record decks').click();
  await expect(app.records).toHaveCount(22);
  await page.goto(`${host.appUrl}#/lesson?id=cycles`);
  await app.link('Read the whole proof').click();
  await expect(page.getByText('Peel again and again')).toBeVisible();

  await page.goto(`${host.appUrl}?from=mail#/lesson?edit=1&say=Hi&show=throw%3Fn%3D2`);
  await app.button('Play the lesson').click();
  await expect(app.cards()).toHaveCount(2);
  await page.goto(`${host.appUrl}%23/throw?n=2`);
  await app.teach('Save clip');
  expect((await download(page, app.button('Save'))).text).toMatch(/^GIF89a/);
});

test('the chosen language works offline, on pages that were never opened', async ({
  page,
  context,
  host,
}) => {
  await page.locator('header select').selectOption('uk');
  await expect.poll(() => storedLanguages(page)).toEqual(['uk']);
  host.stop();
  await context.setOffline(true);
  await page.goto(`${host.appUrl}?again#/proof`);
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText(/^\P{sc=Latin}+$/u);
});

test('a teacher’s files beside the app stay theirs', async ({ page, host }) => {
  for (const path of ['notes.html', 'handout.txt', 'week2/index.html', 'assets/mine.html']) {
    host.extra.set(`/class/7b/${path}`, `This is ${path}`);
    await page.goto(host.appUrl + path.replace('index.html', ''));
    await expect(page.locator('body')).toHaveText(`This is ${path}`);
  }
  expect((await page.goto(`${host.appUrl}missing`)).status()).toBe(404);
});

test('an update reloads only the tab that asks, and the others keep their files, as Python does', async ({
  page,
  app,
  context,
  host,
}, { outputDir }) => {
  const tabs = [await context.newPage(), await context.newPage()];
  const [lesson, predict] = tabs.map((tab) => appOn(tab));
  await tabs[0].goto(`${host.appUrl}#/lesson?say=A&show=throw&say=B&show=colors&say=C&show=search`);
  await lesson.button('Next step').click();
  await tabs[1].goto(`${host.appUrl}#/count?predict=1`);
  await predict.status('Feedback').waitFor();

  const script = () => page.locator('script[type=module]').getAttribute('src');
  async function update(name) {
    // A banner in every file gives each another name, as a real release may.
    const output = { banner: `/*! ${name} */` };
    host.folder = `${outputDir}/${name}`;
    await build({
      logLevel: 'silent',
      build: { outDir: host.folder, rolldownOptions: { output } },
      worker: { rolldownOptions: { output } },
    });
    const before = await script();
    await page.reload();
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await Promise.all([page.waitForEvent('load'), app.button('Update now').click()]);
    await expect(app.slider).toHaveValue('3');
    await expect(app.button('Update now')).toHaveCount(0);
    expect(await script()).not.toBe(before);
  }

  async function runPython() {
    await page.goto(`${host.appUrl}#/throw?program=print%284%29`);
    await app.button('Run').click();
    await expect(app.status('Verdict')).toContainText('Correct');
    await page.goto(`${host.appUrl}#/throw?step=3`);
    await expect(app.slider).toHaveValue('3');
  }

  await runPython();
  await page.locator('header select').selectOption('ko');
  await expect.poll(() => storedLanguages(page)).toEqual(['ko']);
  await page.locator('header select').selectOption('en');
  await update('second');
  await expect(lesson.slider).toHaveValue('1');
  for (const busy of [lesson, predict]) await expect(busy.button('Update now')).toHaveCount(0);
  await lesson.button('Next slide').click();
  await expect(lesson.cards()).toHaveText(Array.from('01102'));
  await lesson.button('Next slide').click();
  await expect(lesson.records).toHaveCount(14);
  await predict.teach('Save picture');
  expect((await download(tabs[1], predict.button('Save'))).text).toContain('PNG');

  for (const tab of tabs) await tab.close();
  await update('third');
  // This version's, its Korean, and Python's, which has outlasted both updates.
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(3);
  expect(await storedLanguages(page)).toEqual(['ko']);
  host.stop();
  await context.setOffline(true);
  await runPython();
});
