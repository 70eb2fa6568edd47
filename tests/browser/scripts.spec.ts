// Names in other scripts: on the stage, on paper and in a saved picture.
import { expect } from '@playwright/test';
import { download, test } from '../support/page';

const HEBREW_AND_LATIN = ['אדום', 'כחול', 'ירוק', 'אדום', 'red', 'أزرق'];

/** The fonts that the browser drew an element's text in. */
async function fontsOf(page, selector) {
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeId } = await session.send('DOM.querySelector', { nodeId: root.nodeId, selector });
  return (await session.send('CSS.getPlatformFontsForNode', { nodeId })).fonts;
}

/** The left edge of each word of an element, in the order that they are written. */
const edgesOf = (locator, words) =>
  locator.evaluate((element, all) => {
    const node = element.firstChild;
    let end = 0;
    return all.map((word) => {
      const range = new Range();
      const start = node.data.indexOf(word, end);
      range.setStart(node, start);
      range.setEnd(node, (end = start + word.length));
      return range.getBoundingClientRect().x;
    });
  }, words);

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

test('a name is set in one typeface, which only a page that needs it fetches', async ({
  page,
  app,
}) => {
  const fonts = [];
  page.on('request', (request) => request.resourceType() === 'font' && fonts.push(request.url()));
  await app.open('count');
  await page.evaluate(() => document.fonts.ready);
  expect(fonts.filter((font) => !/-latin-wght/.test(font))).toEqual([]);

  for (const name of ['Nguyễn', 'Łukasz', 'Ґава']) {
    await app.open(`count?name=${name}&name=Ana`);
    await expect(app.cards('Players').first()).toContainText(name);
    await expect
      .poll(async () => {
        const used = await fontsOf(page, '[aria-label=Players] text');
        return {
          bundled: used.every(({ isCustomFont }) => isCustomFont),
          // An accent that is drawn apart from its letter is one glyph more.
          glyphs: used.reduce((sum, { glyphCount }) => sum + glyphCount, 0),
        };
      })
      .toEqual({ bundled: true, glyphs: name.length });
  }
});

test('names and rhymes are typed in a typeface that keeps accents on their letters', async ({
  page,
  app,
}) => {
  for (const link of [
    'count?name=Nguyễn&name=Ana',
    'throw?card=Trần&card=Ana',
    'throw?rhyme=nu nống',
  ]) {
    await app.open(link);
    await expect(page.locator('textarea').first()).toHaveCSS('font-family', /^"?Inter/);
  }
});

test('on an Arabic page the stage keeps its sides, and a name its own direction', async ({
  page,
  app,
}) => {
  await app.open('throw?card=سارة&card=Ana!&card=سارة&step=1&locale=ar');
  const stage = page.locator('[data-stage] svg').first();
  const room = await stage.boundingBox();
  for (const text of await stage.locator('text').all()) {
    const { x, width } = await text.boundingBox();
    expect(x).toBeGreaterThanOrEqual(room.x);
    expect(x + width).toBeLessThanOrEqual(room.x + room.width);
  }
  for (const words of [
    ['Ana', '!'],
    ['3', 'سارة'],
  ]) {
    const label = stage.locator('[role=listitem] text', { hasText: words[0] });
    const [[left], [right]] = await Promise.all(words.map((word) => edgesOf(label, [word])));
    expect(left).toBeLessThan(right);
  }
});

for (const link of [
  `colors?deck=${HEBREW_AND_LATIN.join()}`,
  `throw?${HEBREW_AND_LATIN.map((card) => `card=${card}`).join('&')}`,
]) {
  test(`a sheet of ${link.split('?')[0]} has the top card on the left`, async ({ page, app }) => {
    await app.open(link);
    await app.teach('Print');
    await app.field('Versions').waitFor();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    const sheet = page.locator('article').first();
    for (const [part, cards] of [
      [sheet.locator('p', { hasText: 'red' }), HEBREW_AND_LATIN],
      [sheet.locator('td', { hasText: 'red' }), HEBREW_AND_LATIN.slice(1, 5)],
    ]) {
      const edges = await edgesOf(part, cards);
      expect(edges).toEqual(ascending(edges));
    }
  });
}

test('a saved picture keeps a long sentence in any script inside its edges', async ({
  page,
  app,
}) => {
  const names = [
    '欧阳小明和他的好朋友们一起来玩卡片游戏吧',
    'عبد الرحمن بن محمد بن عبد الله بن سليمان',
    'Олександра',
  ];
  await app.open(`count?${names.map((name) => `name=${name}`).join('&')}&step=1`);
  await app.teach('Save picture');
  await app.select('Format').selectOption('SVG');
  const { text } = await download(page, app.button('Save'));
  expect(text).not.toMatch(/<text|[\u2066-\u2069]/);

  const drawn = await page.evaluate((file) => {
    const svg = new DOMParser().parseFromString(file, 'image/svg+xml').documentElement;
    const { x } = document.body.appendChild(svg).getBoundingClientRect();
    return Array.from(svg.querySelectorAll('[role=img]'), (one) => {
      const { left, right } = one.getBoundingClientRect();
      const isImage = one.querySelector('image') !== null;
      return { label: one.ariaLabel, isImage, inside: left >= x && right <= x + 960 };
    });
  }, text);
  expect(drawn.filter(({ inside }) => !inside)).toEqual([]);
  expect(drawn.filter(({ label }) => /says|next/.test(label))).toHaveLength(2);
  expect(drawn).toContainEqual({ label: 'Олександра', isImage: false, inside: true });
});
