// The service worker, which keeps a copy of the page for when there is no connection.
//
// A build's files lie in a folder that is named after their content, so two builds never mix.
// Only index.html is asked for anew, and it says which build to use. Saved games are elsewhere.

import { cacheName } from "../src/cache-name";

declare const self: ServiceWorkerGlobalScope;
// The build fills these in.
declare const FOLDER: string;
declare const FILES: string[];

const PATIENCE = 3_000; // Milliseconds to wait for a poor connection before the copy is used.
const HOME = self.registration.scope;
const INDEX = `${HOME}index.html`;
const BUILD = `${HOME}${FOLDER}/`;
const CACHE = cacheName(HOME, BUILD);

self.addEventListener("install", (event) => event.waitUntil(keepThisBuild()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === HOME || address === INDEX) {
    event.respondWith(newestIndex(address));
  } else if (address.startsWith(BUILD)) {
    event.respondWith(keptFile(event.request));
  }
});

async function keepThisBuild(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of FILES) {
    if (!(await cache.match(BUILD + file, { ignoreVary: true }))) {
      // The page has just loaded it, so the browser's own copy will do.
      await cache.add(new Request(BUILD + file, { cache: "force-cache" }));
    }
  }
  // Some hosts redirect index.html, and a browser refuses a kept page that came by a redirect.
  const index = await fetch(INDEX, { cache: "no-cache" });
  if (!index.ok) {
    throw new Error(`index.html gave the status ${index.status}.`);
  }
  await cache.put(INDEX, new Response(index.body, index));
  await self.skipWaiting();
}

async function dropOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(cacheName(HOME, "")) && name !== CACHE) {
      await caches.delete(name);
    }
  }
  await self.clients.claim();
}

async function newestIndex(address: string): Promise<Response> {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(INDEX);
  const signal = kept ? AbortSignal.timeout(PATIENCE) : null;
  const fresh = await fetch(address, { cache: "no-cache", redirect: "manual", signal }).catch(() =>
    Response.error(),
  );
  return fresh.ok || fresh.type === "opaqueredirect" ? fresh : (kept ?? fresh);
}

async function keptFile(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}
