// The service worker. It answers for the app's own files, and leaves the rest of its folder alone.
/// <reference lib="webworker" />
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST.filter((file) => typeof file !== 'string');
const { scope } = self.registration;

// The page names its scripts by their content, so its revision stands for the whole version.
const version = files.find(({ url }) => url === 'index.html')?.revision;
const cacheName = `deckstep-${version}-${scope}`;

const precache = new PrecacheController({ cacheName });
precache.precache(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));

// A tab that still runs an earlier version finds its files in that version's cache.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// That page opens a link whose # has been encoded.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}%23`) || url.href.startsWith(`${scope}index.html%23`),
  precache.createHandlerBoundToURL('404.html'),
);

/** With one tab or none, no tab but the one that asked to update can be running an earlier version. */
async function dropUnusedVersions(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // Caches are listed by age. Python's has another kind of name, so it stays.
  const versions = (await caches.keys()).filter((name) => name.endsWith(`-${scope}`));
  await Promise.all(
    versions.slice(0, versions.indexOf(cacheName)).map((name) => caches.delete(name)),
  );
}

// Claiming the first page lets it load its lazy parts offline without a reload.
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(dropUnusedVersions)),
);

self.addEventListener('message', ({ data }) => {
  if (data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
