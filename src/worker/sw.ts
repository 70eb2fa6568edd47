// The service worker. It answers for the app's own files, and leaves the rest of its folder alone.
/// <reference lib="webworker" />
import { PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const manifest = self.__WB_MANIFEST.filter((file) => typeof file !== 'string');
const files = manifest.filter(({ url }) => !url.startsWith('assets/messages/'));
const { scope } = self.registration;

// The page names its scripts by their content, so its revision stands for the whole version.
const version = files.find(({ url }) => url === 'index.html')?.revision;
const cacheName = `deckstep-${version}-${scope}`;

const precache = new PrecacheController({ cacheName });
precache.precache(files);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/^/] }));

/** Stores all parts of one language, in a cache of its own beside this version's. */
async function keepLanguage(locale: string): Promise<void> {
  const cache = await caches.open(`deckstep-${version}-in-${locale}-${scope}`);
  if ((await cache.keys()).length > 0) return;
  await cache.addAll(
    manifest.map(({ url }) => url).filter((url) => url.startsWith(`assets/messages/${locale}-`)),
  );
}

/** A new version brings the languages that an earlier one kept. */
async function keepLanguagesAgain(): Promise<void> {
  for (const name of await caches.keys()) {
    const [, locale, owner] = /^deckstep-\w+-in-(\w+)-(.*)$/.exec(name) ?? [];
    if (owner === scope) await keepLanguage(locale);
  }
}

self.addEventListener('install', (event) => event.waitUntil(keepLanguagesAgain()));

// This finds a language's files, and those of a tab that still runs an earlier version.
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
  const first = versions.findIndex((name) => name.startsWith(`deckstep-${version}-`));
  await Promise.all(versions.slice(0, first).map((name) => caches.delete(name)));
}

// Claiming the first page lets it load its lazy parts offline without a reload.
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(dropUnusedVersions)),
);

self.addEventListener('message', (event) => {
  const { type, locale } = event.data ?? {};
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (type === 'KEEP_LANGUAGE') event.waitUntil(keepLanguage(locale));
});
