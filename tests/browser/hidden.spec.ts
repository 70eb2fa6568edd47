import { expect } from '@playwright/test';
import { test } from '../support/page';

const heard = (page) => page.getByRole('main').ariaSnapshot();

for (const [link, giveaway] of [
  ['throw?n=11', /\b6 remain|leaves 6|Remaining card: |[Cc]ard 6|place 6|= 6\b/],
  ['count?to=93&players=50', /[Pp]layer \d+ says 93|says 93(?!\?)|of 93 numbers/],
  ['colors?deck=012110234', /\b46\b|\b44\b/],
]) {
  test(`${link} gives nothing away in Guess, or on any tab of Present, until the last step`, async ({
    page,
    app,
  }) => {
    await app.open(`${link}&hide=1&step=2`);
    expect(await heard(page)).not.toMatch(giveaway);
    await expect(page.getByRole('tab')).toHaveCount(0);
    await app.open(`${link}&hide=1&step=2&mode=present&beside=picture`);
    await app.tab('List').waitFor();
    for (const tab of await page.getByRole('tablist', { name: 'Views' }).getByRole('tab').all()) {
      await tab.click();
      await expect(page.getByText('Loading…')).toHaveCount(0);
      expect(await heard(page)).not.toMatch(giveaway);
    }
    await expect(app.button('Save as CSV')).toHaveCount(0);
    await expect(app.result).toHaveCount(0);
    await app.button('Last step').click();
    await expect(app.result).toBeVisible();
    expect(await heard(page)).toMatch(giveaway);
  });
}

for (const hiding of ['hide=1', 'mode=present', 'hide=1&mode=embed']) {
  test(`with ${hiding}, the transport keeps the color deck’s length to itself`, async ({ app }) => {
    await app.open(`colors?deck=012110234&step=12&${hiding}`);
    await expect(app.slider).toHaveAttribute('aria-valuetext', '12');
    await expect(app.slider).toHaveAttribute('max', '100');
    await app.press('End');
    await expect(app.slider).toHaveAttribute('max', '46');
  });
}

test('the chart of a hidden puzzle fills in as sizes are played to the end', async ({
  page,
  app,
}) => {
  await app.open('throw?n=3&mode=present&hide=1&beside=picture');
  const chart = page.getByRole('img', { name: /by deck size/ });
  await expect(chart).toHaveAccessibleName(/for 0 sizes/);
  await app.press('End');
  await app.open('throw?n=5&mode=present&hide=1&beside=picture');
  await expect(app.cards()).toHaveCount(5);
  await app.press('End');
  await expect(app.result).toBeVisible();
  await app.open('throw?n=6&mode=present&hide=1&beside=picture');
  await expect(chart).toHaveAccessibleName(/: 3 leaves 2, 5 leaves 2\.$/);
});

test('the eye lasts for one set-up', async ({ app }) => {
  await app.open('throw?n=6&hide=1&mode=present&beside=setup');
  await app.button('Reveal the result').click();
  await expect(app.result).toContainText('Card 4 remains');
  await app.field('Cards').fill('7');
  await expect(app.result).toHaveCount(0);
});

test('Present, Predict and embeds all state the rule', async ({ page, app }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  for (const shown of ['mode=present', 'mode=embed', 'predict=1', 'predict=1&mode=embed']) {
    for (const [puzzle, rule] of [
      ['throw', /Throw the top card away/],
      ['count', /multiple of 7 reverses.*multiple of 11 skips/],
      ['colors', /With no match.*at the bottom/],
    ]) {
      await app.open(`${puzzle}?${shown}`);
      await expect(page.getByText(rule)).toBeInViewport({ ratio: 1 });
    }
  }
});
