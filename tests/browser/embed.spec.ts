import { expect } from '@playwright/test';
import { appOn, test } from '../support/page';

test.use({ serviceWorkers: 'allow' });

/** A course page with the embed code of the first release, which teachers have pasted. */
async function embed(page, host, link) {
  host.extra.set(
    '/index.html',
    `<!doctype html><title>Course</title><iframe src="${host.appUrl}#/${link}&mode=embed" title="Deckstep" width="720" height="480" style="max-width: 100%; border: 0" sandbox="allow-scripts allow-same-origin" allow="clipboard-write"></iframe>`,
  );
  await page.goto(host.origin);
  return page.frameLocator('iframe');
}

test('the embed code works in a host page at 480×360, and never touches storage', async ({
  page,
  app,
  host,
}) => {
  await page.goto(`${host.appUrl}#/count?name=%22%3E%3Cb%3E&name=Bo&name=Cy`);
  await app.button('Share').click();
  await app.tab('Embed').click();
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
  await expect(search.records.nth(14)).toContainText('here');
  expect(await page.evaluate(() => window.touched)).toBeUndefined();
});

test('a teacher’s own lesson plays in its embed code, Predict and all', async ({
  page,
  app,
  host,
}) => {
  await page.goto(`${host.appUrl}#/lesson?say=A&show=throw&say=B&show=count%3Fpredict%3D1`);
  await app.button('Share').click();
  await app.tab('Embed').click();
  host.extra.set(
    '/index.html',
    `<!doctype html><title>Course</title>${await app.field('Embed code').inputValue()}`,
  );
  await page.goto(host.origin);
  await page.evaluate(() => sessionStorage.clear());
  const framed = appOn(page.frameLocator('iframe'));
  await framed.button('Next slide').click();
  const question = framed.status('Feedback').locator('..');
  await expect(question).toContainText('Who says 100?');
  await framed.button('1').click();
  await expect(question).toContainText('Who says 1?');
  await expect(framed.button('Finish')).toBeEnabled();
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
});

test('Predict is played to its score in a pasted frame', async ({ page, app, host }) => {
  const framed = appOn(await embed(page, host, 'count?to=2&predict=1'));
  await framed.button('1').press('2');
  await framed.button('Guess').click();
  await framed.field('Who says 1?').fill('3');
  await framed.button('Check').click();
  await framed.button('Continue').click();
  await framed.field('Who says 2?').fill('2');
  await app.press('Enter');
  await framed.button('Copy score').click();
  await expect.poll(app.clipboard).toContain('1 of 2 moves right');
});

test('a frame offers nothing that its sandbox refuses', async ({ page, app, host }) => {
  const refusals = [];
  page.on(
    'console',
    (message) =>
      /is sandboxed|permissions policy/i.test(message.text()) && refusals.push(message.text()),
  );
  for (const [link, copy, copied] of [
    ['throw?beside=picture&view=list', 'Copy list', /^Step,/],
    ['throw?beside=picture&view=judge&problem=10935', 'Copy output', /^Discarded cards/],
    ['lesson?show=count%3Fbeside%3Dpicture%26view%3Dlist', 'Copy list', /^Step,Speaker/],
    ['colors?beside=code', 'Copy program', /while tuple\(deck\)/],
  ]) {
    const frame = await embed(page, host, link);
    if (link.includes('judge')) await appOn(frame).unfold('The right output');
    await appOn(frame).button(copy).click();
    await expect.poll(app.clipboard).toMatch(copied);
    await frame
      .getByRole('button')
      .evaluateAll((buttons) =>
        buttons.forEach((button) => button.textContent.startsWith('Open') || button.click()),
      );
    await expect(
      frame.getByRole('button', { name: /^(Save|Print|Export)/ }).or(frame.locator('a[target]')),
    ).toHaveCount(0);
  }
  expect(refusals).toEqual([]);
});
