import { expect } from '@playwright/test';
import { answerCase, passTest } from '../support/guess';
import { appOn, test } from '../support/page';
import {
  overflowingWords,
  plainWords,
  serveStandIn,
  standIn,
  textsAmongOthers,
} from '../support/standIn';

const click = (name) => (app) => app.button(name).click();
const teach = (name) => (app) => app.teach(name);
const shows = (name) => (app) => app.button(name).waitFor();
const press = (key) => (app) => app.press(key);
const paste = (text) => (app) => app.field('Your output').fill(text);
const searched = (app) => expect(app.status('Second method')).toContainText(app.say('confirms'));

/** Every page, tab, dialog and mode: a link, then what to do there. */
const SCREENS = [
  [''],
  ['guide'],
  ['throw?step=5'],
  ['throw?n=3&hide=1', click('2'), press('End'), shows('Copy findings')],
  ['throw?n=6&hide=1', click('1'), press('ArrowRight'), click('Hint'), shows('Next hint')],
  ['count?hide=1', click('I know the rule'), shows('Leave the test')],
  [
    'throw?n=7&hide=1',
    click('I know the rule'),
    (app) => answerCase(app, () => 1),
    shows('Try again'),
  ],
  ['throw?n=5&hide=1', click('I know the rule'), passTest, shows('Challenge a friend')],
  [
    'count?to=8&hide=1',
    ...['Hint', 'Next hint', 'Next hint', 'Show me'].map(click),
    (app) => app.link('Explore it in Watch').waitFor(),
  ],
  ['colors?deck=ABB&hide=1', click('Move it')],
  ['colors?deck=ABB&gap=2&hide=1&mode=pupil', click('Skip'), shows('Guess')],
  ['colors?deck=00000&hide=1&goal=cycle-4', shows('Done')],
  ['lesson?id=throw&slide=11'],
  ['lesson?id=throw&slide=7'],
  ['lesson?id=queue&slide=2'],
  ['lesson?id=queue&slide=5'],
  ['lesson?id=queue&slide=7'],
  ['throw?view=why&lang=cpp'],
  ['throw?view=judge', paste('Discarded cards: 2'), (app) => app.unfold('The right output')],
  ['throw?view=list&n=0&step=3'],
  ['throw?step=2&hide=1', (app) => app.share()],
  ['throw?hide=1', (app) => app.unfold('Change the set-up')],
  ['colors?code=1'],
  [
    'throw?n=3&lang=javascript&program=let+deck%3D[1,2,3];console.log(deck.pop())',
    click('Run'),
    shows('Next change'),
  ],
  ['count?code=1&mode=present'],
  ['throw?view=why', teach('Save picture'), shows('Save')],
  ['count', teach('Save clip'), shows('Save')],
  ['throw?n=4', teach('Add to my lesson'), shows('Open my lesson')],
  ['throw?n=7', click('Keys')],
  ['throw?step=5&view=queue', (app) => app.example('Spell ace to king'), click('Next discard')],
  ['throw?card=Ada&card=Bo&card=Cy&rhyme=a+b&circle=1&predict=1'],
  ['count?step=77'],
  ['count?view=mistakes&mistake=stuck-skip&step=14'],
  [
    'count?name=Bo',
    (app) => app.field('Names').fill('7B\n1,Ada,a@b.co\n2,Ana,c@d.co'),
    shows('Cancel'),
  ],
  ['count?view=check&name=Ana&name=Bo', paste('1')],
  ['count?view=check', paste('1 2 3 4 5 6 7 8'), click('Show yours from 8')],
  ['colors?step=2'],
  ['colors?deck=01233420&gap=2'],
  ['colors?view=map&step=9'],
  ['proof'],
  ['colors?deck=043012132&view=layers'],
  ['colors?deck=000112233445566778899&view=layers&step=2000'],
  ['colors?deck=01112345326546'],
  ['colors?deck=red,black,red', click('Edit deck'), (app) => app.button('Done').waitFor()],
  [
    'search?n=15',
    (app) => app.unfold('Census of every deck'),
    searched,
    (app) => expect(app.records.filter({ hasNotText: app.say('earlier') })).toHaveCount(14),
    click('Start'),
    (app) => expect(app.records.nth(14)).toContainText(app.say('here')),
  ],
  ['search?gap=2&n=7', (app) => expect(app.records).toHaveCount(7), click('Export')],
  ['search?n=3', (app) => app.unfold('best known')],
  ['search?n=3&mode=present'],
  ['lesson'],
  ['lesson?edit=1&say=A&show=throw&say=B&show=lesson', click('Delete slide 1'), click('Undo')],
  ['throw?n=3', teach('Print'), (app) => app.field('Versions').waitFor()],
  ['lesson?id=colors&slide=3'],
  ['lesson?id=search&slide=5&mode=present'],
  ['throw?mode=present', click('Set-up')],
  ['count?mode=present&step=100', click('Code')],
  ['colors?mode=embed'],
  ['throw?hide=1&mode=pupil'],
  ['count?code=1&mode=pupil'],
  ['lesson?say=A&show=throw&mode=pupil'],
  ['throw?program=n', click('Share'), (app) => app.tab('Embed').click(), shows('Copy embed code')],
  ['count?predict=1', click('3'), click('4')],
  ['throw?predict=1', click('3'), click('Finish')],
  ['colors?deck=01112.', (app) => app.field('Deck, top card first').fill('0120 323')],
  ['lesson?edit=1&show=throw', click('Change slide 1')],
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

/** Tabs through the page or its dialog. Gives the controls that it missed or left unmarked. */
async function tabThrough(page) {
  await page.evaluate(() => {
    const scope = document.querySelector('dialog') ?? document.body;
    const controls = scope.querySelectorAll(
      'a, button, input, select, summary, textarea, [role=button]',
    );
    // Arrow keys lead on from the chosen tab or radio button.
    const passedOver = ':disabled, [tabindex="-1"], [type=radio]:not(:checked)';
    window.missed = new Set(
      [...controls].filter((one) => one.checkVisibility() && !one.matches(passedOver)),
    );
    window.stops = window.missed.size + document.querySelectorAll('section[tabindex="0"]').length;
    // From the start to the end, and never out into the browser, which would take a key with it.
    const [start, end] = [-1, 0].map((tabIndex) =>
      Object.assign(document.createElement('span'), { tabIndex }),
    );
    end.onkeydown = (event) => event.preventDefault();
    scope.prepend(start);
    scope.append(end);
    start.focus();
    window.ends = [start, end];
    window.onkeyup = ({ target }) => {
      const marked = [target, target.nextElementSibling ?? target, target.parentElement].some(
        (part) => getComputedStyle(part).outlineStyle === 'solid',
      );
      if (marked) window.missed.delete(target);
    };
  });
  const stops = await page.evaluate(() => window.stops);
  const editors = await page.locator('.cm-editor').count();
  for (let stop = 0; stop < stops + editors + 2; stop++) {
    // In the editor, Tab indents until Esc is pressed.
    if (editors && (await page.locator('.cm-content:focus').count()))
      await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
  }
  return page.evaluate(() => {
    for (const end of window.ends) end.remove();
    return Array.from(window.missed, (control) => control.ariaLabel ?? control.textContent);
  });
}

const AXE = { path: 'node_modules/axe-core/axe.min.js' };

/** What axe finds by the named rules, or by all of them. */
const violations = (page, runOnly) =>
  page.evaluate(async (options) => {
    const found = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return found.violations.map(
      ({ id, nodes: [node] }) => `${id}: ${node.html} ${node.failureSummary}`,
    );
  }, runOnly && { runOnly });

/** Names that no language changes, and what the screens above type. */
const UNTRANSLATED = `Deckstep English Python JavaScript Java Ruby OEIS UVa Eolymp beecrowd Baekjoon
  PNG SVG CSV JSON b-file Ada Ana red black deck popleft append`.split(/[\s-]+/);

const LETTERED_DECK = /^A[A-E]+$/;

async function checkScreen(page) {
  const english = (await plainWords(page)).filter(
    (word) => !UNTRANSLATED.includes(word) && !LETTERED_DECK.test(word),
  );
  expect.soft(english, 'English').toEqual([]);
  expect.soft(await textsAmongOthers(page), 'texts among others').toEqual([]);
  expect.soft(await overflowingWords(page), 'overflow').toEqual([]);
  expect.soft(await violations(page), 'in light').toEqual([]);
  await page.emulateMedia({ colorScheme: 'dark' });
  const colorRules = ['color-contrast', 'link-in-text-block'];
  expect.soft(await violations(page, colorRules), 'in dark').toEqual([]);
  expect.soft(await tabThrough(page), 'by keyboard').toEqual([]);

  await page.setViewportSize({ width: 320, height: 640 });
  const spill = () =>
    page
      .locator('html, main, dialog')
      .evaluateAll((parts) =>
        Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)),
      );
  await expect.poll(spill, 'spills sideways').toBe(0);
  expect.soft(await overflowingWords(page), 'overflow on a phone').toEqual([]);
  expect.soft(await smallTargets(page), 'small targets').toEqual([]);
}

