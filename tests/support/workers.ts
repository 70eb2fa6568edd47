// Runs the app's workers on the test's own thread. Their messages still go through comlink.

/** tests/dom.ts adds a function here for each call of comlink's `expose`. It serves one port. */
export const exposed = [];

/** The workers that have not been ended. */
export const running = new Set();

const searched = new Map();

/** The search page takes seconds to find its rows, so all tests share each row's result. */
export function sharingSearches(api) {
  if (!api.lazily) return api;
  function lazily(n, gap, report) {
    const key = `${n} ${gap}`;
    if (!searched.has(key)) searched.set(key, api.lazily(n, gap, report));
    return searched.get(key);
  }
  return { ...api, lazily };
}

const servers = new Map();
let lastImport = Promise.resolve();

/** Imports one worker's file at a time, so that the last `expose` is that file's own. */
function serverOf(path) {
  if (!servers.has(path)) {
    lastImport = lastImport.then(() => import(/* @vite-ignore */ path)).then(() => exposed.pop());
    servers.set(path, lastImport);
  }
  return servers.get(path);
}

export function InProcessWorker({ pathname }) {
  const { port1: worker, port2: inside } = new MessageChannel();
  running.add(worker);
  void serverOf(pathname).then((serve) => serve(inside));
  worker.terminate = () => {
    running.delete(worker);
    worker.close();
  };
  return worker;
}
