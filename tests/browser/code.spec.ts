import { expect } from '@playwright/test';
import { embedSnippet } from '../../src/classroom/share/embedSnippet';
import { appOn, download, lessonOf, test } from '../support/page';
import { ALL_BLOCKED, probe, programLink, startWatcher } from '../support/probes';

const FAULTY = `const n = Number(require("fs").readFileSync(0, "utf8"));
const deck = Array.from({ length: n }, (_, i) => i + 1);
while (deck.length > 1) {
  process.stdout.write(deck.shift() + " ");
  deck.splice(-1, 0, deck.shift());
}
console.log(deck[0]);
`;

const faulty = (more) => programLink('.js', FAULTY, { n: 7, ...more });
const printed = (page) => page.getByRole('region', { name: 'Printed' });
const litLine = (page) => page.locator('[data-editor] .lit');

async function write(page, app, program) {
  await app.field('Your program').press('ControlOrMeta+a');
  await page.keyboard.insertText(program);
}

test('a wrong program opens where the decks part, shrinks, and is shared as it shows', async ({
  page,
  app,
}) => {
  await app.open('throw?n=7&code=1&lang=javascript');
  await write(page, app, FAULTY);
  await app.press('Control+Enter');
  await expect(app.narration).toHaveText(
    'Your deck threw 2 where the rule throws 7. Lines 3 to 5 ran since your program last agreed with the rule.',
  );
  await expect(litLine(page)).toContainText(['while', 'write', 'splice']);
  await expect(app.status('Verdict')).toHaveText('Wrong for this game');
  await expect(app.cards('Checks').last()).toBeInViewport({ ratio: 1 });
  await expect(app.cards('Your deck')).toHaveText(Array.from('467'));
  await expect(app.cards()).toHaveText(Array.from('246'));
  await expect(printed(page)).toHaveText('1 3 5 2');

  // The editor keeps its keys and Tab too, until Esc.
  const step = await app.slider.inputValue();
  await app.press('Home');
  await app.press('PageDown');
  await expect(app.slider).toHaveValue(step);
  await app.press('Tab');
  await expect(app.status('Verdict')).toContainText('has changed');
  await app.press('Shift+Tab');
  await app.press('Escape');
  await app.press('Tab');
  await expect(app.button('Run')).toBeFocused();

  await app.button('Show 3 cards').click();
  await expect(app.narration).toContainText('Your deck threw 2 where the rule throws 3.');
  await app.button('Previous change').click();
  await expect(app.narration).toHaveText(/^Line \d/);
  const sentence = await app.narration.textContent();
  await app.teach('Save picture');
  expect((await download(page, app.button('Save'))).text).toContain('PNG');
  await app.button('Close').click();

  await app.button('Share').click();
  const shared = await app.field('Link').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(shared);
  await expect(app.narration).toContainText('Press Run');
  await expect(app.field('Program input')).toHaveValue(/^3/);
  await app.button('Run').dblclick();
  await expect(app.narration).toHaveText(sentence);
});

test('a link replaces a draft with an undo, and an error is marked at its place', async ({
  page,
  app,
}) => {
  await app.open('throw?code=1&hide=1&lang=javascript');
  await app.button('Start from').click();
  await expect(page.locator(':popover-open button')).toHaveText(['An empty program']);
  await app.press('Escape');
  await write(page, app, 'let mine = “1”;');
  await app.open(faulty());
  await expect(app.field('Your program')).toContainText('splice');
  await app.link('Watch').click();
  await expect(page).not.toHaveURL(/program/);
  await page.reload();
  await app.link('Code').click();
  await app.button('Undo').click();
  await app.button('Run').click();
  await expect(app.cards('Checks').first()).toContainText('This quotation mark is curly');
  await expect(litLine(page).locator('.place')).toHaveText('“');
});

test('a clicker runs and plays a slide’s program, which stays out of the drafts', async ({
  page,
  app,
}) => {
  await app.open(lessonOf(['Hunt', faulty({ step: 2, until: 3 })], ['End', 'throw?n=2']));
  await app.field('Your program').waitFor();
  await app.press('PageDown');
  await expect(app.slider).toHaveValue('2');
  await app.press('PageDown');
  await expect(app.slider).toHaveValue('3');
  await app.press('PageDown');
  await expect(app.status('Caption')).toHaveText('End');
  expect(await page.evaluate(() => localStorage.getItem('deckstep.programs'))).toBeNull();
});

