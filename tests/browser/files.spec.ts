import { expect } from '@playwright/test';
import { COMING_MOVE, PUZZLES } from '../support/giveaways';
import { download, test } from '../support/page';

async function openTool(app, tool, link) {
  await app.open(link);
  await app.teach(tool);
}

async function saveSvg(page, app) {
  await app.select('Format').selectOption('SVG');
  return (await download(page, app.button('Save'))).text;
}

/** All that an SVG file says to the eye or to a screen reader. */
function wordsInFile(file) {
  const root = new DOMParser().parseFromString(file, 'image/svg+xml');
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
  const words = [];
  for (let node; (node = walker.nextNode());)
    words.push(node.data, node.ariaLabel, node.dataset?.arrow === 'move' ? 'move-arrow' : '');
  return words.join(' ').replaceAll(/\s+/g, ' ');
}

/** A picture's size, each frame's fingerprint, and its pixel at the top left, as the browser reads them. */
const decode = (page, bytes, type) =>
  page.evaluate(
    async ([base64, kind]) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: kind });
      await decoder.tracks.ready;
      await decoder.completed;
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const context = new OffscreenCanvas(160, 90).getContext('2d');
      const result = { loops: repetitionCount === Infinity, frames: [] };
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        context.drawImage(image, 0, 0, 160, 90);
        const pixels = context.getImageData(0, 0, 160, 90).data;
        result.frames.push(pixels.reduce((sum, value, at) => sum + value * at, 0));
        Object.assign(result, {
          width: image.displayWidth,
          corner: Array.from(pixels.subarray(0, 3)),
        });
        image.close();
      }
      return result;
    },
    [bytes.toString('base64'), type],
  );

test('a picture needs no font and no style, is light in dark mode, and keeps names as text', async ({
  page,
  app,
}) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.emulateMedia({ colorScheme: 'dark' });
  await openTool(app, 'Save picture', 'count?name=%3Cb%3E&name=Саша&name=Ana&step=1');
  const png = await download(page, app.button('Save'));
  expect(png.name).toBe('deckstep-count-step-1.png');
  expect(await decode(page, png.bytes, 'image/png')).toMatchObject({
    width: 1920,
    corner: [228, 239, 231],
  });

  const svg = await saveSvg(page, app);
  expect(svg).toContain('&lt;b&gt; says 1. Саша is next.');
  expect(svg).not.toMatch(/<text|var\(|<b>|<style|href="http/);
  await page.getByLabel('With its sentence').uncheck();
  expect(await saveSvg(page, app)).not.toContain('says 1');
  expect(complaints).toEqual([]);
});

test('a clip of ten cards loops through real flights, in at most 3 MB', async ({ page, app }) => {
  await openTool(app, 'Save clip', 'throw');
  await app.field('To step').fill('18');
  await expect(app.alert).toContainText('1 to 17');
  await app.field('To step').fill('17');
  const { name, bytes } = await download(page, app.button('Save'));
  expect(name).toBe('deckstep-throw-steps-0-to-17.gif');
  expect(bytes.length).toBeLessThan(3_000_000);
  const { loops, frames } = await decode(page, bytes, 'image/gif');
  expect(loops).toBe(true);
  expect(new Set(frames).size).toBeGreaterThan(17 * 10);
});

test('a clip shows its progress, can be canceled, and states its limit', async ({ page, app }) => {
  await openTool(app, 'Save clip', 'count?to=500');
  await app.field('To step').fill('101');
  await expect(app.alert).toContainText('1 to 100');
  await app.field('To step').fill('100');
  await app.button('Save').click();
  await expect(page.getByRole('progressbar', { name: 'Clip progress' })).not.toHaveAttribute(
    'value',
    '0',
  );
  await app.button('Cancel').click();
  await expect.poll(() => page.workers()).toEqual([]);
  await expect(app.button('Save')).toBeEnabled();
  await expect(app.alert).toHaveCount(0);
});

test('no file gives away what the screen is hiding', async ({ page, app }) => {
  await openTool(app, 'Save picture', 'colors?deck=0120323&step=2&predict=1');
  expect(await saveSvg(page, app)).not.toMatch(/Next|last|data-arrow/);
});

// app/media.test.tsx reads every other medium in these states, and this picture's preview.
for (const [link, , answer] of PUZZLES) {
  test(`a picture of ${String(link)} has its answer only where the screen has`, async ({
    page,
    app,
  }) => {
    for (const [query, toEnd, shows] of [
      ['mode=page', false, true],
      ['hide=1', false, false],
      ['predict=1', false, false],
      ['code=1&hide=1', false, false],
      ['hide=1', true, true],
    ]) {
      await app.open(`${String(link)}&step=2&beside=picture&${String(query)}`);
      if (toEnd) await app.press('End');
      await app.teach('Save picture');
      const words = await page.evaluate(wordsInFile, await saveSvg(page, app));
      expect(answer.test(words), `${String(query)}: ${words}`).toBe(shows);
      if (query === 'predict=1') expect(words).not.toMatch(COMING_MOVE);
      await app.button('Close').click();
    }
  });
}

test('playing cards are shapes, and a noncharacter spoils no picture', async ({ page, app }) => {
  await openTool(app, 'Save picture', 'throw?card=AS&card=2H&card=3D&card=4C%EF%BF%BF');
  expect((await download(page, app.button('Save'))).name).toMatch(/png$/);
  const svg = await saveSvg(page, app);
  expect(svg).toContain('4♣');
  expect(svg).not.toContain('<image');
});

test('a clip keeps every color of a deck', async ({ page, app }) => {
  const labels = Array.from({ length: 90 }, (_, label) => label);
  await app.open(`colors?deck=${labels.join()}`);
  await expect(app.cards()).toHaveCount(90);
  const paints = await app
    .cards()
    .evaluateAll((cards) =>
      cards.map((card) => getComputedStyle(card.querySelector('rect:last-of-type')).fill),
    );
  await app.teach('Save clip');
  await app.field('From step').fill('0');
  await app.field('To step').fill('1');
  const { bytes } = await download(page, app.button('Save'));
  const inClip = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const context = new OffscreenCanvas(800, 450).getContext('2d');
    context.drawImage(await createImageBitmap(new Blob([data])), 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, 800, 450).data.buffer);
    return [...new Set(pixels)].map(
      (rgb) => `rgb(${rgb & 255}, ${(rgb >> 8) & 255}, ${(rgb >> 16) & 255})`,
    );
  }, bytes.toString('base64'));
  expect(paints.filter((paint) => !inClip.includes(paint))).toEqual([]);
});
