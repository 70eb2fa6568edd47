import react from '@vitejs/plugin-react';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'worker', 'manifest', 'connect'].map(
    (kind) => `${kind}-src 'self'`,
  ),
  // A saved picture is drawn from an SVG that the page has made.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** A meta tag, because static hosts send no headers. The dev server needs inline scripts. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    {
      tag: 'meta',
      attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY },
      injectTo: 'head-prepend',
    },
  ],
};

const offline = VitePWA({
  injectRegister: false,
  registerType: 'prompt',
  // Claiming the first page lets it load its lazy parts offline without a reload.
  workbox: { globPatterns: ['**/*.{js,css,html,svg,woff,woff2}'], clientsClaim: true },
  manifest: {
    name: 'Deckstep',
    short_name: 'Deckstep',
    background_color: '#f7f4ec',
    theme_color: '#f7f4ec',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

export default defineConfig({
  // Relative addresses let the build run from any sub-path.
  base: './',
  plugins: [react(), contentSecurityPolicy, offline],
  worker: { format: 'es' },
  // One style sheet, so that a lazy part has only a script to fetch again after a failure.
  build: { outDir: 'dist/app', assetsInlineLimit: 0, cssCodeSplit: false },
  test: {
    // Generous, since tests check behavior and must not fail on a busy machine.
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['tests/**/*.test.ts'], setupFiles: 'tests/seed.ts' },
      },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          environment: 'happy-dom',
          setupFiles: 'tests/dom.ts',
        },
      },
    ],
  },
});
