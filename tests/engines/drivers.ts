// Playwright's own WebKit and Firefox are patched downloads. These drive the ones that Debian ships.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';

const SIZE = { width: 1366, height: 768 };

export async function startFirefox() {
  const browser = await launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    defaultViewport: SIZE,
  });
  const page = await browser.newPage();
  return {
    page,
    clickAt: (xpath) => page.locator(`xpath/${xpath}`).click(),
    stop: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** The few methods of a page that the pass needs, over WebDriver. */
export async function startWebKit() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x900x24', 'WebKitWebDriver', `--port=${port}`],
    {
      stdio: 'ignore',
      detached: true,
    },
  );

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  await expect(() => send('GET', 'status')).toPass({ timeout: 60_000 });
  const { sessionId } = await send('POST', 'session', {
    capabilities: { alwaysMatch: { timeouts: { implicit: 60_000 } } },
  });
  const post = (path, body = {}) => send('POST', `session/${sessionId}/${path}`, body);
  await post('window/rect', { ...SIZE, height: SIZE.height + 50 });

  return {
    page: {
      goto: (url) => post('url', { url }),
      evaluate: (work, argument = null) =>
        post('execute/sync', { script: `return (${work})(arguments[0])`, args: [argument] }),
      mouse: {
        click(x, y) {
          const presses = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
          const actions = [{ type: 'pointerMove', x, y }, ...presses];
          return post('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
        },
      },
      screenshot: async ({ path }) =>
        writeFile(path, await send('GET', `session/${sessionId}/screenshot`), 'base64'),
    },
    async clickAt(xpath) {
      // This driver aims without waiting for the page to stand still, and a menu scrolls as it opens.
      const script = 'requestAnimationFrame(() => requestAnimationFrame(arguments[0]))';
      await post('execute/async', { script, args: [] });
      const [id] = Object.values(await post('element', { using: 'xpath', value: xpath }));
      await post(`element/${String(id)}/click`);
    },
    stop: () =>
      send('DELETE', `session/${sessionId}`).finally(() => process.kill(-Number(driver.pid))),
  };
}
