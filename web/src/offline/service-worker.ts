/**
 * Serves one whole version of the app from a cache of its own, so two are never mixed. It is
 * written out, and not Workbox's, so that it can take the engine that the page has just fetched.
 */

import { ARRIVALS } from './caches';

/** Each file's path and SHA-256, and a hash of them all. The build fills these in. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

/** The little that is used of the worker's types, which cannot be loaded beside the page's. */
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

const { scope } = self.registration;
// Copies in other folders of the same host have caches too.
const FAMILY = `playaid ${scope} `;
const CACHE = FAMILY + VERSION;

async function isWhole(response: Response | undefined, hash: string): Promise<boolean> {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}

/** Fails if the host gives a file of another version, as it may while a release is under way. */
async function obtain(path: string, hash: string): Promise<Response> {
  const url = new URL(path, scope);
  const sources = [
    () => caches.match(url),
    () => fetch(url),
    () => fetch(url, { cache: 'reload' }),
  ];
  for (const source of sources) {
    const response = await source();
    // A copy, since a page may not be answered with a response that was redirected.
    if (response && (await isWhole(response, hash))) return new Response(response.body, response);
  }
  throw new Error(`${url} is not of version ${VERSION}`);
}

async function install() {
  const cache = await caches.open(CACHE);
  const keep = async ([path, hash]: [string, string]) => cache.put(path, await obtain(path, hash));
  await Promise.all(Object.entries(FILES).map(keep));
}

async function activate() {
  const isOld = (name: string) => name === ARRIVALS || (name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all((await caches.keys()).filter(isOld).map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', () => void self.skipWaiting());
self.addEventListener('fetch', (event) => {
  const path = event.request.url.replace(/[?#].*/, '').slice(scope.length) || 'index.html';
  if (!event.request.url.startsWith(scope) || !Object.hasOwn(FILES, path)) return;
  const kept = caches.match(path, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
