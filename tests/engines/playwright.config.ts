import { defineConfig } from '@playwright/test';
import base, { webServer } from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../test-results/engines',
  workers: 1,
  use: { baseURL: base.use.baseURL },
  webServer: { ...webServer, cwd: '../..' },
});
