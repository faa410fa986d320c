// The service worker. It serves the kept build at once, with or without a connection, and fetches
// the host's build for the next visit. Saved games are elsewhere.

import { dropAllBut, HOME, INDEX, keepHostsBuild, keptBuild, keptFile } from "./builds";

declare const self: ServiceWorkerGlobalScope;

let updating: Promise<boolean> | null = null;

// This worker holds nothing of any one build, so it can take over from an earlier one at once.
self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === HOME || address === INDEX) {
    event.respondWith(index(event, address));
  } else if (address.startsWith(`${HOME}game-`)) {
    event.respondWith(keptFile(address).then((kept) => kept ?? fetch(event.request)));
  }
});

// A page names its own build, and hears which build is kept once the update has ended.
self.addEventListener("message", (event) => event.waitUntil(answer(event.source, event.data)));

async function index(event: FetchEvent, address: string): Promise<Response> {
  const kept = await keptFile(INDEX);
  if (!kept) {
    return fetch(address, { cache: "no-cache", redirect: "manual" });
  }
  event.waitUntil(update()); // The kept page may be too old, or too broken, to ask for this.
  return kept;
}

async function answer(page: ExtendableMessageEvent["source"], pagesBuild: string): Promise<void> {
  const isUpToDate = await update();
  const build = await keptBuild();
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // Another tab may still need the files of its own build.
  const isOnlyTab = tabs.filter((tab) => tab.url.startsWith(HOME)).length === 1;
  if (build && isUpToDate && isOnlyTab) {
    await dropAllBut([build, pagesBuild]);
  }
  page?.postMessage(build);
}

/** Returns whether the host's build is kept now. All who ask meanwhile share one download. */
function update(): Promise<boolean> {
  updating ??= keepHostsBuild()
    .then(() => true)
    .catch((error) => {
      console.warn(error);
      return false;
    })
    .finally(() => {
      updating = null;
    });
  return updating;
}
