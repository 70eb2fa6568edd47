import { expect } from '@playwright/test';
import { randomLcg } from 'd3-random';
import { test } from '../support/page';

/** Set RANDOM_RUNS to try more seeds. */
const RUNS = Number(process.env.RANDOM_RUNS ?? 6);
const ACTIONS = 16;

const STARTS = [
  'throw?card=Ada&card=Bo&card=Cy&card=Di&rhyme=eeny+meeny&circle=1',
  'count?step=6&mode=present',
  'colors?deck=0120323&view=layers&hide=1',
  'lesson?say=A&show=throw%3Fn%3D3&say=B&show=count%3Fpredict%3D1&say=C&show=colors%3Fbeside%3Dcode',
  'throw?n=6&predict=1&mode=present',
  'count?mode=embed&beside=setup',
];
const KEYS = ['ArrowRight', 'PageDown', 'ArrowLeft', ' ', 'Home', 'End', 'Escape', 'Tab', '+'];
const TEXTS = ['3', '12', '0', '', 'x', 'UD', 'U2 D', '01 2.', 'Ana, Bo, Cy', '5000'];

/** What leaves the app, takes long, or changes a slide in a way that its lesson's link does not hold. */
const AVOIDED = /^(Print|Save|Open a file|Start|A\d{6}|A million|Crowd|Play \d|\d+ ?$)/;

/** Finds the point of a control that a person could hit now, and says what it is. */
const aim = (page, share) =>
  page.evaluate(
    ([at, avoided]) => {
      const onSlide = (control) =>
        location.hash.includes('lesson') && control.closest('table, section');
      const controls = [
        ...(document.querySelector('dialog, :popover-open') ?? document).querySelectorAll(
          'a, button, input:not([type=range]), textarea, summary, [role=button], [data-in-hand]',
        ),
      ].filter(
        (control) =>
          control.checkVisibility() &&
          !onSlide(control) &&
          !(control.matches('a, button') && avoided.test(control.textContent)),
      );
      // A dialog that is still loading may have none.
      const control = controls[Math.floor(at * controls.length)] ?? document.body;
      control.scrollIntoView({ block: 'nearest', behavior: 'instant' });
      const { x, y, width, height } = control.getBoundingClientRect();
      const name = control.labels?.[0]?.textContent ?? control.textContent;
      const typed = control.matches('textarea, input:not([type])');
      return { x: x + width / 2, y: y + height / 2, name, typed };
    },
    [share, AVOIDED],
  );

/** All that an address promises to reopen. An exercise's progress is not part of it. */
const shown = (page) =>
  page.evaluate(() => {
    const texts = (selector) =>
      Array.from(document.querySelectorAll(selector), (part) => part.textContent);
    const step =
      document.querySelector('[aria-label="Go to step"]') &&
      document.querySelector('[type=range]').value;
    return {
      title: document.title,
      words: texts('h1, h1 + p, output[aria-label=Caption], [aria-selected=true]'),
      modes: texts('[aria-label=Activities] [aria-current=page], [title="Stop presenting"]'),
      step,
      cards: step && texts('[data-stage] [role=listitem]'),
    };
  });

for (let seed = 0; seed < RUNS; seed++) {
  test(`random actions break nothing, and the address reopens the page: seed ${seed}`, async ({
    page,
    app,
    context,
  }) => {
    const random = randomLcg(seed / RUNS + 0.01);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const fresh = await context.newPage();
    const done = [];
    if (seed % 2 === 0) await page.emulateMedia({ reducedMotion: 'no-preference' });
    await app.open(STARTS[seed % STARTS.length]);

    async function act() {
      if (random() < 0.3) {
        done.push(pick(KEYS));
        return app.press(done.at(-1));
      }
      const { x, y, name, typed } = await aim(page, random());
      await page.mouse.click(x, y, { clickCount: typed ? 3 : pick([1, 1, 1, 2]) });
      done.push(name);
      if (!typed) return;
      done.push(pick(TEXTS));
      await page.keyboard.type(done.at(-1));
    }

    for (let count = 1; count <= ACTIONS; count++) {
      await act();
      await expect(page.locator('main h1').first(), done.join(' | ')).toBeAttached();
      const stage = page.locator('[data-stage]:not(:has(svg, p, table, dl))');
      await expect(
        page.getByText(/stopped with an error|Loading…/).or(stage),
        done.join(' | '),
      ).toHaveCount(0);
    }

    await page.evaluate(() => document.querySelector('[title=Pause]')?.click());
    await app.landed();
    await expect(async () => {
      await fresh.goto('about:blank');
      await fresh.goto(page.url());
      await expect.poll(() => shown(fresh), { timeout: 5_000 }).toEqual(await shown(page));
    }, done.join(' | ')).toPass({ timeout: 30_000 });
  });
}
