import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { indexHtml } from './scripts/htmlPlugin.ts';
import { messages } from './scripts/messages/plugin.ts';
import { sandbox } from './scripts/sandboxPlugin.ts';

/** The first with popovers and Intl.Segmenter, which src/app/boot.js looks for. */
const OLDEST_BROWSERS = ['Chrome 114', 'Edge 114', 'Firefox 125', 'Safari 17'];

const TARGET = OLDEST_BROWSERS.map((browser) => browser.toLowerCase().replace(' ', ''));

const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  strategies: 'injectManifest',
  srcDir: 'src/worker',
  filename: 'sw.ts',
  // Python's files have other endings, so they are fetched only when a program needs them.
  injectManifest: {
    globPatterns: ['**/*.{js,css,html,svg,woff,woff2}', 'assets/messages/*'],
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'Deckstep',
    short_name: 'Deckstep',
    background_color: '#f7f4ec',
    theme_color: '#f7f4ec',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

/** The tests that run the built command line. */
const BUILT = ['tests/cli/*.test.ts', 'tests/contract.test.ts'];

const WHOLE_APP = 'tests/app/*.test.tsx';
const DOM = { environment: 'happy-dom', setupFiles: 'tests/dom.ts' };

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [messages(), react(), indexHtml(OLDEST_BROWSERS), sandbox(TARGET), offline],
  // A class's name is in both the style sheet and a script, so the build keeps it short.
  css: { modules: { generateScopedName: '[local]_[hash:base64:3]' } },
  worker: { format: 'es', plugins: messages },
  build: {
    outDir: 'dist/app',
    target: TARGET,
    assetsInlineLimit: 0,
    // Each of those browsers preloads modules by itself.
    modulePreload: { polyfill: false },
    // One style sheet, so that a lazy part has only a script to fetch again after a failure.
    cssCodeSplit: false,
  },
  test: {
    // Generous, since tests check behavior and must not fail on a busy machine.
    testTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: BUILT,
          setupFiles: 'tests/seed.ts',
        },
      },
      { extends: true, test: { name: 'built', include: BUILT } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          exclude: [WHOLE_APP],
          ...DOM,
        },
      },
      // These files share one copy of the app, so none of them may use `vi.mock`.
      { extends: true, test: { name: 'app', include: [WHOLE_APP], isolate: false, ...DOM } },
    ],
  },
});
