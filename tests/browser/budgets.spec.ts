import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from '../support/page';

const PUZZLES = ['throw', 'count', 'colors'];

for (const link of PUZZLES.flatMap((id) => [id, `${id}?hide=1`])) {
  test(`${link} loads at most 135 kB of script for its first step`, async ({ page, app }) => {
    const scripts = [];
    const names = [];
    page.on('request', (request) => names.push(request.url()));
    page.on('response', (file) => file.url().endsWith('.js') && scripts.push(file.body()));
    await app.open(link);
    await app.button('Next step').click();
    await expect(app.slider).toHaveValue('1');
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    expect(names.filter((name) => /CodePage|traceStage|\/Editor-|pyodide/.test(name))).toEqual([]);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(135_000);
  });
}

/** The names of the controls that show, without the cards on the stage. */
const controlsIn = (scope) =>
  scope
    .locator('a, button, input, select, summary, textarea, [role=button]:not([data-stage] *)')
    .filter({ visible: true })
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? (one.labels?.[0] ?? one).textContent));

function expectAtMost(most, controls) {
  expect(controls.length).toBeGreaterThan(3);
  expect(controls.length, controls.join(' | ')).toBeLessThanOrEqual(most);
}

for (const id of PUZZLES) {
  test(`${id} has at most 38 controls in Watch, 10 in Share and 28 in Guess`, async ({
    page,
    app,
  }) => {
    await app.open(`${id}?step=2`);
    expectAtMost(38, await controlsIn(page));
    await app.share();
    expectAtMost(10, await controlsIn(page.getByRole('dialog')));
    await app.button('Close').click();
    await app.link('Guess').click();
    await app.checkbox('Ask me every move').waitFor();
    expectAtMost(28, await controlsIn(page));
    await app.checkbox('Ask me every move').check();
    await app.status('Feedback').waitFor();
    expectAtMost(28, await controlsIn(page));
  });
}

test('beside a class list and a rhyme, the program keeps six lines', async ({ page, app }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const pupils = Array.from({ length: 30 }, (_, seat) => `card=Pupil+${seat}`).join('&');
  await app.open(`throw?${pupils}&rhyme=eeny+meeny+miny+moe&circle=1`);
  const lines = await page.getByRole('region', { name: 'Program' }).evaluate((program) => {
    const { lineHeight } = getComputedStyle(program.querySelector('pre'));
    return program.clientHeight / parseFloat(lineHeight);
  });
  expect(lines).toBeGreaterThanOrEqual(6);
});
