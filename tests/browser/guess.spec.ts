import { expect } from '@playwright/test';
import { answerCase, passTest } from '../support/guess';
import { PHONE } from '../support/hand';
import { boxesOf, test } from '../support/page';

const tag = (page) => page.locator('[data-stage] [data-guess]');

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two taps make a guess, and the game leads to the rule', async ({ page, app }) => {
    await app.open('');
    await expect(app.link('Guess').first()).toBeInViewport({ ratio: 1 });
    await app.link('Guess').first().tap();
    await app.button('1').tap();
    await expect(app.narration).toHaveText(/Your guess: card 1/);
    await expect(app.cards()).toHaveText(['1', '2', '3']);

    // Once there is a guess, the top card deals, and the mark goes to the pile with it.
    await app.button('1').tap();
    await expect(app.cards('Discarded')).toHaveText(['1']);
    const [[mark], [card]] = [await boxesOf(tag(page)), await boxesOf(app.cards('Discarded'))];
    expect(Math.hypot(mark.x - card.x, mark.y - card.y)).toBeLessThan(30);
    await app.button('Deal').tap();
    await expect(app.narration).toHaveText(
      'Card 2 is left. Your guess (card 1) went out at step 1.',
    );

    await app.button('Now try 4 cards').tap();
    await app.button('4').tap();
    await app.button('Deal').tap();
    await expect(tag(page)).toHaveText('Right!');
    await page.reload();
    const found = app.findings.getByRole('row').last().getByRole('cell').filter({ hasText: /\d/ });
    await expect(found).toHaveText(['2', '4']);
    await expect(found.first().getByLabel('Right!')).toHaveCount(0);
    await expect(found.last().getByLabel('Right!')).toBeVisible();
    await app.button('Copy findings').tap();
    await expect.poll(app.clipboard).toBe('Cards\tLeft\tYour guess\n3\t2\t1\n4\t4\t4\n');
    await expect(page.getByText(/power of 2/)).toHaveCount(0);

    await app.button('I know the rule').tap();
    await answerCase(app, () => 1);
    await app.button('Try again').tap();
    await passTest(app);
    await expect(app.status('Verdict')).toContainText('You found the rule');
    await app.button('See why it works').tap();
    await expect(page.getByRole('dialog')).toContainText('largest power of 2');
  });

  for (const mode of ['page', 'pupil']) {
    for (const link of ['throw?n=3', 'count?players=4&to=8', 'colors?deck=ABB']) {
      test(`the stage, the question and the findings of ${link} share the first screen: ${mode}`, async ({
        page,
        app,
      }) => {
        async function expectInView(state, ...controls) {
          const row = page.getByRole('region', { name: 'What you have found' });
          const parts = [page.locator('h1 + p'), page.locator('[data-stage]'), app.narration, row];
          const current = app.findings.locator('[aria-current=true]').last();
          for (const part of [...parts, current, app.button('I know the rule'), ...controls])
            await expect(part, state).toBeInViewport({ ratio: 0.99 });
          expect(await page.evaluate(() => scrollY), state).toBe(0);
        }

        await app.open(`${link}&hide=1&mode=${mode}`);
        if (link.startsWith('colors')) {
          await expectInView('the demonstration', app.button('Move it'));
          await app.button('Skip').tap();
          await expectInView('the question', page.getByRole('textbox'));
          await page.getByRole('textbox').fill('1');
          await app.button('Guess').tap();
        } else {
          await expectInView('the question');
          await app.button('1').tap();
        }
        await expectInView('the guess', app.button('Take back'), app.button('Deal'));
        await app.press('End');
        await expectInView('the end', app.button(/Now try/));
        await app.button('Hint').tap();
        await expectInView('a hint', app.status('Hint'));
      });
    }
  }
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
