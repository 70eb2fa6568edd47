import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
};

/** A plain static host with the build under a sub-path. `extra` adds files, `headers` go with each, and `folder` is the build. */
export async function startHost() {
  const extra = new Map();
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://host').pathname.replace(/\/$/, '/index.html');
    const file = extra.has(path)
      ? Promise.resolve(extra.get(path))
      : readFile(
          host.folder + path.replace(/^(\/class\/7b)?/, (within) => (within ? '' : '/missing')),
        );
    file.then(
      (body) =>
        response
          .writeHead(200, {
            ...host.headers,
            'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
          })
          .end(body),
      () => response.writeHead(404).end('Not found'),
    );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const host = {
    folder: 'dist/app',
    origin,
    appUrl: `${origin}/class/7b/`,
    extra,
    headers: {},
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
