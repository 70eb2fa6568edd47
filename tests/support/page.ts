import { test as base, expect } from '@playwright/test';
import jsQR from 'jsqr';
import { startHost } from './host';

export { lessonOf } from './lessonOf';

/** Finds the parts of the app by their public roles and names. `say` puts a name in the page's language. */
export function appOn(page, say = String) {
  const role = (kind) => (name) =>
    page.getByRole(kind, { name: name instanceof RegExp ? name : say(name), exact: true });
  const [button, list, status] = ['button', 'list', 'status'].map(role);
  const fromMenu = (menu) => async (name, options) => {
    await button(menu).click();
    await button(name).click(options);
  };
  return {
    say,
    button,
    status,
    field: role('textbox'),
    tab: role('tab'),
    link: role('link'),
    checkbox: role('checkbox'),
    select: role('combobox'),
    teach: fromMenu('Teach'),
    example: fromMenu('Examples'),
    unfold: (name) => page.locator('summary', { hasText: say(name) }).click(),
    /** Opens Share with all its fields unfolded. */
    async share() {
      await button('Share').click();
      await page.getByText(say('Where Deckstep is hosted'), { exact: true }).click();
    },
    cards: (name = 'Deck') => list(name).getByRole('listitem'),
    slider: role('slider')('Step'),
    narration: status('Narration'),
    findings: role('table')('Findings'),
    result: role('region')('Result'),
    alert: page.getByRole('alert'),
    records: role('table')('Records').locator('tbody tr'),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    async open(link) {
      await page.goto(`#/${link}`);
      await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
      await expect(page.getByText(say('Loading…'))).toHaveCount(0);
    },
    async press(key, times = 1) {
      for (let count = 0; count < times; count++) await page.keyboard.press(key);
    },
    /** Guess has no slider. Between the first step and the last, its words give the step. */
    dealtTo: (step) =>
      expect(status('Narration')).toContainText(new RegExp(`Step ${step}(?![\\d,])`)),
    /** Resolves once no card is moving. */
    landed: () => page.waitForFunction(() => !document.querySelector('[data-moving=true]')),
  };
}

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request elsewhere. */
export const test = base.extend({
  app: async ({ page }, provide) => {
    const troubles = [];
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && troubles.push(message.text()),
    );
    page.on(
      'request',
      (request) =>
        /^(blob:null\/|(blob:)?http:\/\/127\.0\.0\.1)/.test(request.url()) ||
        troubles.push(request.url()),
    );
    await provide(appOn(page));
    expect(troubles).toEqual([]);
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide) => {
    const host = await startHost();
    await provide(host);
    host.stop();
  },
});

export async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  const chunks = await (await file.createReadStream()).toArray();
  const bytes = Buffer.concat(chunks);
  // Not enumerable, so that a text file still compares as its name and text.
  return Object.defineProperty(
    { name: file.suggestedFilename(), text: bytes.toString() },
    'bytes',
    { value: bytes },
  );
}

export const boxesOf = (items) =>
  items.evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { text: element.textContent, x: Math.round(x), y: Math.round(y) };
    }),
  );

/** Decodes the QR code from a screenshot, as a camera would see it. */
export async function scan(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]), {
        resizeWidth: 600,
        resizeHeight: 600,
      });
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return {
        width: image.width,
        height: image.height,
        data: [...context.getImageData(0, 0, image.width, image.height).data],
      };
    },
    [...png],
  );
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}
