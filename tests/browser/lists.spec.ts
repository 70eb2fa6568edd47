import { expect } from '@playwright/test';
import { PHONE } from '../support/hand';
import { test } from '../support/page';

const REGISTER = 'No.,Name\n1,Ida Roy\n2,Max Orr\n3,Pia Lutz';

test('the picker works by keyboard alone, and gives the focus back', async ({ app, page }) => {
  await app.open('count?name=Ana&name=Bo');
  await app.field('Names').focus();
  await app.press('ControlOrMeta+a');
  await page.keyboard.insertText(REGISTER);
  await expect(app.checkbox(/^Column 2/)).toBeFocused();
  await app.press('Escape');
  await expect(app.field('Names')).toBeFocused();
  await expect(app.field('Names')).toHaveValue('Ana\nBo');

  await app.press('ControlOrMeta+a');
  await page.keyboard.insertText(REGISTER);
  await expect(app.checkbox(/^Column 2/)).toBeFocused();
  await app.press('Tab', 3);
  await app.press('Space');
  await app.press('Enter');
  await expect(app.field('Names')).toBeFocused();
  await expect(app.field('Names')).toHaveValue('Ida Roy\nPia Lutz');
  await expect(page).toHaveURL(/count\?name=Ida\+Roy&name=Pia\+Lutz$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a long list leaves the button in view, and a double click counts once', async ({
    app,
    page,
  }) => {
    await app.open('count?name=Ana');
    const rows = Array.from({ length: 28 }, (_, at) => `${at},p${at}@a.example,Pupil ${at}`);
    await app.field('Names').fill(rows.join('\n'));
    await expect(app.button('Use these 28 names')).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('cell', { name: 'Pupil 0', exact: true })).toBeInViewport({
      ratio: 0.5,
    });
    await app.checkbox(/^Row 1:/).click();
    await app.button('Use these 27 names').dblclick();
    await expect(page).toHaveURL(/count\?(name=Pupil\+\d+&?){27}$/);
  });
});
