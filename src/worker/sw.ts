// The service worker. It serves the app's own files offline, and leaves other files in the folder alone.
/// <reference lib="webworker" />
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const manifest = self.__WB_MANIFEST.filter((file) => typeof file !== 'string');
// A language's catalog is stored only once the viewer has used that language.
const files = manifest.filter(({ url }) => !url.startsWith('assets/messages/'));
const { scope } = self.registration;

// index.html holds the hashed names of the script, the style sheet and the catalogs, so its
// revision changes with every release.
const version = files.find(({ url }) => url === 'index.html')?.revision;
const cacheName = `deckstep-${version}-${scope}`;

const precache = new PrecacheController({ cacheName });
precache.precache(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));

/** Stores a language's catalog. The cache's name tells the next version which language it was. */
async function keepLanguage(locale: string): Promise<void> {
  const cache = await caches.open(`deckstep-${version}-in-${locale}-${scope}`);
  if ((await cache.keys()).length > 0) return;
  await cache.addAll(
    manifest.map(({ url }) => url).filter((url) => url.startsWith(`assets/messages/${locale}-`)),
  );
}

/** Stores this version's catalog of each language that an earlier version stored. */
async function keepLanguagesAgain(): Promise<void> {
  for (const name of await caches.keys()) {
    const [, locale, owner] = /^deckstep-\w+-in-(\w+)-(.*)$/.exec(name) ?? [];
    if (owner === scope) await keepLanguage(locale);
  }
}

self.addEventListener('install', (event) => event.waitUntil(keepLanguagesAgain()));

// Looks in every cache, for a catalog or for a file of the earlier version that a tab still runs.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// 404.html opens a link whose # a mail program has turned into %23.
registerRoute(
  ({ url }) => url.href.startsWith(`${scope}%23`) || url.href.startsWith(`${scope}index.html%23`),
  precache.createHandlerBoundToURL('404.html'),
);

/** Deletes earlier versions' caches, unless a second tab is open, which may still need them. */
async function dropUnusedVersions(): Promise<void> {
  if ((await self.clients.matchAll()).length > 1) return;
  // Caches are listed oldest first. The name of Python's cache does not end in the scope, so it stays.
  const versions = (await caches.keys()).filter((name) => name.endsWith(`-${scope}`));
  const first = versions.findIndex((name) => name.startsWith(`deckstep-${version}-`));
  await Promise.all(versions.slice(0, first).map((name) => caches.delete(name)));
}

// `claim` takes over the tab of the first visit, so that it works offline without a reload.
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(dropUnusedVersions)),
);

self.addEventListener('message', (event) => {
  const { type, locale } = event.data ?? {};
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'KEEP_LANGUAGE') event.waitUntil(keepLanguage(locale));
});
