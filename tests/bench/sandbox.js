// The parts of browser.js that measure the sandbox.
import { readFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { median } from 'd3-array';
import { RUNAWAYS } from '../support/runaways.js';

/** Runs in the page: presses Run, and waits until no game is left to try. */
function wholeVerdict() {
  const runButton = () =>
    [...document.querySelectorAll('button')].find((one) => one.textContent === 'Run');
  return new Promise((resolve) => {
    let wasBusy = false;
    const observer = new MutationObserver(() => {
      const text = document.querySelector('[data-verdict]').textContent;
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

/** The most memory that any page or frame has had, by the end of some work. Only Linux tells. */
async function peakMegabytes(browser, work) {
  const devtools = await browser.newBrowserCDPSession();
  let peak = 0;
  // A frame's process may be gone by the end, so it is watched throughout.
  for (let isOver = false; !isOver;) {
    isOver = await Promise.race([work.then(() => true), setTimeout(50, false)]);
    const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
    for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
      const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
      peak = Math.max(peak, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0);
    }
  }
  return peak * 0.001024;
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
      const solution = await readFile('tests/programs/samples/deque_2164.py', 'utf8');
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
          const verdict = page.evaluate(wholeVerdict);
          const peak = await peakMegabytes(browser, verdict);
          const { text } = await verdict;
          rows.push({
            program: program.replace(/\s+/g, ' ').slice(-50),
            'stopped for': text.includes('too much memory') ? 'memory' : text.slice(0, 70),
            'peak MB (below 1,000)': round(peak, 0),
          });
          await page.close();
        }
      }
      return rows;
    },
  };
}
