import { expect } from '@playwright/test';
import { lessons } from '../../src/classroom/lessons/catalog';
import { readLink } from '../../src/core/links/readLink';
import { lessonOf, test } from '../support/page';

test('presenting hides the result until the end, and calls up the set-up in place', async ({
  page,
  app,
}) => {
  await app.open('throw');
  await app.teach('Present');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  await expect(app.field('Cards')).toHaveCount(0);
  await app.press('PageDown', 16);
  await expect(app.result).toHaveCount(0);
  await app.press('PageDown');
  await expect(app.result).toContainText('Card 4 remains');

  await app.button('Set-up').click();
  await app.field('Cards').fill('16');
  await expect(app.result).toHaveCount(0);
  await app.press('PageDown');
  await expect(app.slider).toHaveValue('1');
  await app.button('Reveal the result').click();
  await expect(app.result).toContainText('Card 16 remains');
  await app.button('Code').click();
  await expect(app.select('Language')).toBeVisible();
  await app.button('Picture').click();
  await expect(app.tab('Why it works')).toBeVisible();

  await app.press('Escape');
  await expect(app.tab('Why it works')).toHaveCount(0);
  await app.press('Escape');
  await expect(app.button('Full screen')).toBeVisible();
  await app.press('Escape');
  await expect(page.getByRole('main')).toBeFocused();
  await expect(app.button('Teach')).toBeVisible();
});

test('the browser’s own Esc, even held, only leaves full screen', async ({ page, app }) => {
  await app.open('throw');
  await app.teach('Present');
  await app.button('Code').click();
  await page.evaluate(async () => {
    await document.exitFullscreen();
    for (const repeat of [true, true])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', repeat }));
  });
  await app.button('Full screen').click();
  await expect(app.select('Language')).toBeVisible();
  await expect(app.result).toHaveCount(0);
  await app.button('Stop presenting').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement)).toBe(null);
});

test('a guess typed straight after a click on Ask me every move is taken', async ({
  page,
  app,
}) => {
  await app.open('throw?hide=1');
  await app.checkbox('Ask me every move').click();
  await app.status('Feedback').waitFor();
  await app.press('Enter');
  await page.keyboard.type('10\n');
  await app.button('Finish').click();
  await expect(app.status('Score')).toContainText('The guess (card 10) was wrong.');
});

test('a double click does not reach the button that takes the first one’s place', async ({
  page,
  app,
}) => {
  await app.open('throw');
  await app.teach('Present', { clickCount: 2 });
  await expect(app.button('Stop presenting')).toBeVisible();
  await expect(app.result).toHaveCount(0);
  await expect(page).toHaveURL(/throw\?mode=present$/);
  await app.button('Stop presenting').dblclick();
  await app.button('Next step').dblclick();
  await expect(app.slider).toHaveValue('2');
});

test('a double click switches a mode once, and leaves a dialog open', async ({ page, app }) => {
  await app.open('throw?mode=present');
  await app.button('Ask me every move').dblclick();
  await expect(app.status('Feedback')).toBeVisible();
  await app.open('throw?hide=1');
  await app.checkbox('Ask me every move').dblclick();
  await expect(app.status('Feedback')).toBeVisible();
  await app.button('Share').click();
  await app.field('Link').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.button('Copy link').click();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('Esc belongs to an input method while it composes', async ({ page, app }) => {
  await app.open('throw?card=Ada&card=Bo&mode=present&beside=setup');
  await app.field('Cards').click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', {
    text: 'ㅎ',
    selectionStart: 1,
    selectionEnd: 1,
  });
  await app.press('Escape');
  await expect(app.field('Cards')).toBeFocused();
});

/** Presses the clicker up to the last step of a slide, and checks that it got there. */
async function clickThrough(app, link) {
  const { page, setup, display } = readLink(link).link;
  const run = page.solve(setup);
  const last = Math.min(run.lastStep, display.until);
  const isGuess = display.activity === 'guess';
  await expect(isGuess ? app.narration : app.button('Play')).toBeInViewport();
  await app.press('PageDown', last - display.step);
  if (isGuess) await expect(app.narration).toHaveText(page.levels.ending(run));
  else await expect(app.slider).toHaveValue(String(last));
}

const builtIn = Object.entries(lessons).map(([id, lesson]) => ({ id, ...lesson('python') }));
const isChart = (link) => /^#\/(throw|count).*beside=picture/.test(link);
const hasSteps = (link) => !link.includes('search') && !isChart(link);
const runsPrograms = ({ slides }) => slides.some(({ link }) => link.includes('program='));

for (const { id, slides } of builtIn.filter((one) => !runsPrograms(one))) {
  test(`the ${id} lesson plays by clicker keys alone`, async ({ page, app }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(`lesson?id=${id}&mode=present`);
    for (const { caption, link } of slides) {
      await expect(app.status('Caption')).toHaveText(caption);
      if (hasSteps(link)) {
        await clickThrough(app, link);
        await expect(app.status('Caption')).toHaveText(caption);
      }
      await app.press('PageDown');
    }
    await expect(page).toHaveURL(new RegExp(`slide=${slides.length}&.*mode=present`));
  });
}

