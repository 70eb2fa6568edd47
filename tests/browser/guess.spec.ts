import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { boxesOf, test } from '../support/page';

const findings = (page) => page.getByRole('table', { name: 'Findings' }).locator('tbody tr');
const tag = (page) => page.locator('[data-stage] [data-guess]');

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test('two taps make a guess, and the game leads to the rule', async ({ page, app }) => {
    await app.open('');
    await expect(app.link('Guess').first()).toBeInViewport({ ratio: 1 });
    await app.link('Guess').first().tap();
    await app.button('1').tap();
    await expect(app.narration).toHaveText(/Your guess: card 1/);
    await expect(app.slider).toHaveValue('0');

    // Once there is a guess, the top card deals, and the mark goes to the pile with it.
    await app.button('1').tap();
    await expect(app.cards('Discarded')).toHaveText(['1']);
    const [[mark], [card]] = [await boxesOf(tag(page)), await boxesOf(app.cards('Discarded'))];
    expect(Math.hypot(mark.x - card.x, mark.y - card.y)).toBeLessThan(30);
    await app.button('Last step').tap();
    await expect(app.narration).toHaveText('Card 2 is left. Your guess: card 1.');

    await app.button('Now try 4 cards').tap();
    await app.button('4').tap();
    await app.button('Last step').tap();
    await expect(tag(page)).toHaveText('Right!');
    await page.reload();
    await expect(findings(page)).toHaveText(['321', '44✓ right']);
    await app.button('Copy findings').tap();
    await expect.poll(app.clipboard).toBe('Cards\tLeft\tYour guess\n3\t2\t1\n4\t4\t4\n');
    await expect(page.getByText(/power of 2/)).toHaveCount(0);

    await app.button('I know the rule').tap();
    const field = page.getByRole('dialog').getByRole('textbox');
    await field.fill('1');
    await app.button('Check').tap();
    await app.button('Try again').tap();
    for (const onward of ['Next case', 'Next case', 'See why it works']) {
      const n = Number(
        /\d+/.exec(await page.getByText(/The deck has \d+ cards. Which/).textContent()),
      );
      await field.fill(String(2 * (n - 2 ** Math.floor(Math.log2(n)))));
      await app.press('Enter');
      await app.button(onward).tap();
    }
    await expect(page.getByRole('dialog')).toContainText(/You know the rule.*largest power of 2/);
  });
});

test('the game is played by keyboard alone, with names, in Present', async ({ page, app }) => {
  await app.open('count?name=Ana&name=Bo&name=Cy&to=8&hide=1&mode=present');
  await app.field('Who says 8?').waitFor();
  await page.keyboard.type('cy\n');
  await app.press('ArrowRight', 8);
  await expect(app.narration).toHaveText('Cy says 8. You were right!');
  await expect(findings(page)).toHaveText(['833✓ right']);
  await app.press('PageDown');
  await expect(app.field('Who says 12?')).toBeVisible();

  // A guess that is typed counts without Enter.
  await page.keyboard.type('bo');
  await app.press('PageDown');
  await app.press('End');
  await expect(app.narration).toHaveText(/Your guess: Bo/);
});

test('only a set-up that was played out is a finding', async ({ page, app }) => {
  await app.open('throw?n=5&step=7&hide=1');
  await app.button('Now try 6 cards').click();
  await app.button('Play').waitFor();
  await expect(findings(page)).toHaveCount(0);
  await app.button('4').click();
  await app.button('Last step').click();
  await expect(findings(page)).toHaveText(['64✓ right']);

  // Opened again, it asks again, and the table keeps its answer back.
  await app.open('throw?n=6&hide=1');
  await expect(app.button('Guess')).toBeVisible();
  await expect(findings(page)).toHaveText(['6?–']);
  await app.button('Clear findings').click();
  await expect(findings(page)).toHaveCount(0);
});

test('a challenge is built in the editor, and judged once it is dealt', async ({ app }) => {
  await app.open('colors?deck=01222&hide=1&goal=cycle-4');
  await app.button('Done').waitFor();
  await app.button('Last step').click();
  await expect(app.narration).toHaveText('This deck has a cycle of 2, not 4.');
  await app.button('Edit deck').click();
  await app.button('2, place 4').click();
  await app.button('Color 1').click();
  await app.button('Last step').click();
  await expect(app.narration).toHaveText('A cycle of 4. You did it!');
  await expect(app.button(/Now try/)).toBeVisible();
});

test('a slide takes an answer, the last one leads on, and a lesson prints a slide to a page', async ({
  page,
  app,
}) => {
  await app.open('lesson?id=throw');
  await app.button('6').click();
  await app.button('Last step').click();
  await expect(app.narration).toHaveText('Card 6 is left. You were right!');
  await expect(app.button(/Now try/)).toHaveCount(0);

  await app.button('Teach').click();
  await app.button('Print').click();
  await expect(page.locator('article')).toHaveCount(8);
  await expect(page.locator('article').first()).not.toContainText(/remains|is left\./);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(8);
  await app.button('Close').click();

  await app.open('lesson?id=throw&slide=8');
  await app.button('What next').click();
  await app.button('Play it yourself').click();
  await expect(page).toHaveURL(/throw\?n=7&hide=1$/);
});

test.describe('the front page', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('plays until it is paused, and loads at most 150 kB', async ({ page, app }) => {
    const scripts = [];
    page.on(
      'response',
      (response) => response.url().endsWith('.js') && scripts.push(response.body()),
    );
    await app.open('');
    await expect(page.getByText('Discarded: 1').first()).toBeVisible();
    await app.button('Pause').click();
    await app.landed();
    await expect(app.button('Play')).toBeVisible();
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    expect(bytes).toBeLessThanOrEqual(150_000);
  });
});
