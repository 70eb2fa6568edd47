import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compression from '@polka/compression';
import type { Command } from 'commander';
import sirv from 'sirv';
import { parseWhole } from '../core/input/number';
import { quoted } from '../core/words';
import { accept, BadInput } from './badInput';
import { print } from './output';
import { systemCode, systemReason } from './systemError';

/** The app is built beside the command line: dist/app and dist/cli. */
const APP = join(fileURLToPath(import.meta.url), '../../app');

const DEFAULT_PORT = 3603;
export const DEFAULT_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}/`;
const ANY_FREE_PORT = 0;
const LAST_PORT = 65_535;

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('serve the app and print its address (the default command)')
    .option('--port <n>', `0 for any free port (default: ${DEFAULT_PORT}, or a free one)`)
    .option('--host <h>', '0.0.0.0 lets other devices connect', '127.0.0.1')
    .action(serve);
}

async function serve(options: { port?: string; host: string }): Promise<void> {
  const ports =
    options.port === undefined
      ? [DEFAULT_PORT, ANY_FREE_PORT]
      : [accept('--port', parseWhole(options.port, 0, LAST_PORT))];
  const host = options.host.trim().replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host to mean every network.
  if (host === '') throw new BadInput('--host: A name or an address is needed.');
  if (!existsSync(join(APP, 'index.html'))) {
    throw new Error('The app has not been built. Run "npm run build" first.');
  }

  const port = await listen(createServer(appHandler()), host, ports);
  await print(`Deckstep is at http://${isIPv6(host) ? `[${host}]` : host}:${port}/\n`);
}

/** Listens on the first of the ports that is free, and returns its number. */
async function listen(server: Server, host: string, [port, ...others]: number[]): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    switch (systemCode(error)) {
      case 'EADDRINUSE':
        if (others.length > 0) return listen(server, host, others);
        throw new Error(`Port ${port} is taken. Choose another, or leave out --port.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
        throw new BadInput(`--host: ${quoted(host)} is not an address of this machine.`);
      default:
        throw new Error(`Cannot listen on ${host}, port ${port}: ${systemReason(error)}.`);
    }
  }
}

/** Sends no X-Frame-Options header, because course pages embed the app. */
function appHandler(): RequestListener {
  const notFound = readFileSync(join(APP, '404.html'));
  const sendFile = sirv(APP, {
    // Looks at the disk for each request, so that a rebuild cannot leave it with a stale list.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Assets have a hash of their content in their names. Other files change with each release.
      const lasting = path.startsWith('/assets/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    },
    onNoMatch(_request, response) {
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(notFound);
    },
  });
  // Pictures, fonts and zip files are compressed already.
  const compress = compression({ mimes: /text|javascript|json|xml|wasm/ });
  return (request, response) => {
    response.setHeader('Vary', 'Accept-Encoding');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    // No file is large enough to need ranges, and sirv throws on a backward one.
    delete request.headers.range;
    if (request.method === 'GET' || request.method === 'HEAD')
      compress(request, response, () => sendFile(request, response));
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  };
}
