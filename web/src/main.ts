// Loads everything, and starts the game.

import { loadFonts } from "./display";
import { page } from "./elements";
import { Game, PLAIN_MODE } from "./game";
import { recall } from "./notes";
import { keep, update } from "./offline-copy";
import { withProgress } from "./progress";
import { Python } from "./python";
import { lookForVoices } from "./speech";
import { Saves } from "./storage";

async function start(): Promise<void> {
  lookForVoices();
  const saves = new Saves();
  const [[python], downloads] = await withProgress(() => Promise.all([Python.load(), loadFonts()]));
  await saves.load(python.pyodide.FS);
  const isPlain = Boolean(recall(PLAIN_MODE));
  const app = python.startApp(isPlain);
  // Without a connection, the games that need no spreadsheet must still start.
  const lacksReader =
    app.needs_reader_for(app.kept_files()) && !(await python.loadWorkbookReader());
  page.loading.hidden = true;
  page.game.hidden = false;
  new Game(python, app, saves, isPlain).start(lacksReader);
  keep(downloads).catch(console.warn).then(update);
}

start().catch(async (error) => {
  console.error(error);
  page.progress.hidden = true;
  page.slow.hidden = true;
  page.failure.hidden = false;
  if (await update()) {
    location.reload(); // Another build is whole, and that one may start.
  }
});
