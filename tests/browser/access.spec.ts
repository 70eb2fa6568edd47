import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from '../support/page';

const click = (name) => (app) => app.button(name).click();
const paste = (text) => (app) => app.field('Your output').fill(text);
const searched = (app) => expect(app.status('Second method')).toContainText('confirms');

/** Every page, tab, dialog and mode: a link, then what to do there. */
const SCREENS = [
  ['throw?step=5'],
  ['throw?view=why&lang=cpp'],
  ['throw?view=judge', paste('Discarded cards: 2')],
  ['throw?view=list&n=0&step=3'],
  ['throw?step=2&hide=1', click('Share'), (app) => app.field('Link').waitFor()],
  ['throw?n=7', click('Keys')],
  ['throw?step=5&view=queue', click('Spell ace to king'), click('Next discard')],
  ['throw?card=Ada&card=Bo&card=Cy&rhyme=a+b&circle=1&predict=1'],
  ['count?step=77'],
  ['count?view=mistakes&mistake=stuck-skip&step=14'],
  ['count?view=check&name=Ana&name=Bo', paste('1')],
  ['count?view=check', paste('1 2 3 4 5 6 7 8'), click('Show yours from 8')],
  ['colors?step=2'],
  ['colors?view=loop&step=9'],
  ['colors?deck=043012132&view=layers'],
  ['colors?deck=000112233445566778899&view=layers&step=2000'],
  ['colors?deck=01112345326546'],
  ['colors?deck=red,black,red', click('Edit deck'), (app) => app.button('Done').waitFor()],
  [
    'search?n=15',
    searched,
    (app) => expect(app.records.filter({ hasNotText: 'earlier' })).toHaveCount(14),
    click('Start'),
    (app) => expect(app.records.nth(14)).toContainText('beyond'),
  ],
  ['search?n=7', searched, click('Export')],
  ['search?n=3&mode=present'],
  ['lesson'],
  ['lesson?edit=1&say=A&show=throw&say=B&show=nothing', click('Delete slide 1'), click('Undo')],
  ['throw?n=3', click('Print a worksheet'), (app) => app.field('Versions').waitFor()],
  ['lesson?id=colors&slide=3'],
  ['lesson?id=search&slide=5&mode=present'],
  ['throw?mode=present', click('Set-up')],
  ['count?mode=present&step=100', click('Code')],
  ['colors?mode=embed'],
  ['count?predict=1', click('3'), click('4')],
  ['throw?predict=1', click('3'), click('Finish')],
];

/** Controls smaller than 44 pixels. */
const smallTargets = (page) =>
  page.locator('a, button, input, select, summary, textarea').evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility())
      .filter((control) => {
        const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
        return Math.min(width, height) < 43.5;
      })
      .map((control) => control.outerHTML.slice(0, 120)),
  );

for (const [first, ...actions] of SCREENS) {
  const link = String(first);
  const reach = async (app) => {
    await app.open(link);
    for (const act of actions) await act(app);
    await app.landed();
  };

  test(`axe finds nothing in light or dark: ${link}`, async ({ page, app }) => {
    await reach(app);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.map(
          ({ id, nodes }) => `${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
        ),
      ).toEqual([]);
    }
  });

  test.describe('on a small phone', () => {
    test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

    test(`nothing spills sideways, and targets are large: ${link}`, async ({ page, app }) => {
      await reach(app);
      const spills = await page
        .locator('html, main, dialog')
        .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
      expect(Math.max(...spills)).toBe(0);
      expect(await smallTargets(page)).toEqual([]);
    });
  });
}

test('at 200% zoom, Tab reaches every control in view and with a visible focus', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 683, height: 384 });
  for (const link of ['throw?view=judge', 'count?view=mistakes', 'colors?view=list']) {
    await page.goto('about:blank');
    await app.open(link);
    const reached = new Set();
    while (!reached.has('Keys')) {
      await app.press('Tab');
      const focused = page.locator(':focus');
      await expect(focused).toBeInViewport();
      await expect(focused).toHaveCSS('outline-style', 'solid');
      reached.add(await focused.textContent());
    }
    expect([...reached]).toEqual(
      expect.arrayContaining(['Share', 'Play', 'Copy program', 'Print a worksheet']),
    );
  }
});
