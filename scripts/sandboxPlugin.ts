// What the sandbox needs from the build: Python's files, its workers as text, and a policy.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { FRAME_SCRIPT } from '../src/sandbox/frameScript.ts';

const require = createRequire(import.meta.url);

const hash = createHash('sha256').update(FRAME_SCRIPT).digest('base64');

/** The scripts that the sandboxed frame runs. It inherits the page's policy, so both allow them. */
export const frameSources = `'sha256-${hash}' blob: 'wasm-unsafe-eval'`;

/** Named for Pyodide's version alone, so that a new release of the app finds it in the cache. */
const FOLDER = `assets/pyodide-${require('pyodide/package.json').version}`;

const PYTHON = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
].map((name) => ({ name, url: `${FOLDER}/${name}`, path: require.resolve(`pyodide/${name}`) }));

const VIRTUAL = 'virtual:sandbox';
const AS_SCRIPT = '?script';

const PROCESS = fileURLToPath(new URL('../src/sandbox/javascript/process.cjs', import.meta.url));

/** The browser build of each of Node's modules that a JavaScript program can require. */
const NODE_MODULES = [
  { find: 'node:stream', replacement: 'readable-stream' },
  { find: 'node:path', replacement: 'path-browserify' },
  { find: /^node:(.*)/, replacement: '$1/' },
  { find: /^process\/?$/, replacement: PROCESS },
];

async function bundle(entry: string, target: string[]): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    resolve: { alias: NODE_MODULES },
    build: {
      write: false,
      target,
      lib: { entry, formats: ['iife'], name: 'worker' },
      // Those builds expect `process` to be a global.
      rolldownOptions: { transform: { inject: { process: PROCESS } } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}

export const sandbox = (target: string[]): Plugin => ({
  name: 'sandbox',
  enforce: 'pre',
  resolveId: (id) => (id === VIRTUAL ? `\0${VIRTUAL}` : undefined),

  async load(id) {
    if (id.endsWith(AS_SCRIPT)) {
      const { code, moduleIds } = await bundle(id.slice(0, -AS_SCRIPT.length), target);
      for (const file of moduleIds)
        if (file.includes('/src/')) this.addWatchFile(file.split('?')[0]);
      return `export default ${JSON.stringify(code)};`;
    }
    if (id !== `\0${VIRTUAL}`) return undefined;
    const files = PYTHON.map(({ name, url, path }) => ({ name, url, bytes: statSync(path).size }));
    return `export const frameSources = ${JSON.stringify(frameSources)};
      export const pythonFiles = ${JSON.stringify(files)};`;
  },

  generateBundle() {
    for (const { url, path } of PYTHON)
      this.emitFile({ type: 'asset', fileName: url, source: readFileSync(path) });
  },

  configureServer({ middlewares }) {
    for (const { url, path } of PYTHON)
      middlewares.use(`/${url}`, (_request, response) => response.end(readFileSync(path)));
  },
});
