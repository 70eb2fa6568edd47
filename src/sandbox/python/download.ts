import { pythonFiles } from 'virtual:sandbox';
import type { RuntimeFiles } from '../messages';

/**
 * Python has a cache of its own, which outlasts the app's versions. The page fills it, so a first
 * visit need not wait for the service worker. Over plain http there is none.
 */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`deckstep-python for ${new URL('.', document.baseURI).href}`);
  } catch {
    return undefined;
  }
}

async function keep(cache: Cache, files: RuntimeFiles): Promise<void> {
  const missing = new Map(
    pythonFiles.map(({ name, url }) => [new URL(url, document.baseURI).href, files[name]]),
  );
  // What is not wanted is left from an earlier Python.
  for (const { url } of await cache.keys()) if (!missing.delete(url)) await cache.delete(url);
  for (const [url, bytes] of missing) await cache.put(url, new Response(bytes));
}

/** Python's files, from the app's own host or from the cache. Unless `maySave`, none is stored. */
export async function downloadPython(
  maySave: boolean,
  onProgress: (fraction: number) => void,
): Promise<RuntimeFiles> {
  const cache = maySave ? await openCache() : undefined;
  const total = pythonFiles.reduce((sum, { bytes }) => sum + bytes, 0);
  const files: RuntimeFiles = {};
  let loaded = 0;
  onProgress(0);

  for (const { name, url, bytes } of pythonFiles) {
    const response =
      (await cache?.match(url)) ?? (await fetch(url, { cache: maySave ? 'default' : 'no-store' }));
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        loaded += chunk.length;
        onProgress(Math.min(1, loaded / total));
        output.enqueue(chunk);
      },
    });
    files[name] = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    // A school's filter may answer with a page of its own, which must not be kept.
    if (files[name].byteLength !== bytes) throw new Error(`${name} did not arrive whole.`);
  }
  // With no room to keep it, Python still runs.
  if (cache) await keep(cache, files).catch(() => undefined);
  return files;
}