test('a presenter changes the rule live, and the stage plays the other game', async ({
  page,
  app,
}) => {
  await app.open('colors?deck=01234&code=1&lang=javascript&mode=present');
  await app.button('Start from').click();
  await app.button('The solution').click();
  const editor = app.field('Your program');
  await expect(editor).toContainText('+ 2');
  await write(page, app, (await editor.innerText()).replace('+ 2', '+ 3'));
  await app.button('Run').click();
  await expect(app.narration).toContainText('differs from the rule’s at move 1');
  await expect(app.cards('Your deck')).toHaveText(Array.from('12034'));
  await expect(app.cards()).toHaveText(Array.from('10234'));
});

test('Python is fetched only by Run, and without it JavaScript still runs', async ({
  page,
  app,
}) => {
  let requests = 0;
  await page.route(/pyodide/, (route) => {
    requests++;
    return route.fulfill({ body: 'Blocked by the school' });
  });
  await app.open('count?code=1&to=12');
  await app.field('Your program').waitFor();
  // Tests share a browser context, so an earlier one may have left Python in its cache.
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  expect(requests).toBe(0);
  await app.button('Run').click();
  await expect(app.status('Verdict')).toContainText('Python could not be loaded');
  await app.tab('JavaScript').click();
  await app.button('Start from').click();
  await app.button('The solution').click();
  await app.button('Run').click();
  await expect(app.status('Verdict')).toHaveText('Correct');
});

const SLOW_FROM_3 = `const n = Number(prompt());
if (n === 3) for (;;) Array(1e5).fill(0).join();
let [last, size] = [1, 1];
while (++size <= n) last = last === size - 1 ? 2 : last + 2;
console.log(last);
`;

test('a change of language leaves a program running, and Stop works among the other games', async ({
  page,
  app,
}) => {
  await app.open(programLink('.js', SLOW_FROM_3, { n: 7 }));
  await app.button('Run').click();
  await expect(app.status('Verdict')).toHaveText('Trying other games…');
  await app.select('Language of the page').selectOption('es');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.locator('header select').selectOption('en');
  await app.button('Stop').click();
  await expect(app.status('Verdict')).toHaveText(
    'Right for this game, and not all others are checked',
  );
  await expect(app.cards('Checks').last()).toContainText('The rest were not tried.');
});

test('on a phone, Run shows the verdict of a syntax error, and leads another language to its tab', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open(programLink('.js', '#include <queue>\nint main() {}', { n: 7 }));
  await app.button('Run').click();
  await expect(app.cards('Checks').first()).toBeInViewport({ ratio: 1 });
  await app.button('See how to test C++').click();
  await expect(page.getByRole('region', { name: 'Command' })).toContainText('g++');

  await app.tab('JavaScript').click();
  await write(page, app, 'n = int(input())\nwhile n > 1:\n  n -= 1');
  await app.button('Run').click();
  await app.button('Move it to the Python tab').click();
  await expect(app.tab('Python')).toHaveAttribute('aria-selected', 'true');
  await expect(app.field('Your program')).toContainText('while n > 1:');
});

test('the bug lesson fetches Python as it opens', async ({ page, app }) => {
  await app.open('');
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await Promise.all([page.waitForRequest(/pyodide.*wasm/), app.open('lesson?id=bug')]);
});

// These go without the `app` fixture, since their programs are meant to run into the page's policy.
for (const ending of ['js', 'py']) {
  test(`in an embed, reach.${ending} finds no way out, and Stop ends stuck.${ending}`, async ({
    page,
    host,
  }) => {
    const watcher = await startWatcher();
    try {
      const link = programLink(`.${ending}`, probe(`reach.${ending}`), {
        input: watcher.address,
        mode: 'embed',
      });
      host.extra.set('/course.html', embedSnippet(`${host.appUrl}#/${link}`, 'Deckstep'));
      await page.goto(`${host.origin}/course.html`);
      const frame = page.frameLocator('iframe');
      const app = appOn(frame);
      await app.button('Run').click();
      await expect(printed(frame)).toHaveText(ALL_BLOCKED);
      expect(watcher.connections).toBe(0);

      await write(page, app, probe(`stuck.${ending}`));
      await app.button('Run').click();
      await expect(app.status('Verdict')).toHaveText('Running…');
      await expect.poll(() => page.workers().length).toBe(1);
      const [stuck] = page.workers();
      await app.button('Stop').click();
      await expect(app.status('Verdict')).toHaveText('The program was stopped.');
      await expect.poll(() => page.workers().includes(stuck)).toBe(false);
      expect(await page.evaluate(() => localStorage.length)).toBe(0);
    } finally {
      watcher.stop();
    }
  });
}
