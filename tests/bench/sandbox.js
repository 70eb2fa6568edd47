// The parts of browser.js that measure the sandbox.
import { readFileSync } from 'node:fs';
import { median } from 'd3-array';
import { RUNAWAYS } from '../support/runaways.js';

/** Runs in the page: presses Run, and waits until no game is left to try. */
function wholeVerdict() {
  const runButton = () =>
    [...document.querySelectorAll('button')].find((one) => one.textContent === 'Run');
  return new Promise((resolve) => {
    let wasBusy = false;
    const observer = new MutationObserver(() => {
      const text = document.querySelector('[aria-label=Verdict]').textContent;
      if (!runButton() || /Trying|Running/.test(text)) wasBusy = true;
      else if (wasBusy) {
        observer.disconnect();
        resolve({ milliseconds: performance.now() - start, text });
      }
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    const start = performance.now();
    runButton().click();
  });
}

/** The most memory that any of the browser's pages or frames has had. Only Linux tells. */
async function peakMegabytes(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1] ?? 0);
  return Math.max(...peaks) * 0.001024;
}

export function sandboxParts({ browser, newPage, show, round }) {
  async function open(lang, program) {
    const page = await newPage();
    await show(
      page,
      `throw?${new URLSearchParams({ n: '7', problem: '2164', lang, program }).toString()}`,
    );
    await page.getByRole('textbox', { name: 'Your program' }).waitFor();
    return page;
  }

  return {
    async imports() {
      const solution = readFileSync('tests/programs/samples/deque_2164.py', 'utf8');
      const modules = ['', 'json', 'logging', 'dataclasses', 'decimal'];
      const page = await open('python', solution);
      const times = modules.map(() => []);
      // The programs take turns, so that a busy moment falls on them all alike.
      for (let turn = 0; turn < 6; turn++) {
        for (const [index, name] of modules.entries()) {
          await page.getByRole('textbox', { name: 'Your program' }).press('ControlOrMeta+a');
          await page.keyboard.insertText(name ? `import ${name}\n${solution}` : solution);
          const { milliseconds, text } = await page.evaluate(wholeVerdict);
          if (!text.startsWith('Correct')) throw new Error(text);
          if (turn > 0) times[index].push(milliseconds);
        }
      }
      await page.close();
      return modules.map((name, index) => ({
        import: name || 'nothing more',
        'Run to whole verdict, warm, ms': round(median(times[index]), 0),
        'against no import (at most 1.5)': round(median(times[index]) / median(times[0])),
      }));
    },

    async runaways() {
      if (process.platform !== 'linux') return [];
      const rows = [];
      for (const [lang, programs] of Object.entries(RUNAWAYS)) {
        for (const program of programs) {
          const page = await open(lang, program);
          const { text } = await page.evaluate(wholeVerdict);
          rows.push({
            program: program.replace(/\s+/g, ' ').slice(-50),
            'stopped for its memory': text.includes('too much memory'),
            'peak MB (below 1,000)': round(await peakMegabytes(browser), 0),
          });
          await page.close();
        }
      }
      return rows;
    },
  };
}
