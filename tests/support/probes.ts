import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

/**
 * A program that tests the sandbox. `reach.js` and `reach.py` take a watcher's address as their
 * input, print `blocked` or `REACHED` for each way out, and end with `origin null`. `stuck.js` and
 * `stuck.py` never end, and `forge.js` sends a false reply.
 */
export const probe = (file) => readFileSync(`tests/programs/probes/${file}`, 'utf8');

export const ALL_BLOCKED = /^(\S.* blocked\n){6,}origin null\s*$/;

/** The link to a program for throwing cards, in the language of its file's name. */
export function programLink(file, program, more = {}) {
  const lang = file.endsWith('.py') ? 'python' : 'javascript';
  return `throw?${new URLSearchParams({ ...more, lang, program }).toString()}`;
}

/** A server that would answer anybody, and counts every connection to it. */
export async function startWatcher() {
  const server = createServer((_request, response) =>
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
      .end(),
  );
  server.on('connection', () => watcher.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const watcher = {
    address: `http://127.0.0.1:${server.address().port}/`,
    connections: 0,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return watcher;
}
