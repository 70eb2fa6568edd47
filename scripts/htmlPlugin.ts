// Completes index.html: the boot script, the oldest browsers' names, and the content security policy.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { TRANSLATED } from './messages/catalog.ts';
import { catalogFile } from './messages/plugin.ts';
import { frameSources } from './sandboxPlugin.ts';

const BOOT = 'src/app/boot.js';

function bootScript(locales: string[]): string {
  const urls = Object.fromEntries(locales.map((locale) => [locale, catalogFile(locale).fileName]));
  return `${readFileSync(BOOT, 'utf8')}boot(${JSON.stringify(urls)});`;
}

/** The policy's source for the page's one inline `<script>` or `<style>`. */
function hashOfInline(tag: string, html: string): string {
  const [, content = ''] = new RegExp(`<${tag}>(.*?)</${tag}>`, 's').exec(html) ?? [];
  // A browser reads CRLF as LF before it takes the hash.
  return `'sha256-${createHash('sha256').update(content.replaceAll('\r\n', '\n')).digest('base64')}'`;
}

const policyFor = (html: string): string =>
  [
    "default-src 'none'",
    ...['font', 'manifest', 'connect'].map((kind) => `${kind}-src 'self'`),
    `style-src 'self' ${hashOfInline('style', html)}`,
    // `frameSources` is for the frame that runs a learner's program.
    `script-src 'self' ${hashOfInline('script', html)} ${frameSources}`,
    "worker-src 'self' blob:",
    // A saved picture is drawn from an SVG that the page has made.
    "img-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** In the head, a style sheet would keep the page blank until it arrives. Scripts still wait for it. */
function withStyleSheetLast(html: string): string {
  const [link = ''] = /<link rel="stylesheet".*?>/.exec(html) ?? [];
  return html.replace(link, '').replace('</body>', `${link}</body>`);
}

export const indexHtml = (oldestBrowsers: string[]): Plugin[] => [
  {
    name: 'splash-screen',
    transformIndexHtml: {
      order: 'pre',
      handler: (html, { server }) => ({
        html: html.replace(
          '%OLDEST_BROWSERS%',
          new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(oldestBrowsers),
        ),
        // The dev server has no catalog files to preload.
        tags: [{ tag: 'script', children: bootScript(server ? [] : TRANSLATED), injectTo: 'body' }],
      }),
    },
  },
  {
    name: 'content-security-policy',
    // The dev server needs inline scripts of its own.
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler: (html) => ({
        html: withStyleSheetLast(html),
        // A meta tag, because static hosts send no headers.
        tags: [
          {
            tag: 'meta',
            attrs: { 'http-equiv': 'Content-Security-Policy', content: policyFor(html) },
            injectTo: 'head-prepend',
          },
        ],
      }),
    },
  },
];
