import { expect } from '@playwright/test';
import { lessons } from '../../src/classroom/lessons/catalog';
import { readLink } from '../../src/core/links/readLink';
import { test } from '../support/page';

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
  await app.button('Guess').waitFor();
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
  await expect(app.button('Guess')).toBeVisible();
  await app.open('throw?hide=1');
  await app.checkbox('Ask me every move').dblclick();
  await expect(app.button('Guess')).toBeVisible();
  await app.button('Share').click();
  await app.field('Link').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await app.button('Copy link').click();
  await page.mouse.click(5, 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('in a presentation, a picture that gives the answer away waits for the eye', async ({
  page,
  app,
}) => {
  await app.open('colors?view=loop&mode=present&beside=picture');
  await expect(page.getByRole('tabpanel')).toContainText('would give the answer away');
  await app.button('Reveal the result').click();
  await expect(page.getByRole('tabpanel')).toContainText('30 orders');
});

test('a size that is only typed through does not count as played', async ({ page, app }) => {
  await app.open('throw?mode=present&beside=setup');
  await app.field('Cards').selectText();
  await app.field('Cards').pressSequentially('16');
  await app.button('Picture').click();
  await expect(page.getByRole('img', { name: /by deck size/ })).toHaveAccessibleName(/for 0 sizes/);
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

test('an embed that is opened directly keeps its exercise, and Finish can be undone', async ({
  page,
  app,
}) => {
  await app.open('count?predict=1&mode=embed');
  for (const seat of ['3', '1']) await app.button(seat).click();
  await app.button('Finish').click();
  await page.reload();
  await expect(app.status('Score')).toContainText('1 of 1 move right');
  await app.button('Go on').click();
  await app.button('2').click();
  await expect(app.status('Feedback')).toContainText('2 of 2');
});

test('a clicker steps from inside a class list', async ({ app }) => {
  await app.open('throw?card=Ada&card=Bo&card=Cy&mode=present&beside=setup');
  await app.field('Cards').click();
  await app.press('PageDown');
  await expect(app.narration).toContainText('Ada went out.');
});

test('switching Predict off in a presentation keeps the step', async ({ app }) => {
  await app.open('count?step=5&predict=1&mode=present');
  for (const seat of ['1', '6', '7']) await app.button(seat).click();
  await app.button('Ask me every move').click();
  await expect(app.slider).toHaveValue('7');
  await expect(app.result).toHaveCount(0);
});

function lastStepOf(text) {
  const { page, setup, display } = readLink(text).link;
  return Math.min(page.solve(setup).lastStep, display.until);
}

const builtIn = Object.entries(lessons).map(([id, lesson]) => ({ id, ...lesson() }));
const runsPrograms = ({ slides }) => slides.some(({ link }) => link.includes('program='));

for (const { id, slides } of builtIn.filter((one) => !runsPrograms(one))) {
  test(`the ${id} lesson plays by clicker keys alone`, async ({ page, app }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await app.open(`lesson?id=${id}&mode=present`);
    for (const { caption, link } of slides) {
      await expect(app.status('Caption')).toHaveText(caption);
      if (!link.includes('search')) {
        await expect(app.button('Play')).toBeInViewport();
        const last = String(lastStepOf(link));
        await app.press('PageDown', last - (await app.slider.inputValue()));
        await expect(app.slider).toHaveValue(last);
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
  const { slides } = lessons.bug();
  for (const [index, { caption, link }] of slides.entries()) {
    await expect(app.status('Caption')).toHaveText(caption);
    if (link.includes('program=')) {
      await app.button('Run').waitFor();
      await app.press('PageDown');
      await expect(app.status('Verdict')).toContainText(/wrong|Correct/);
    }
    await expect(app.button('Play')).toBeInViewport();
    if (index === slides.length - 1) break;
    while ((await app.status('Caption').textContent()) === caption) await app.press('PageDown');
  }
  await expect(app.status('Verdict')).toContainText(/Correct.*1 to 50 cards/);
});

test('the clicker goes back to the end of the slide before', async ({ page, app }) => {
  await app.open('throw');
  await app.teach('Lessons');
  await page.getByRole('link', { name: /Why every deck ends in a cycle/ }).click();
  const { caption, link } = lessons.colors().slides[1];
  await app.button('Next slide').click();
  await app.button('Next slide').click();
  await app.press('PageUp');
  await expect(app.status('Caption')).toHaveText(caption);
  await expect(app.slider).toHaveValue(String(lastStepOf(link)));
});

test('a Predict exercise, with a wrong pick explained and a score to copy', async ({
  page,
  app,
}) => {
  await app.open('throw?n=4&predict=1');
  await app.button('4').click();
  await app.field('Which card is thrown away next?').fill('card 1');
  await app.press('Enter');
  await expect(app.status('Feedback')).toContainText('Right: card 1');

  await app.button('2').click();
  await expect(app.status('Feedback')).toContainText(
    'Not right: card 2. First, 1 card goes to the bottom (2). Next, card 3 is thrown away.',
  );
  await app.button('Continue').click();
  await expect(app.cards('Discarded')).toHaveText(['1', '3']);
  await app.field('Which card is thrown away next?').fill('9');
  await app.press('Enter');
  await expect(app.alert).toContainText('1 to 4');
  await app.button('2').click();

  await expect(app.status('Score')).toContainText('2 of 3 moves right');
  await expect(app.narration).toContainText('Card 4 remains');
  await app.button('Copy score').click();
  await expect
    .poll(app.clipboard)
    .toMatch(/throw\?n=4&predict=1[^]*2 of 3 moves right.*card 4\) was right/);
  await expect(page).toHaveURL(/n=4&predict=1$/);
});

for (const [link, guess, pick, secret] of [
  [
    'count?name=Ana&name=Bo&name=Cy&step=7&mistake=else-if',
    'bo',
    /^Cy$/,
    /is next|reverses,|Reverse\b(?! on)|Counterclockwise/,
  ],
  ['colors?deck=0120323&step=0', '8', /place 5/, /Next,|last 0|transient|of 8/],
]) {
  for (const mode of ['page', 'present', 'embed']) {
    test(`Predict withholds the next move of ${link} in mode ${mode}`, async ({ page, app }) => {
      await app.open(`${link}&predict=1&mode=${mode}`);
      await page.getByRole('textbox', { name: /\?$/ }).fill(guess);
      await app.press('Enter');
      await app.press('End');

      expect(await page.getByRole('main').ariaSnapshot()).not.toMatch(secret);
      await expect(
        page.locator('[data-arrow=move]').or(app.slider).or(app.result).or(page.getByRole('tab')),
      ).toHaveCount(0);
      await page.getByRole('listitem').getByRole('button', { name: pick }).click();
      await expect(app.status('Feedback')).toContainText('Right');
    });
  }
}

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
  await app.field('Versions').fill('41');
  await expect(app.alert).toContainText('1 to 40');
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
  await app.button('Key').click();
  expect(await printed()).toEqual(pages.slice(4));
});

test('a slide’s picture stands alone, and large', async ({ page, app }) => {
  await app.open('lesson?id=throw&slide=7');
  await expect(page.getByRole('definition').first()).toContainText('1101');
  expect((await page.getByRole('definition').first().boundingBox()).height).toBeGreaterThan(60);
  await expect(page.getByRole('tab').or(app.field('Try any size')).or(app.cards())).toHaveCount(0);
});

test('a record deck on a slide plays inside the lesson', async ({ page, app }) => {
  await app.open('lesson?id=search');
  await app.link('Play 001').click();
  await expect(app.cards()).toHaveText(['0', '0', '1']);
  await expect(page).toHaveURL(/lesson\?id=search$/);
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
  await app.field('Who says 2?').fill('bo');
  await app.press('Enter');
  await expect(app.status('Feedback')).toContainText('1 of 2');

  await app.button('Finish').click();
  await expect(app.result).toHaveCount(0);
  await app.button('Try again').click();
  await app.field('Who says 100?').fill('chloe');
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
      const button = app.button(link.includes('program=') ? 'Run' : 'Play');
      if (!link.includes('search')) await expect(button).toBeInViewport({ ratio: 1 });
    }
  }
});
