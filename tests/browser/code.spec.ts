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

test('a wrong program opens at its faulty line, shrinks, and is shared as it shows', async ({
  page,
  app,
}) => {
  await app.open('throw?n=7&code=1&lang=javascript');
  await write(page, app, FAULTY);
  await app.press('Control+Enter');
  await expect(app.narration).toHaveText(
    'Line 5 put card 2 in place 5. The rule puts card 2 at the bottom.',
  );
  await expect(litLine(page)).toContainText('splice');
  await expect(app.cards('Your deck')).toHaveText(Array.from('345627'));
  await expect(app.cards()).toHaveText(Array.from('345672'));
  await expect(printed(page)).toHaveText('1');

  // The editor keeps its keys, but lets Tab out.
  const step = await app.slider.inputValue();
  await app.press('Home');
  await app.press('PageDown');
  await app.press('Tab');
  await expect(app.button('Run')).toBeFocused();
  await expect(app.slider).toHaveValue(step);

  await app.button('Show 3 cards').click();
  await expect(app.cards()).toHaveText(['3', '2']);
  await app.button('Previous change').click();
  await expect(app.narration).toHaveText('Line 4 took card 1 out of the deck.');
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
  await expect(app.narration).toHaveText('Line 4 took card 1 out of the deck.');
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
  await expect(app.status('Verdict')).toContainText('This quotation mark is curly');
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
  await app.button('Next change').waitFor();
  await app.press('.');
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
  await expect(app.status('Verdict')).toContainText(/^Correct.*1 to 50 players/);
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
      await app.button('Last step').click();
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
