import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const port = Number(process.env.TEST_PORT ?? 43617);

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, since tests check behavior and must not fail on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Only the offline tests want one. Elsewhere it would hide requests from the test.
    serviceWorkers: 'block',
    launchOptions: await launchOptions(),
  },
  webServer: { command: `node dist/cli/deckstep.js serve --port ${port}`, port },
});
