import { expect } from '@playwright/test';
import { JUDGE_INPUT, learners } from '../support/learners';
import { test } from '../support/page';

const checks = (page) => page.getByRole('list', { name: 'Checks' });
const outputOf = (file) => learners.find((learner) => learner.file === file).run();

async function openFile(page, app, name, buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    app.button(`Open a file as ${name}`).click(),
  ]);
  await chooser.setFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
}

test('beginners’ faulty programs get their true verdicts', async ({ page, app }) => {
  test.slow();
  await app.open('throw?view=judge&problem=10935');
  await expect(app.field('Test input')).toHaveValue(JUDGE_INPUT);
  for (const { link, run, message } of learners.filter(({ runnable }) => runnable)) {
    await app.open(
      `${link}${link.includes('?') ? '&' : '?'}view=${link === 'throw' ? 'judge&problem=10935' : 'check'}`,
    );
    await expect(app.tab('Output of any language')).toBeVisible();
    await app.field('Your output').fill(run());
    await expect(app.status('Verdict')).not.toContainText(/^Correct|no verdict|Checking/);
    await expect(checks(page)).toContainText(message);
  }
});

test('a learner’s output plays beside the right game, until it or its game changes', async ({
  page,
  app,
}) => {
  const yours = app.cards('Seats with the mistake');
  await app.open('count?view=check');
  await app.unfold('Change the set-up');
  await app.field('Your output').fill(outputOf('clampedSeat.js'));
  await app.unfold('About the output');
  await expect(page.getByRole('region', { name: 'Read as' })).toContainText('Player 10 says 56');
  await app.button('Show yours from 56').click();
  await expect(page.getByText('Player 10 says 56: wrong')).toBeInViewport();
  await app.press('ArrowRight');
  await expect(page.getByText('Player 1 says 57: wrong')).toBeVisible();
  await expect(app.narration).toContainText('Player 10 says 57');

  for (const dismiss of [
    () => app.button('Put it away').click(),
    () => app.field('Your output').press('Enter'),
    () => app.field('Count to').fill('90'),
  ]) {
    await app.button('Show yours from 56').click();
    await expect(yours).toHaveCount(10);
    await dismiss();
    await expect(yours).toHaveCount(0);
  }
});

test('the judge reads files saved on Windows, and names an invisible fault', async ({
  page,
  app,
}) => {
  const answer = page.getByRole('region', { name: 'Right output' });
  await app.open('throw?view=judge&problem=10935');
  await app.unfold('The right output');
  await openFile(page, app, 'test input', Buffer.from('\uFEFF1\r\n3\r\n0\r\n', 'utf16le'));
  await expect(answer).toContainText('Discarded cards:\nRemaining card: 1\n');
  await app.field('Your output').fill((await answer.textContent()).replace(':', ': '));
  await expect(checks(page)).toContainText('Extra at the end of line 1: a space.');

  await openFile(page, app, 'your output', Buffer.from('\uFEFF1\r\n1 3 2\r\n'));
  await app.link('Watch').click();
  await app.link('Code').click();
  await app.tab('Output of any language').click();
  await app.select('Problem').selectOption('10935');
  await expect(app.status('Verdict')).toHaveText('The cards are right, but the format is not');

  await openFile(page, app, 'your output', Buffer.from('carte jetée', 'latin1'));
  await expect(app.alert).toContainText('not valid UTF-8');
  await openFile(page, app, 'your output', Buffer.alloc(10_000_001));
  await expect(app.alert).toContainText('10,000,000 bytes');
  await expect(app.field('Your output')).toHaveValue('1\n1 3 2\n');
});

test('the largest checks are made in a worker', async ({ page, app }) => {
  await app.open('throw?view=judge&problem=10935');
  await Promise.all([page.waitForEvent('worker'), app.field('Test input').fill('1000000 0')]);
  await app.field('Your output').fill('Discarded cards: 1, 3, 6');
  await expect(checks(page)).toContainText('prints 6 where the rule throws 5');

  await page.goto('#/count?to=1000000&view=check');
  await expect(app.slider).toHaveAttribute('max', '1000000');
  await Promise.all([page.waitForEvent('worker'), app.field('Your output').fill('1 2 3 5')]);
  await expect(checks(page)).toContainText('first wrong number is 4');
});
