import { expect } from '@playwright/test';
import { test } from '../support/page';

test('Present, Predict and embeds all state the rule', async ({ page, app }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  for (const shown of ['mode=present', 'mode=embed', 'predict=1', 'predict=1&mode=embed']) {
    for (const [puzzle, rule] of [
      ['throw', /Throw the top card away/],
      ['count', /multiple of 7 reverses.*multiple of 11 skips/],
      ['colors', /jumps over the last card of its color, if any, and one card more/],
    ]) {
      await app.open(`${puzzle}?${shown}`);
      await expect(page.getByText(rule)).toBeInViewport({ ratio: 1 });
    }
  }
});
