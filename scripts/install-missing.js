// Installs the packages and, with --browser, a Chromium. It needs nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findBrowser } from './browser.js';

/** @type {(command: string) => boolean} */
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

/** @type {(message: string) => never} */
function giveUp(message) {
  console.error(message);
  process.exit(1);
}

const INSTALLED = 'node_modules/.package-lock.json';
const current =
  existsSync(INSTALLED) &&
  statSync(INSTALLED).mtimeMs >= statSync('package-lock.json').mtimeMs &&
  // An install by another Node, or for another system, lacks the build's native parts.
  spawnSync(process.execPath, ['--eval', "import('vite')"]).status === 0;
// Without scripts, because `prepare` would make the build that the caller makes next.
if (!current && !run('npm ci --include=dev --ignore-scripts'))
  giveUp('The packages could not be installed.');

if (process.argv.includes('--browser') && !(await findBrowser())) {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run(
      'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium-headless-shell',
    );
  }
  if (!(await findBrowser())) run('npx playwright install chromium');
  if (!(await findBrowser())) {
    giveUp(
      'The tests need Chrome or Chromium. Install one, and put it on PATH or name its file in CHROME_PATH.',
    );
  }
}
