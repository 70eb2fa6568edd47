// Every medium against every state of hiding.
import { expect } from '@playwright/test';
import { download, test } from '../support/page';

/** A link whose tab has a telling picture, its last step, and the words that give its answer away. */
const PUZZLES = [
  ['throw?n=11&view=why', 19, /\b6 remain|leaves 6|[Cc]ard 6|place 6|= 6\b/],
  ['count?to=19', 19, /says 19(?! ?\?)|1, 2, 3, 4\. /],
  ['colors?deck=0120323&view=layers', 8, /step 8|of 8|= 8|head, led by/],
];
const COMING_MOVE = /Next,|is next|last \d|move-arrow/;

const click = (name) => (app) => app.button(name).click();

/** A state, its link, what the viewer then does, and the only media that show the answer. */
const STATES = [
  [
    'Watch',
    'mode=page',
    undefined,
    ['page', 'paper', 'picture', 'clip', 'thumbnail', 'slide', 'link'],
  ],
  ['Guess', 'hide=1', undefined, []],
  [
    'Guess at its end',
    'hide=1',
    click('Last step'),
    ['page', 'picture', 'clip', 'thumbnail', 'slide'],
  ],
  ['Ask me every move', 'predict=1', undefined, []],
  ['Present', 'mode=present', undefined, ['paper']],
  ['Present after the eye', 'mode=present', click('Reveal the result'), ['page', 'paper']],
  ['a presented Guess', 'mode=present&hide=1', undefined, []],
  ['a presented Guess after the eye', 'mode=present&hide=1', click('Reveal the result'), ['page']],
  ['Code without its solution', 'code=1&hide=1', undefined, []],
];

/** All that a part of the page, or a file's text, says to the eye or to a screen reader. */
function wordsIn(part, file) {
  const root = file ? new DOMParser().parseFromString(file, 'image/svg+xml') : part;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  const words = [];
  for (let node; (node = walker.nextNode());)
    words.push(node.data, node.ariaLabel, node.dataset?.arrow === 'move' ? 'move-arrow' : '');
  return words.join(' ').replaceAll(/\s+/g, ' ');
}

/** Reads each medium that a page offers, as its user would get it. */
async function readMedia(page, app, presenting) {
  async function read(part) {
    await part.locator('svg:not(.lucide), dl, table').first().waitFor({ state: 'attached' });
    await expect(page.getByText('Loading…')).toHaveCount(0);
    return part.evaluate(wordsIn);
  }
  async function readScreen() {
    await app.narration.waitFor();
    return read(page.getByRole('main'));
  }
  const media = { page: await readScreen() };
  for (const tab of await page.getByRole('tablist', { name: 'Views' }).getByRole('tab').all()) {
    const chosen = await page.getByRole('tab', { selected: true }).last().textContent();
    await tab.click();
    media.page += await readScreen();
    await app.tab(chosen).click();
  }

  await page.evaluate(() => (window.print = () => dispatchEvent(new Event('beforeprint'))));
  await app.press('Control+p');
  media.paper = await read(page.locator('div:has(> article)'));
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));

  await app.button('Share').click();
  const address = await app.field('Link').inputValue();
  const sharing = await page.getByRole('dialog').evaluate(wordsIn);
  await app.button('Close').click();

  if (!presenting) {
    await app.teach('Save picture');
    await app.select('Format').selectOption('SVG');
    const preview = await read(page.getByRole('dialog'));
    const { text } = await download(page, app.button('Save'));
    media.picture = preview + (await page.getByRole('main').evaluate(wordsIn, text));
    await app.button('Close').click();

    await app.teach('Save clip');
    media.clip = `It ends at ${await app.field('To step').inputValue()}.`;
    await app.field('To step').fill('999');
    media.clip += await app.alert.textContent();
    await app.button('Close').click();

    await app.teach('Add to my lesson');
    await app.button('Open my lesson').click();
    media.thumbnail = await read(page.locator('ol > li').getByRole('img').first());
    await app.button('Play the lesson').click();
    media.slide = await readScreen();
  }

  await page.goto('about:blank');
  await page.goto(address);
  return { ...media, link: await readScreen(), sharing };
}

// What is hidden is decided once for all puzzles, so the later states each take one in turn.
const ON_EVERY_PUZZLE = ['Watch', 'Guess', 'Ask me every move'];

for (const [turn, [link, lastStep, answer]] of PUZZLES.entries()) {
  for (const [index, [state, query, act, showing]] of STATES.entries()) {
    if (!ON_EVERY_PUZZLE.includes(state) && index % PUZZLES.length !== turn) continue;
    test(`${link} in ${String(state)} shows its answer in: ${showing.join(', ') || 'nothing'}`, async ({
      page,
      app,
    }) => {
      await app.open(`${link}&step=2&beside=picture&${String(query)}`);
      await act?.(app);
      const { sharing, ...media } = await readMedia(page, app, query.includes('present'));
      for (const [medium, words] of Object.entries(media)) {
        const giveaway = medium === 'clip' ? new RegExp(`\\b${lastStep}\\.`) : answer;
        const said = expect.soft(words, medium);
        (showing.includes(medium) ? said : said.not).toMatch(giveaway);
        if (query === 'predict=1' && medium !== 'paper') said.not.toMatch(COMING_MOVE);
      }
      if (!showing.includes('page')) expect(sharing).not.toMatch(answer);
    });
  }
}
