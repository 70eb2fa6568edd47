import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.js';

const port = Number(process.env.TEST_PORT ?? 43617);
export const webServer = { command: `node dist/cli/deckstep.js serve --port ${port}`, port };

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  // One more than the cores, since a test spends some of its time waiting.
  workers: Math.min(availableParallelism() + 1, 4),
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
    // A new context costs more than most tests. Storage, routes and scripts are reset between them,
    // but a stopped clock or a cut network is not, so the files that use those opt out.
    reuseContext: true,
    // The tests of motion turn it back on.
    reducedMotion: 'reduce',
    launchOptions: await launchOptions(),
  },
  webServer,
});