test('the clicker runs each program of the bug lesson, and plays it', async ({ page, app }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await app.open('lesson?id=bug&mode=present');
  const { slides } = lessons.bug('python');
  for (const [index, { caption, link }] of slides.entries()) {
    await expect(app.status('Caption')).toHaveText(caption);
    if (link.includes('program=')) {
      await app.button('Run').waitFor();
      await app.press('PageDown');
      await expect(app.status('Verdict')).toContainText(/Wrong|Correct/);
    }
    await expect(app.button('Play')).toBeInViewport();
    if (index === slides.length - 1) break;
    while ((await app.status('Caption').textContent()) === caption) await app.press('PageDown');
  }
  await expect(app.status('Verdict')).toHaveText('Correct');
});

test('printing gives a worksheet with blanks, and its key on a second page', async ({
  page,
  app,
}) => {
  await app.open('count');
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  await app.teach('Print');
  await app.button('Print').click();
  await app.button('Close').click();
  await page.emulateMedia({ media: 'print' });
  const [sheet, key] = await page.getByRole('article').all();
  await expect(sheet.getByRole('row').nth(7).getByRole('cell')).toHaveText(['7', '', '', '']);
  await expect(key.getByRole('row').nth(7).getByRole('cell')).toHaveText([
    '7',
    '7',
    'reverse',
    'counterclockwise',
  ]);
  await expect(app.narration).toBeHidden();

  const countPages = async () =>
    (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
  expect(await countPages()).toBe(2);
  await page.emulateMedia({ media: null });
  await app.link('Guess').click();
  expect(await countPages()).toBe(1);
});

test('a class gets numbered sheets and one key, the same from its link and from Present', async ({
  page,
  app,
}) => {
  async function printed() {
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    const pages = await page.locator('article').allTextContents();
    const sheets = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g).length;
    expect(sheets).toBe(pages.length);
    return pages;
  }

  await app.open(
    `count?${Array.from({ length: 30 }, (_, seat) => `name=Pupil+${seat}`).join('&')}`,
  );
  await app.teach('Print');
  await app.field('Versions').fill('201');
  await expect(app.alert).toContainText('1 to 200');
  await app.field('Versions').fill('4');
  await app.button('Close').click();
  const pages = await printed();
  expect(pages.map((text) => /sheet \d|key to 4/.exec(text)[0])).toEqual([
    'sheet 1',
    'sheet 2',
    'sheet 3',
    'sheet 4',
    'key to 4',
  ]);

  await expect(page).toHaveURL(/versions=4$/);
  await page.reload();
  await app.teach('Present');
  await expect(async () => expect(await printed()).toEqual(pages)).toPass();
  await app.button('Stop presenting').click();
  await app.teach('Print');
  await page.getByRole('radio', { name: 'Key', exact: true }).check();
  expect(await printed()).toEqual(pages.slice(4));
});

test('a slide’s picture stands alone, and large', async ({ page, app }) => {
  await app.open(lessonOf(['In binary', 'throw?n=13&view=why&beside=picture']));
  await expect(page.getByRole('definition').first()).toContainText('1101');
  expect((await page.getByRole('definition').first().boundingBox()).height).toBeGreaterThan(60);
  await expect(page.getByRole('tab').or(app.field('Try any size')).or(app.cards())).toHaveCount(0);
});

test('an exercise outlasts a look elsewhere, and a second try says so', async ({ page, app }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open('count?name=Chloé&name=Bo+Diaz-Smith&name=Cy&predict=1');
  await app.button('Cy').click();
  await app.button('Cy').click();
  await expect(app.status('Feedback')).toBeInViewport({ ratio: 1 });
  await app.button('Continue').click();
  await app.button('Counting game').click();
  await app.link('Color deck').click();
  await page.getByRole('heading', { name: 'Color deck' }).waitFor();
  await page.goBack();
  await page.getByText('Who says 2?').last().waitFor();
  await page.keyboard.type('bo');
  await app.press('Enter');
  await expect(app.status('Feedback')).toContainText('1 of 2');

  await app.button('Finish').click();
  await expect(app.result).toHaveCount(0);
  await app.button('Try again').click();
  await page.getByText('Who says 100?').waitFor();
  await page.keyboard.type('chloe');
  await app.press('Enter');
  await app.button('Finish').click();
  await expect(app.status('Score')).toContainText(/try 2.*\(Chloé\) was right/);
});

test('every slide keeps its buttons in a frame of 480×360', async ({ page, app }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  for (const { id, slides } of builtIn) {
    for (const [index, { caption, link }] of slides.entries()) {
      await app.open(`lesson?id=${id}&slide=${index + 1}&mode=embed`);
      await expect(app.status('Caption')).toHaveText(caption);
      const isGuess = readLink(link).link.display.activity === 'guess';
      if (isGuess) {
        await expect(app.narration).toBeInViewport({ ratio: 1 });
        await page.keyboard.type('1');
        await expect(app.button('Guess')).toBeInViewport({ ratio: 1 });
        await app.press('Enter');
      }
      const button = app.button(link.includes('program=') ? 'Run' : isGuess ? 'Deal' : 'Play');
      if (hasSteps(link)) await expect(button).toBeInViewport({ ratio: 1 });
      // Another lesson may ask about the same set-up.
      if (isGuess) await app.button('Take back').click();
    }
  }
});
