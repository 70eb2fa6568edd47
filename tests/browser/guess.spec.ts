import { expect } from '@playwright/test';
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
    // A tap beside the test leaves it open.
    await page.touchscreen.tap(2, 2);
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

test('a lesson prints a slide to a page, and no answer that was played', async ({ page, app }) => {
  await app.open('lesson?id=throw');
  await app.button('2').click();
  await app.press('PageDown', 7);
  await app.button('Teach').click();
  await app.button('Print').click();
  await expect(page.locator('article')).toHaveCount(11);
  await expect(page.locator('article').first()).not.toContainText(/remains|is left\./);
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(11);
});

test.describe('the front page', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('plays until it is paused', async ({ page, app }) => {
    await app.open('');
    await expect(page.getByText('Discarded: 1').first()).toBeVisible();
    await app.button('Pause').click();
    await app.landed();
    await expect(app.button('Play')).toBeVisible();
  });
});
