import { expect } from '@playwright/test';
import { test } from '../support/page';

const PUZZLES = ['throw', 'count', 'colors'];

test('the editor and Python load only when they are needed', async ({ page, app }) => {
  const bodies = [];
  page.on('response', (file) => file.url().endsWith('.js') && bodies.push(file.text()));
  const python = [];
  page.on('request', (file) => file.url().includes('pyodide') && python.push(file.url()));
  const hasEditor = async () =>
    (await Promise.all(bodies)).some((script) => script.includes('cm-scroller'));

  for (const id of PUZZLES) {
    await app.open(id);
    await app.press('ArrowRight');
    await expect(app.slider).toHaveValue('1');
    await app.open(`${id}?hide=1&step=1`);
    await app.press('ArrowRight');
    await app.dealtTo(2);
  }
  expect(await hasEditor()).toBe(false);

  await app.open('throw?lang=javascript&program=console.log(4)');
  await app.button('Run').click();
  await expect(app.status('Verdict')).toContainText('Correct');
  expect(await hasEditor()).toBe(true);
  expect(python).toEqual([]);
});

/** The names of the controls that show, without the cards on the stage and in the findings. */
const controlsIn = (scope) =>
  scope
    .locator(
      'a, button:not([aria-label=Findings] *), input, select, summary, textarea, [role=button]:not([data-stage] *)',
    )
    .filter({ visible: true })
    .evaluateAll((all) => all.map((one) => one.ariaLabel ?? (one.labels?.[0] ?? one).textContent));

function expectAtMost(most, controls) {
  expect(controls.length).toBeGreaterThan(3);
  expect.soft(controls.length, controls.join(' | ')).toBeLessThanOrEqual(most);
}

for (const id of PUZZLES) {
  test(`${id} has at most 38 controls in Watch, 11 in Share and 28 in Guess`, async ({
    page,
    app,
  }) => {
    await app.open(`${id}?step=2`);
    expectAtMost(38, await controlsIn(page));
    await app.share();
    expectAtMost(11, await controlsIn(page.getByRole('dialog')));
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

test('a step leaves no objects behind in memory', async ({ page, app }) => {
  await app.open('throw?n=1000');
  const devtools = await page.context().newCDPSession(page);
  const { result } = await devtools.send('Runtime.evaluate', { expression: 'Object.prototype' });
  /** How many objects outlive a garbage collection, 40 steps on. */
  async function objectsAt(step) {
    for (let press = 0; press < 40; press++) await page.keyboard.press('ArrowRight');
    await expect(app.slider).toHaveValue(step);
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
    });
    await devtools.send('Runtime.releaseObject', { objectId: objects.objectId });
    return Number(/\d+/.exec(objects.description));
  }
  const before = await objectsAt('40');
  expect((await objectsAt('80')) - before).toBeLessThan(200);
});
