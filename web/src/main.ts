// Loads everything, and starts the game.

import { loadFonts } from "./display";
import { page } from "./elements";
import { Game, PLAIN_MODE } from "./game";
import { cacheName } from "./kept";
import { withProgress } from "./progress";
import { BUILD, Python } from "./python";
import { recall, Saves } from "./storage";

async function start(): Promise<void> {
  const saves = new Saves();
  const [[python], downloads] = await withProgress(() => Promise.all([Python.load(), loadFonts()]));
  await saves.load(python.pyodide);
  const isPlain = Boolean(recall(PLAIN_MODE));
  const app = python.startApp(isPlain);
  if (app.has_kept_workbook()) {
    // Without a connection, the other games must still start.
    await python.loadWorkbookReader().catch(console.warn);
  }
  page.loading.hidden = true;
  page.game.hidden = false;
  new Game(python, app, saves, isPlain).start();
  keepForOffline(downloads).catch(console.warn);
}

/** Hand the large downloads to the service worker, so that it need not fetch them again. */
async function keepForOffline(downloads: Response[]): Promise<void> {
  if (!navigator.serviceWorker) {
    return; // The host has no https, so the game will need its connection.
  }
  const home = new URL(".", location.href).href;
  const cache = await caches.open(cacheName(home, BUILD));
  for (const download of downloads) {
    if (!(await cache.match(download.url))) {
      await cache.put(download.url, download);
    }
  }
  await navigator.serviceWorker.register("offline.js");
}

start().catch((error) => {
  console.error(error);
  page.progress.hidden = true;
  page.failure.hidden = false;
});
