import { expect } from '@playwright/test';
import { catalogOf } from '../../scripts/messages/catalog';
import { speak, t } from '../../src/core/messages/t';
import { appOn, lessonOf, test } from '../support/page';

/** The page's parts, by their English names, when it is in another language. */
function inLanguage(page, locale) {
  const catalog = catalogOf(locale);
  return appOn(page, (english) => {
    speak(locale, catalog);
    const translated = t(english);
    speak('en', {});
    return translated;
  });
}

const menu = (page) => page.locator('header select');
const expectLocale = (page, locale) => expect(page.locator('html')).toHaveAttribute('lang', locale);

async function choose(page, locale) {
  await menu(page).selectOption(locale);
  await expectLocale(page, locale);
}

test.describe('in a Brazilian browser', () => {
  test.use({ locale: 'pt-BR' });

  test('a link’s language comes first, then the viewer’s choice, then the browser’s', async ({
    page,
    app,
  }) => {
    const fetched = new Set();
    page.on('request', (request) => fetched.add(/messages\/(\w+)-/.exec(request.url())?.[1]));
    await app.open('throw');
    await expectLocale(page, 'pt');
    expect(fetched).toEqual(new Set([undefined, 'pt']));
    await choose(page, 'ko');
    await page.reload();
    await expectLocale(page, 'ko');

    await app.open('colors?locale=ar');
    await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.locator('main a[href*="#/proof"]').click();
    await expect(page).toHaveURL(/#\/proof\?locale=ar$/);
    await choose(page, 'en');
    await expect(page).toHaveURL(/#\/proof$/);
    await expect(page.getByText('Peel again and again')).toBeVisible();
  });

  test('a shared link has no language unless the teacher pins one', async ({ page, app }) => {
    const pt = inLanguage(page, 'pt');
    await app.open('throw?n=7&locale=pt');
    await pt.button('Share').click();
    await expect(pt.field('Link')).toHaveValue(/#\/throw\?n=7$/);
    await pt.select('Opens in').selectOption('uk');
    await expect(pt.field('Link')).toHaveValue(/#\/throw\?n=7&locale=uk$/);
  });

  test('a copied lesson stays in the words that it was copied in', async ({ page, app }) => {
    const pt = inLanguage(page, 'pt');
    await app.open('lesson?id=throw');
    const caption = await pt.status('Caption').textContent();
    await pt.button('Copy to my lesson').click();
    await expect(page.locator('textarea').first()).toHaveValue(caption);
    await choose(page, 'en');
    await app.button('Play the lesson').waitFor();
    await expect(page.locator('textarea').first()).toHaveValue(caption);
  });
});

test('a change of language keeps the step, a guess, a pasted output and a program’s run', async ({
  page,
  app,
}) => {
  const [uk, zh] = ['uk', 'zh'].map((locale) => inLanguage(page, locale));
  await app.open('throw?n=5&hide=1');
  await app.button('2').click();
  await app.press('ArrowRight');
  await choose(page, 'uk');
  await expect(uk.cards('Discarded')).toHaveText(['1']);
  await expect(uk.narration).toHaveText(/^[^a-z]+$/i);
  await choose(page, 'en');
  await app.button('Deal').click();
  await expect(app.narration).toContainText('You were right');

  // This many numbers are checked in a worker, which needs the language too.
  await app.open('count?to=100000&view=check');
  await app.field('Your output').fill('1 2 3 4 5 6 7 8 9');
  await expect(app.cards('Checks').nth(1)).toContainText('8');
  await choose(page, 'zh');
  await expect(zh.field('Your output')).toHaveValue('1 2 3 4 5 6 7 8 9');
  await expect(zh.cards('Checks').nth(1)).toHaveText(/^[^a-z]*8[^a-z]*$/i);

  const program =
    'const d = [1, 2, 3];\nd.shift();\nd.push(d.shift());\nd.shift();\nconsole.log(d[0]);';
  await app.open(`throw?n=3&lang=javascript&program=${encodeURIComponent(program)}`);
  await zh.button('Run').click();
  await zh.button('Previous change').click();
  const step = await zh.slider.inputValue();
  await choose(page, 'en');
  await expect(app.status('Verdict')).not.toContainText(/\p{sc=Han}/u);
  await expect(app.cards('Your deck').first()).toBeVisible();
  await expect(app.slider).toHaveValue(step);
});

test('a change of language keeps short answers too', async ({ page, app }) => {
  const es = inLanguage(page, 'es');
  await app.open('count?view=check');
  await app.field('Your output').fill('1');
  await app.field('Who says 13 in your program?').fill('4');
  await choose(page, 'es');
  await expect(page.getByRole('textbox', { name: '13' })).toHaveValue('4');

  await page.goto('#/search');
  await es.unfold('Census of every deck');
  await es.field('Census size').fill('5');
  await choose(page, 'en');
  await expect(app.field('Census size')).toHaveValue('5');
});

test('a change of language keeps what was changed on a slide', async ({ page, app }) => {
  await app.open(lessonOf(['Mine', 'throw?n=4&beside=setup']));
  await app.field('Cards').fill('6');
  await choose(page, 'es');
  await expect(inLanguage(page, 'es').cards()).toHaveCount(6);
});

test('a language that cannot be fetched is named, and the page stays as it was', async ({
  page,
  app,
}) => {
  await page.route('**/messages/*', (route) => route.abort());
  await app.open('throw?step=2&locale=ko');
  await expect(app.alert).toHaveText('한국어 could not be loaded. Check the connection.');
  await expect(app.slider).toHaveValue('2');
  await page.unrouteAll();
  await choose(page, 'ko');
  await expect(app.alert).toHaveCount(0);
});

/** Does what Chrome's translation does, now and at each change: here into capitals. */
function translateLikeChrome() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, textarea, [translate=no]'))
        continue;
      const [outer, inner] = [0, 1].map(() => document.createElement('font'));
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
    }
  }
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(translate).observe(document.body, changes);
  translate();
}

const press = (name) => (page) => page.getByRole('button', { name, exact: false }).first().click();
const tab = (name) => (page) => page.getByRole('tab', { name }).click();
const type = (name, text) => (page) => page.getByRole('textbox', { name }).first().fill(text);
const [next, last] = [press('Next step'), press('Last step')];
const key = (name) => (page) => page.keyboard.press(name);
const [deal, end] = [key('PageDown'), key('End')];

for (const [link, ...actions] of [
  ['throw?n=5', next, next, type('Cards', '9'), next, tab('Why'), tab('List'), last],
  [
    'throw?n=4&hide=1',
    press('3'),
    deal,
    end,
    press('Now try'),
    end,
    press('Hint'),
    press('Next hint'),
  ],
  ['colors?deck=ABB&hide=1', press('Move it'), press('Skip'), type('step', '2'), key('Enter'), end],
  ['count?step=5', next, next, tab('Common mistakes'), type('Players', '6'), last],
  ['count?predict=1', press('1'), press('5')],
  ['colors', next, tab('Map'), type('Deck', '0120323'), tab('Layers'), last],
  ['lesson?id=throw&slide=5', deal, press('Next slide'), press('Next slide')],
]) {
  test(`${String(link)} says the same under a browser’s translation`, async ({
    page,
    app,
    context,
  }) => {
    const plain = await context.newPage();
    await appOn(plain).open(link);
    await app.open(link);
    await page.evaluate(translateLikeChrome);
    const words = async (one) => (await one.locator('main').textContent()).toUpperCase();
    for (const act of actions) {
      await Promise.all([act(plain), act(page)]);
      await expect(plain.getByText('Loading…')).toHaveCount(0);
      await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass();
    }
    await expect(page.locator('main font')).not.toHaveCount(0);
    await expect(page.locator('[data-stage] [role=listitem] font, pre font')).toHaveCount(0);
    await plain.close();
  });
}
