import type * as Pyodide from 'pyodide';
import { scriptUrl, serve } from '../serve';
import { pythonRunner } from './runner';

/** Pyodide wants an address for its files. Nothing is ever requested from it. */
const FOLDER = 'https://python.invalid/';

serve(async (files) => {
  const realFetch = fetch;
  self.fetch = async (url) =>
    new Response(files[new Request(url).url.slice(FOLDER.length)], {
      headers: { 'Content-Type': 'application/wasm' },
    });
  // Pyodide refuses any worker in which this works.
  Object.assign(self, { importScripts: undefined });

  const load = (name: string): Promise<unknown> =>
    import(/* @vite-ignore */ scriptUrl(files[name]));
  const { loadPyodide } = (await load('pyodide.mjs')) as typeof Pyodide;
  const { default: createPyodideModule } = (await load('pyodide.asm.mjs')) as {
    default: Pyodide.PyodideConfig['createPyodideModule'];
  };
  const pyodide = await loadPyodide({
    indexURL: FOLDER,
    packageBaseUrl: FOLDER,
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
    createPyodideModule,
  });
  self.fetch = realFetch;
  return pythonRunner(pyodide);
});
