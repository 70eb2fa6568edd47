import { expect, test } from '@playwright/test';
import { ALL_BLOCKED, probe, programLink, startWatcher } from '../support/probes';
import { startFirefox, startWebKit } from './drivers';

for (const [engine, start] of Object.entries({ WebKit: startWebKit, Firefox: startFirefox })) {
  test.describe(engine, () => {
    let page, clickAt, stop;
    test.beforeAll(async () => ({ page, clickAt, stop } = await start()));
    test.afterAll(() => stop?.());
    test.afterEach(() => page.screenshot({ path: test.info().outputPath('page.png') }));

    async function open(link) {
      await page.goto('about:blank');
      await page.goto(`${test.info().project.use.baseURL}#/${link}`);
    }
    const click = (name) => clickAt(`//button[normalize-space()="${name}"]`);
    const textsOf = (selector, options = {}) =>
      expect.poll(
        () =>
          page.evaluate(
            (all) =>
              Array.from(document.querySelectorAll(all), (part) => part.textContent).join(' '),
            selector,
          ),
        options,
      );
    const cards = '[data-moving=false] [aria-label=Deck] > *';

    for (const [link, part, texts] of [
      ['throw?n=7', cards, '3 4 5 6 7 2'],
      ['count?step=6', '[data-moving=false] [aria-label=Players] > [aria-current]', '6'],
      ['colors?deck=0120323', cards, '2 1 0 3 0 2 3'],
    ]) {
      test(`${link} steps`, async () => {
        await open(link);
        await click('Next step');
        await click('Next step');
        await textsOf(part).toBe(texts);
      });
    }

    test('a round of Guess is picked, dealt and found', async () => {
      await open('throw?n=3&hide=1&mode=pupil');
      await textsOf(cards).toBe('1 2 3');
      // WebKit's driver will not click an element of a drawing, so this clicks its middle.
      const middle = await page.evaluate((all) => {
        const { x, y, width, height } = document.querySelectorAll(all)[1].getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);
      }, cards);
      await page.mouse.click(...middle);
      await click('Deal');
      await textsOf('[aria-label=Narration]').toBe('Card 2 is left. You were right!');
      await click('Now try 4 cards');
      await textsOf('[aria-label=Findings] td:has(svg)').toBe('2');
    });

    test('the search fills its rows', async () => {
      await open('search');
      await textsOf('main').toContain('All 14 rows match the OEIS');
      await textsOf('tbody td:nth-child(5)').toMatch(/^1 2 3 6 9 13 20 30 46 74 106 152 242 318 /);
    });

    test('a lesson link plays', async () => {
      await open(
        'lesson?say=First&show=count&say=Which+is+left%3F&show=throw%3Fn%3D3%26beside%3Dcode&mode=present',
      );
      await click('Next slide');
      await textsOf('[aria-label=Caption]').toBe('Which is left?');
      await click('Play');
      await textsOf(cards).toBe('2');
    });

    const verdict = '[aria-label=Verdict]';

    for (const file of ['reach.js', 'reach.py']) {
      test(`${file} finds no way out of the sandbox`, async () => {
        const watcher = await startWatcher();
        try {
          await open(programLink(file, probe(file), { input: watcher.address }));
          await click('Run');
          // Python takes WebKit a long time to start.
          await textsOf(verdict, { timeout: 100_000 }).toContain('There is no verdict');
          await textsOf('[aria-label=Printed]').toMatch(ALL_BLOCKED);
          expect(watcher.connections).toBe(0);
        } finally {
          watcher.stop();
        }
      });
    }

    test('Stop ends a line that never ends, and the next program runs', async () => {
      await open(programLink('stuck.js', probe('stuck.js')));
      await click('Run');
      await textsOf(verdict).toBe('Running…');
      await click('Stop');
      await textsOf(verdict).toBe('The program was stopped.');
      await click('Start from');
      await click('The solution');
      await click('Run');
      await textsOf(verdict).toMatch(/^Correct/);
      await click('First step');
      await click('Next change');
      await textsOf('[data-moving=false] [aria-label="Your deck"] > *').toBe(
        '1 2 3 4 5 6 7 8 9 10',
      );
    });

    test('a picture is made', async () => {
      await open('colors?deck=0120323');
      await click('Teach');
      await click('Save picture');
      await page.evaluate(() => {
        HTMLAnchorElement.prototype.click = () => {};
        URL.createObjectURL = (blob) => {
          window.picture = blob;
          return '';
        };
      });
      await click('Save');
      await expect.poll(() => page.evaluate(() => window.picture?.type)).toBe('image/png');
      const picture = await page.evaluate(async () => {
        const image = await createImageBitmap(window.picture);
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const pixels = new Uint32Array(
          context.getImageData(0, 0, image.width, image.height).data.buffer,
        );
        // The amber of card 0, and the ink of outlines and letters.
        const [amber, ink] = [0xff31b2f7, 0xff2e2a1f].map(
          (color) => pixels.filter((pixel) => pixel === color).length,
        );
        return { width: image.width, drawn: Math.min(amber, ink) > 5_000 };
      });
      expect(picture).toEqual({ width: 1920, drawn: true });
    });
  });
}
