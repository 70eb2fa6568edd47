// Measures the production build in a real browser.
// Usage: node tests/bench/browser.js [load] [front] [frames] [tasks] [programs] [imports] [runaways] [search] [memory]; all by default.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.js';
import {
  framesPerSecond,
  jumpMilliseconds,
  verdictMilliseconds,
  watchFirstCard,
  watchJobs,
  watchLongTasks,
} from './probes.js';
import { sandboxParts } from './sandbox.js';

const server = spawn(process.execPath, ['dist/cli/deckstep.js', 'serve'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
const browser = await chromium.launch(await launchOptions());

const button = (page, name) => page.getByRole('button', { name, exact: true });
const round = (value, digits = 2) => Number(value.toFixed(digits));
const newPage = (locale = 'en') =>
  browser.newPage({ locale, viewport: { width: 1440, height: 900 }, serviceWorkers: 'block' });

async function show(page, link) {
  await page.goto(`${address}#/${link}`);
  await page.locator('[data-stage][aria-busy=false]').waitFor();
}

async function play(page, link, speed) {
  await show(page, link);
  await page.getByLabel('Speed').selectOption(String(speed));
  await button(page, 'Play').click();
}

async function startSearch(page, n) {
  await page.goto(`${address}#/search?n=${n}`);
  await page.getByText('All 14 rows match').waitFor();
  await button(page, 'Start').click();
}

/** A deck with the longest cycle for its size. */
const longDeck = (cards) =>
  Array.from({ length: cards }, (_, place) => Math.max(0, place - 1) >> 1).join();

/** 150 ms for a round trip, and 1.6 Mbit/s down. Throughputs are in bytes a second. */
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/** Opens a link with an empty cache on the slow network, and waits for its first card. */
async function firstVisit(link, locale) {
  const page = await newPage(locale);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await page.addInitScript(watchFirstCard);
  await page.goto(`${address}#/${link}`, { waitUntil: 'commit' });
  const { language, ...visit } = await page.evaluate(() => window.firstCard);
  await page.close();
  if (language !== locale) throw new Error(`#/${link} opened in ${language}, not in ${locale}.`);
  return visit;
}

/** The median of three first visits. */
async function typicalVisit(link, locale) {
  const visits = [];
  while (visits.length < 3) visits.push(await firstVisit(link, locale));
  return visits.sort((a, b) => a.milliseconds - b.milliseconds)[1];
}

const PARTS = {
  async load() {
    const locales = ['en', ...readdirSync('locales').map((file) => file.replace('.po', ''))];
    const puzzles = ['throw', 'count', 'colors'].flatMap((id) => [id, `${id}?hide=1`]);
    const rows = [];
    for (const link of ['', ...puzzles, 'lesson?id=throw']) {
      // Measured anew for each row, so that a busy spell of the machine slows both sides.
      const base = await typicalVisit('throw', 'en');
      const row = { link: `#/${link}`, 'English throw, ms': round(base.milliseconds, 0) };
      for (const locale of locales) {
        const { milliseconds, requests } = await typicalVisit(link, locale);
        row[locale] = `${(milliseconds / base.milliseconds).toFixed(2)} (${requests})`;
      }
      rows.push(row);
    }
    console.log('Time to the first card, against the English throwing page (and requests by then)');
    return rows;
  },

  async front() {
    const page = await newPage();
    const scripts = [];
    page.on('response', (file) => file.url().endsWith('.js') && scripts.push(file.body()));
    await page.goto(address);
    await page.getByText('Discarded: 1').first().waitFor();
    const playing = await page.evaluate(framesPerSecond, 8);
    await button(page, 'Pause').click();
    const idle = await page.evaluate(framesPerSecond, 3);
    const bytes = (await Promise.all(scripts)).reduce(
      (sum, body) => sum + gzipSync(body).length,
      0,
    );
    await page.close();
    return [
      {
        'gzipped kB': round(bytes / 1000, 1),
        'against the idle frame rate': round(playing / idle),
      },
    ];
  },

  async frames() {
    const rows = [];
    const decks = {
      '52 colored': `colors?deck=${longDeck(52)}`,
      52: 'throw?n=52',
      '1,000': 'throw?n=1000',
      '1,000,000': 'throw?n=1000000',
    };
    for (const [cards, link] of Object.entries(decks)) {
      const page = await newPage();
      await show(page, link);
      const idle = await page.evaluate(framesPerSecond, 3);
      const row = { cards, 'idle fps': round(idle, 1) };
      for (const searching of [false, true]) {
        if (searching) await startSearch(page, 21);
        for (const speed of [1, 4, 16]) {
          await play(page, link, speed);
          row[`${speed}×${searching ? ' searching' : ''}`] = round(
            (await page.evaluate(framesPerSecond, 4)) / idle,
          );
          await button(page, 'First step').click();
        }
      }
      rows.push(row);
      await page.close();
    }
    return rows;
  },

  async tasks() {
    const rows = [];
    for (const [largest, tenth] of [
      ['throw?n=1000000&pattern=U4D', 'throw?n=100000&pattern=U4D'],
      ['count?players=10000&to=1000000', 'count?players=1000&to=100000'],
      [`colors?deck=${longDeck(104)}`, `colors?deck=${longDeck(10)}`],
    ]) {
      const page = await newPage();
      await show(page, tenth);
      await page.evaluate(jumpMilliseconds); // A warm-up, which would otherwise favor the larger size.
      const small = await page.evaluate(jumpMilliseconds);
      await page.evaluate(watchLongTasks);
      await page.goto(`${address}#/${largest}`);
      await page.waitForFunction(() => document.querySelector('[type=range]').max >= 1_000_000);
      const large = await page.evaluate(jumpMilliseconds);
      for (const activity of ['Watch', 'Code']) {
        await page.getByRole('link', { name: activity, exact: true }).click();
        await page.evaluate(framesPerSecond, 0.5);
        for (const tab of await page.getByRole('tab').all()) {
          await tab.click();
          await page.evaluate(framesPerSecond, 0.5); // A tab's content follows its click.
          for (const [name, text] of [
            ['Judge input', '1000000'],
            ['Your output', '1'],
          ]) {
            for (const field of await page.getByRole('textbox', { name }).all())
              await field.fill(text);
          }
          await page.evaluate(framesPerSecond, 0.5);
          while (page.workers().length > 0) await page.evaluate(framesPerSecond, 0.1);
          await button(page, 'Last step').click();
          await button(page, 'First step').click();
        }
      }
      const longest = await page.evaluate(() => window.longestTask);
      rows.push({
        link: largest.slice(0, 30),
        'longest task, ms': longest || 'under 50',
        'jump, ms': round(large),
        'against a tenth': round(large / small),
      });
      await page.close();
    }
    return rows;
  },

  async programs() {
    const rows = [];
    for (const file of ['deque_2164.py', 'linked_2164.py', 'shift_2161.js', 'linked_2164.js']) {
      const page = await newPage();
      await page.addInitScript(watchJobs);
      const program = readFileSync(`tests/programs/samples/${file}`, 'utf8');
      const lang = file.endsWith('.py') ? 'python' : 'javascript';
      await show(page, `throw?${new URLSearchParams({ n: '50', lang, program }).toString()}`);
      await page.getByRole('textbox', { name: 'Your program' }).waitFor();
      await page.evaluate(watchLongTasks);
      await page.evaluate(verdictMilliseconds, true); // The cold start, which the tasks include.

      async function median(traced) {
        const times = [];
        while (times.length < 3) times.push(await page.evaluate(verdictMilliseconds, traced));
        return times.sort((a, b) => a - b)[1];
      }
      const [untraced, traced] = [await median(false), await median(true)];
      const row = {
        program: file,
        'Run to verdict, ms': round(traced, 0),
        'without a trace': round(untraced, 0),
        'twice that, plus 300': round(2 * untraced + 300, 0),
      };
      for (const cards of [50, 200]) {
        await page.getByRole('textbox', { name: 'Program input' }).fill(String(cards));
        await page.evaluate(verdictMilliseconds, true);
        await page.evaluate(jumpMilliseconds);
        row[`bytes a step, ${cards} cards`] = round(
          await page.evaluate(() => window.bytesPerStep),
          0,
        );
      }
      const longest = await page.evaluate(() => window.longestTask);
      rows.push({ ...row, 'longest task, ms': longest || 'under 50' });
      await page.close();
    }
    return rows;
  },

  ...sandboxParts({ browser, newPage, show, round }),

  async search() {
    const rows = [];
    for (const playing of [false, true]) {
      const page = await newPage();
      await show(page, 'throw');
      const idle = await page.evaluate(framesPerSecond, 3);
      await startSearch(page, 20);
      const start = performance.now();
      await (playing ? play(page, 'throw?n=1000', 2) : show(page, 'throw?n=1000'));
      const rates = [];
      const finished = () =>
        page.evaluate(() => localStorage.getItem('deckstep.search')?.includes('"n":20'));
      while (!(await finished())) rates.push(await page.evaluate(framesPerSecond, 2));
      const seconds = (performance.now() - start) / 1000;
      await page.getByRole('link', { name: 'Record decks' }).click();
      const cells = await page.getByRole('row').nth(20).getByRole('cell').allTextContents();
      await page.close();
      rows.push({
        playing,
        'row 20': cells.slice(2, 5).join(' '),
        seconds: round(seconds, 0),
        'against a still page': round(seconds / (rows[0]?.seconds ?? seconds)),
        'worst 2 s of frames, against idle': round(Math.min(...rates) / idle),
      });
    }
    return rows;
  },

  async memory() {
    const page = await newPage();
    const devtools = await page.context().newCDPSession(page);
    await play(page, 'throw?n=1000000', 4);
    const rows = [];
    for (let minute = 1; minute <= 10; minute++) {
      await page.evaluate(framesPerSecond, 60);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await devtools.send('Runtime.getHeapUsage');
      const { nodes } = await devtools.send('Memory.getDOMCounters');
      rows.push({
        minute,
        'script heap, MB': round(usedSize / 1e6),
        'browser heap, MB': round(embedderHeapUsedSize / 1e6),
        nodes,
      });
    }
    await page.close();
    return rows;
  },
};

try {
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    console.log(`\n${part}`);
    console.table(await PARTS[part]());
  }
} finally {
  await browser.close();
  server.kill();
}
