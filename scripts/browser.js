import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = [
  // Chromium without its windows, in which the tests take about a third less time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((root) =>
    join(process.env[root] ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
];

/**
 * The Chrome or Chromium to test in: CHROME_PATH, then PATH, the usual places, and Playwright's own.
 * @returns {Promise<string | undefined>}
 */
export async function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH))
    throw new Error(`CHROME_PATH is ${CHROME_PATH}, but there is no such file.`);
  const { chromium } = await import('@playwright/test');
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return CHROME_PATH || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** Playwright's launch options for that browser, kept off the network. */
export const launchOptions = async () => ({
  executablePath: await findBrowser(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-quic',
    // As in Chrome on a desktop. The headless shell would run a sandboxed frame in the page's process.
    '--site-per-process',
  ],
});