/** The app and axe are slow to start, so one page shows several screens in turn. */
const SCREENS_TO_A_PAGE = 6;

test.describe('in a longer language: by axe, by keyboard and on a small phone', () => {
  test.use({ hasTouch: true, locale: 'es' });

  for (let first = 0; first < SCREENS.length; first += SCREENS_TO_A_PAGE) {
    const screens = SCREENS.slice(first, first + SCREENS_TO_A_PAGE);
    test(
      screens.map(([link]) => link).join(' | '),
      async ({ page, viewport, app: _watchesForErrors }) => {
        test.slow();
        const app = appOn(page, standIn);
        await serveStandIn(page);
        await page.addInitScript(AXE);
        for (const [link, ...actions] of screens) {
          await test.step(String(link), async () => {
            await app.open(link);
            for (const act of actions) await act(app);
            await checkScreen(page);
          });
          // Another page in between closes whatever this screen has opened.
          await app.open('guide');
          await page.setViewportSize(viewport);
          await page.emulateMedia({ colorScheme: 'light' });
        }
      },
    );
  }
});

test('at 200% zoom, Tab reaches every control in view and with a visible focus', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 683, height: 384 });
  for (const [link, own] of [
    ['throw?view=judge', 'Output of any language'],
    ['count?view=mistakes', 'Copy program'],
    ['colors?view=list', 'Copy program'],
  ]) {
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
    expect([...reached]).toEqual(expect.arrayContaining(['Share', 'Play', 'Teach', own]));
  }
});

test('with forced colors, whatever is marked by a background stays marked', async ({
  page,
  app,
}) => {
  await app.open('throw?step=5');
  const marks = [
    'mark',
    'header [aria-current=page]',
    'main nav [aria-current=page]',
    'p i:not([data-shape=frame])',
    'div:has(+ [type=range])',
  ];
  const backgroundOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((part) => getComputedStyle(part).backgroundColor.match(/\d+/g).slice(0, 3).join());
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    for (const mark of marks)
      expect(await backgroundOf(mark), mark).not.toBe(await backgroundOf('html'));
    // Otherwise the browser paints the page's own background behind the lit line's text.
    await expect(page.locator('mark').first()).toHaveCSS('forced-color-adjust', 'none');
  }
  await page.emulateMedia({ forcedColors: 'none' });
});

test('on a phone held sideways, Predict’s stage and feedback are on the first screen', async ({
  page,
  app,
}) => {
  await page.setViewportSize({ width: 664, height: 360 });
  await app.open('throw?predict=1');
  await expect(app.status('Feedback')).toBeInViewport({ ratio: 1 });
  await expect(app.cards().last()).toBeInViewport({ ratio: 1 });
});
