// The page's part in keeping a copy of itself. The service worker in offline/ does the rest.

import { cacheName } from "./cache-name";

export const BUILD = new URL(".", import.meta.url).href;

const ASKING_PAUSE = 5_000; // Milliseconds.

/** Keep downloads that have proved sound, so that the worker need not fetch them again. */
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

/** Have the worker fetch the host's build. Returns whether a reload would bring another build. */
export async function update(): Promise<boolean> {
  const registration = await navigator.serviceWorker?.register("offline.js").catch(console.warn);
  if (!registration) {
    return false;
  }
  // The question is repeated until it is answered. A browser stops a worker that hears nothing
  // for a while, even in a long download, and the workers of the first builds never answer.
  let timer = 0;
  const keptBuild = await new Promise<string | null>((resolve) => {
    navigator.serviceWorker.addEventListener("message", ({ data }) => resolve(data), {
      once: true,
    });
    const ask = () => registration.active?.postMessage(BUILD);
    navigator.serviceWorker.ready.then(ask);
    timer = setInterval(ask, ASKING_PAUSE);
  });
  clearInterval(timer);
  document.body.dataset.checked = "yes"; // The tests wait for this.
  return keptBuild !== null && keptBuild !== BUILD;
}
