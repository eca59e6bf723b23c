// The service worker that keeps the site for use without a network. `build/offline.ts` bundles it.

/** The files of this build, and a name that changes with any of them. */
declare const BUILD: { files: string[]; name: string };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** Milliseconds after which a crowded network gives way to the kept page. */
const PATIENCE = 3000;

const { scope } = self.registration;
/** Other sites on the same host share the storage. */
const prefix = `regroup ${scope} `;

self.addEventListener('install', (event) => event.waitUntil(keepBuild()));
self.addEventListener('activate', (event) =>
  event.waitUntil(dropOldBuilds().then(() => self.clients.claim())),
);
self.addEventListener('fetch', (event) => {
  const { pathname, origin } = new URL(event.request.url);
  const file = `${origin}${pathname}`.replace(scope, '') || 'index.html';
  if (file.startsWith('assets/')) event.respondWith(keptFirst(file, event.request));
  else if (BUILD.files.includes(file)) event.respondWith(newestFirst(file, event.request));
});

async function keepBuild(): Promise<void> {
  const cache = await caches.open(prefix + BUILD.name);
  // An asset's name changes with its content, so the browser's own copy will do. Other files may be stale there.
  const request = (file: string) =>
    new Request(file, { cache: file.startsWith('assets/') ? 'force-cache' : 'no-cache' });
  await cache.addAll(BUILD.files.map(request));
  await self.skipWaiting();
}

/** The build before this one stays, for a tab that is still open on it and has yet to load an editor. */
async function dropOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== prefix + BUILD.name,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

async function keptFirst(file: string, request: Request): Promise<Response> {
  return (await caches.match(file, { ignoreVary: true })) ?? fetch(request);
}

async function newestFirst(file: string, request: Request): Promise<Response> {
  const kept = await caches.match(file, { cacheName: prefix + BUILD.name, ignoreVary: true });
  if (!kept) return fetch(request);
  // A host may have redirected the request that was kept, and a page may not be answered with such a response.
  const fallback = new Response(kept.body, kept);
  const newest = fetch(request).then(
    (response) => (response.status < 400 ? response : fallback),
    () => fallback,
  );
  return Promise.race([newest, new Promise<Response>((give) => setTimeout(give, PATIENCE, fallback))]);
}

export {};
