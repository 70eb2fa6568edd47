import { expect } from '@playwright/test';
import { embedSnippet } from '../../src/classroom/share/embedSnippet';
import { appOn, test } from '../support/page';
import { programLink } from '../support/probes';
import { RUNAWAYS } from '../support/runaways';

test.use({ reuseContext: false });

async function run(page, app, program) {
  await app.field('Your program').press('ControlOrMeta+a');
  await page.keyboard.insertText(program);
  await app.button('Run').click();
}

const SETUP = { n: 7, problem: 2164 };

test('a runaway JavaScript list is stopped for its memory, and the next program runs', async ({
  page,
  app,
}) => {
  await app.open(programLink('.js', RUNAWAYS.javascript[1], SETUP));
  await app.button('Run').click();
  await expect(app.cards('Checks').first()).toContainText('too much memory');
  await run(page, app, 'process.stdin.on("data", (text) => text.trim());');
  await expect(page.getByText(/text.trim is not a function/).first()).toBeVisible();
});

test('JavaScript keeps its worker, unless a program changes what the next would find', async ({
  page,
  app,
}) => {
  let workers = 0;
  page.on('worker', (worker) => (workers += worker.url().startsWith('blob:null')));
  const solution = (start) => `${start}
n = Number(prompt());
console.log(2 * n - 2 ** Math.ceil(Math.log2(n)));`;
  await app.open(programLink('.js', solution('if (typeof n !== "undefined") throw 1;'), SETUP));
  await app.button('Run').click();
  await expect(app.status('Verdict')).toContainText(/^Correct/);
  await expect(app.status('Verdict')).not.toContainText('Trying');
  expect(workers).toBe(1);

  await run(page, app, 'Array.prototype.left = require("events").left = 1;');
  await expect.poll(() => workers).toBeGreaterThan(1);
  await run(page, app, 'throw new Error(`Found ${[].left} and ${require("events").left}`);');
  await expect(page.getByText(/Found undefined and undefined/).first()).toBeVisible();
});

test('in an embed, Python stores nothing, outlasts an import, and runs again after a runaway', async ({
  page,
  host,
}) => {
  let workers = 0;
  page.on('worker', (worker) => (workers += worker.url().startsWith('blob:null')));
  const program =
    'import json, decimal\nn = int(input())\nprint(2 * n - 2 ** (n - 1).bit_length())';
  const link = programLink('.py', program, { ...SETUP, mode: 'embed' });
  host.extra.set('/course.html', embedSnippet(`${host.appUrl}#/${link}`, 'Deckstep'));
  await page.goto(`${host.origin}/course.html`);
  const app = appOn(page.frameLocator('iframe'));
  await app.button('Run').click();
  await expect(app.status('Verdict')).toContainText(/^Correct/, { timeout: 90_000 });
  await expect(app.status('Verdict')).not.toContainText('Trying');
  expect(workers).toBe(1);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);

  // The runaway costs a new worker, which needs no network.
  host.stop();
  await run(page, app, RUNAWAYS.python[0]);
  await expect(app.cards('Checks').first()).toContainText('too much memory');
  await run(page, app, '1 / 0');
  await expect(app.cards('Checks').first()).toContainText('divided by zero', { timeout: 90_000 });
});
