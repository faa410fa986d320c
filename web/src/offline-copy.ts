// The page's part in keeping a copy of itself. offline/offline.ts does the rest.

import { cacheName } from "./cache-name";

export const BUILD = new URL(".", import.meta.url).href;

/** Keep files that have been downloaded, so that the service worker need not fetch them again. */
export async function keep(downloads: Response[]): Promise<void> {
  if (!navigator.serviceWorker) {
    return; // The host has no https, so the game will need its connection.
  }
  const home = new URL(".", location.href).href;
  const cache = await caches.open(cacheName(home, BUILD));
  for (const download of downloads) {
    if (!(await cache.match(download.url, { ignoreVary: true }))) {
      await cache.put(download.url, download);
    }
  }
}

export async function keepWholePage(downloads: Response[]): Promise<void> {
  await keep(downloads);
  await navigator.serviceWorker?.register("offline.js");
}
