import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { addressOf, deckstep, expectFailure, start } from './deckstep';

const serve = () => addressOf(start(['serve', '--port', '0']));

/** Sends a path as it is written, where `fetch` would tidy it first. */
async function statusOf(address: URL, path: string, headers = {}): Promise<number | undefined> {
  const [response]: IncomingMessage[] = await once(get(address, { path, headers }), 'response');
  return response.resume().statusCode;
}

test('serves the app on loopback, fit to embed', async () => {
  const address = await serve();
  const page = await fetch(address);
  expect(address.hostname).toBe('127.0.0.1');
  expect(await page.text()).toContain('Deckstep');
  expect(page.headers.get('content-type')).toContain('text/html');
  expect(page.headers.get('x-content-type-options')).toBe('nosniff');
  expect(page.headers.has('x-frame-options')).toBe(false);
});

test('lets browsers keep only the files that are named by their content', async () => {
  const address = await serve();
  const caching = async (path: string) =>
    (await fetch(new URL(path, address))).headers.get('cache-control');
  const [script = ''] = /assets\/[^"]+\.js/.exec(await (await fetch(address)).text()) ?? [];
  expect(await caching(script)).toContain('immutable');
  for (const path of ['', 'index.html', 'sw.js']) expect(await caching(path)).toBe('no-cache');
});

test.each([
  ['the page', /^index\.html$/],
  ['the script', /index-.*\.js$/],
  ['the style sheet', /\.css$/],
  ['a language', /messages.uk-/],
  ['Python', /\.wasm$/],
])('compresses %s, but only for a client that accepts gzip', async (_, pattern) => {
  const address = await serve();
  const files = readdirSync('dist/app', { recursive: true, encoding: 'utf8' });
  const file = files.find((name) => pattern.test(name));
  const original = readFileSync(`dist/app/${file}`);
  async function download(headers = {}) {
    const [response] = await once(get(new URL(`/${file}`, address), { headers }), 'response');
    expect(response.headers.vary).toBe('Accept-Encoding');
    return { encoding: response.headers['content-encoding'], body: await buffer(response) };
  }

  const { encoding, body } = await download({ 'Accept-Encoding': 'gzip, deflate' });
  expect(encoding).toBe('gzip');
  expect(body.length).toBeLessThan(original.length / 2);
  expect(gunzipSync(body).equals(original)).toBe(true);
  expect((await download()).body.equals(original)).toBe(true);
});

test('serves nothing outside the app, and outlives odd requests', async () => {
  const address = await serve();
  for (const path of [
    '/../cli/deckstep.js',
    '/../../package.json',
    '/%2e%2e/%2e%2e/package.json',
    '/..%2f..%2fpackage.json',
    '/..\\..\\package.json',
    '/assets/../../cli/deckstep.js',
    '/assets/',
    '/%00',
    '/%E0%A4%A',
  ]) {
    expect(await statusOf(address, path), path).toBe(404);
  }
  expect((await fetch(address, { method: 'POST' })).status).toBe(405);
  expect(await statusOf(address, '/', { Range: 'bytes=5-2' })).toBe(200);
});

test('with no command it serves, on another port if the usual one is taken', async () => {
  const first = await addressOf(start([]));
  const second = await addressOf(start([]));
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second)).status).toBe(200);
});

test('says so when the port that was asked for is taken', async () => {
  const { port } = await serve();
  expectFailure(await deckstep(['--port', port]), 1, `Port ${port} is taken`);
});

test.each([
  [['--port', '70000'], '0 to 65,535'],
  [['--port', 'http'], 'not a number'],
  [['--host', ''], '--host'],
])('refuses %j', async (args, cause) => {
  expectFailure(await deckstep(args), 2, cause);
});
