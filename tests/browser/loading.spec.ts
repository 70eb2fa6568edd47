import { expect } from '@playwright/test';
import { appOn, test } from '../support/page';

// These tests stop the clock.
test.use({ reuseContext: false });

const SCRIPT = '**/assets/index-*.js';
const CATALOG = '**/messages/*';

/** Holds back every request for some files. The function that it returns lets them through. */
async function stall(page, files) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
}

const start = (page, link) => page.goto(`#/${link}`, { waitUntil: 'commit' });

for (const [name, files] of [
  ['script', SCRIPT],
  ['style sheet', '**/*.css'],
]) {
  test(`while the ${name} stalls, the page says so, and it starts when the file comes`, async ({
    page,
    app,
  }) => {
    await stopClock(page);
    const release = await stall(page, files);
    await start(page, 'throw?step=2');
    await expect(page.getByText('Loading…', { exact: true })).toBeVisible();
    // An element has a box even while a style sheet keeps the browser from painting it.
    await expect(page.locator('head link[rel=stylesheet]')).toHaveCount(0);
    await expect(app.button('Try again')).toHaveCount(0);
    await page.clock.runFor(10_000);
    await expect(page.getByText('Still loading')).toBeVisible();
    await expect(app.button('Try again')).toBeVisible();
    await page.clock.resume();
    release();
    await expect(app.slider).toHaveValue('2');
    await expect(page.getByText('Still loading')).toHaveCount(0);
  });
}

for (const [fault, answer] of [
  ['does not arrive', (route) => route.abort()],
  ['is cut short', (route) => route.fulfill({ contentType: 'text/javascript', body: 'let a = (' })],
]) {
  test(`when the script ${String(fault)}, Try again opens the same link`, async ({ page }) => {
    const app = appOn(page);
    await page.route(SCRIPT, answer, { times: 1 });
    await start(page, 'throw?step=2');
    await expect(page.getByText('The page could not start. Check')).toBeVisible();
    await app.button('Try again').click();
    await expect(app.slider).toHaveValue('2');
  });
}

test('while a language stalls, the page shows in English, and changes when it comes', async ({
  page,
  app,
}) => {
  await stopClock(page);
  const release = await stall(page, CATALOG);
  await page.goto('#/throw?step=2&locale=es', { waitUntil: 'domcontentloaded' });
  await expect(page.getByText('Loading…', { exact: true })).toBeVisible();
  await page.clock.runFor(2000);
  await page.clock.resume();
  await app.button('Next step').click();
  release();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await expect(app.button('Compartir')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveValue('3');
});

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  for (const [source, link, saved, locale] of [
    ['the browser', 'throw', undefined, 'pt'],
    ['the viewer’s choice', 'throw', 'ko', 'ko'],
    ['the link', 'lesson?id=throw&locale=ar', 'ko', 'ar'],
  ]) {
    test(`the language of ${source} is fetched once, beside the script`, async ({ page, app }) => {
      if (saved) {
        await app.open('throw');
        await page.locator('header select').selectOption(saved);
        await expect(page.locator('html')).toHaveAttribute('lang', saved);
        await page.goto('about:blank');
      }
      const fetched = [];
      page.on('request', (file) => fetched.push(...(file.url().match(/(?<=messages\/)\w+/) ?? [])));
      const release = await stall(page, SCRIPT);
      await start(page, link);
      await expect.poll(() => fetched).toEqual([locale]);
      release();
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      expect(fetched).toEqual([locale]);
    });
  }
});

test.describe('in a frame with sandbox="allow-scripts" alone', () => {
  async function frame(page, host, link) {
    const iframe = `<iframe sandbox="allow-scripts" width="1200" height="700" src="${host.appUrl}#/${link}"></iframe>`;
    host.extra.set('/course.html', iframe);
    await page.goto(`${host.origin}/course.html`);
    return page.frameLocator('iframe');
  }

  test('the page says what the frame lacks', async ({ page, host }) => {
    const framed = await frame(page, host, 'throw?mode=embed');
    await expect(framed.getByText('allow-same-origin')).toBeVisible();
  });

  for (const link of ['throw?locale=es&mode=embed', 'throw?locale=es']) {
    test(`${link} works if the host allows CORS, as GitHub Pages does`, async ({ page, host }) => {
      host.headers['Access-Control-Allow-Origin'] = '*';
      const framed = await frame(page, host, link);
      await framed.getByRole('button', { name: 'Paso siguiente' }).click();
      await expect(framed.getByRole('slider')).toHaveValue('1');
    });
  }

  test('even with CORS the search can start no worker, and says what the frame lacks', async ({
    page,
    host,
  }) => {
    host.headers['Access-Control-Allow-Origin'] = '*';
    const framed = await frame(page, host, 'search');
    await expect(framed.getByRole('alert')).toContainText('allow-same-origin');
  });
});
