// This is written into index.html itself, so that it runs even if the game's script never does.
// It runs before the rest of the page has been read, and so it looks for each part when needed.

const PATIENCE = 30_000; // Milliseconds.

const newWorker = new Promise((hasTakenOver) => {
  navigator.serviceWorker?.addEventListener("controllerchange", hasTakenOver);
});

function show(id: string, isShown: boolean): void {
  document.getElementById(id)?.toggleAttribute("hidden", !isShown);
}

function isLoading(): boolean {
  return document.getElementById("loading")?.hidden === false;
}

/** The first builds' workers give the host's page, whole or not. Today's gives the kept one. */
async function turnToKeptBuild(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  await newWorker;
  if (isLoading()) {
    location.reload();
  }
}

/** The game's script did not arrive, or the browser cannot run it. */
function noticeFailure(event: Event): void {
  const script = document.querySelector<HTMLScriptElement>("script[src$='/main.js']");
  if (event.target === script || (event instanceof ErrorEvent && event.filename === script?.src)) {
    show("progress", false);
    show("slow", false);
    show("failure", true);
    turnToKeptBuild().catch(console.warn);
  }
}
window.addEventListener("error", noticeFailure, { capture: true });

// A stalled download looks just like a very slow one, so the page gives a hint, and goes on.
let lastProgress = 0;
setInterval(() => {
  const bar = document.querySelector("progress");
  if (bar && isLoading()) {
    const isStuck = bar.value === lastProgress;
    lastProgress = bar.value;
    show("slow", isStuck && !bar.hidden);
    if (isStuck) {
      turnToKeptBuild().catch(console.warn);
    }
  }
}, PATIENCE);
