// Keeps Python's home folder in the browser.
//
// Each tab has its own copy of the folder, so only one may save. The newest tab takes over,
// because that is the one which the player is looking at, and the older ones stop.

import type { PyodideAPI } from "pyodide";
import { HOME } from "./python";

const OWNER = "hangwords-tab";
const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Read a small note that the page left for itself. Some browsers refuse all storage. */
export function recall(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Leave such a note, and return whether that worked. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(name, value);
    return true;
  } catch {
    return false;
  }
}

export class Saves {
  /** Whether the last attempt to load or save worked. */
  isWorking = false;
  isBusy = false;
  // This comes before Python loads, so that an older tab has time to finish its last save.
  private readonly hasClaimed = remember(OWNER, thisTab);
  private disk: PyodideAPI["FS"] | null = null; // It stays null unless the games were loaded.
  private hasChanges = false;

  private get isTakenOver(): boolean {
    const owner = recall(OWNER);
    return this.hasClaimed && owner !== null && owner !== thisTab;
  }

  /** A tab that could not save holds the only copy of its games, and so it plays on. */
  get hasGivenUpItsGames(): boolean {
    return this.isTakenOver && this.isWorking;
  }

  async load(pyodide: PyodideAPI): Promise<void> {
    const disk = pyodide.FS;
    disk.mkdir(HOME);
    const { filesystems } = disk as typeof disk & { filesystems: { IDBFS: typeof IDBFS } };
    disk.mount(filesystems.IDBFS, {}, HOME);
    // If loading fails, nothing is ever saved, or an empty folder would replace the stored one.
    this.isWorking = this.hasClaimed && (await synchronise(disk, "load"));
    if (this.isWorking) {
      this.disk = disk;
    }
  }

  /** Changes that are made during a save are saved straight after it. */
  async save(): Promise<void> {
    this.hasChanges = true;
    if (this.isBusy || !this.disk) {
      return;
    }
    this.isBusy = true;
    while (this.hasChanges && !this.isTakenOver) {
      this.hasChanges = false;
      this.isWorking = await synchronise(this.disk, "save");
    }
    this.isBusy = false;
  }
}

function synchronise(disk: PyodideAPI["FS"], direction: "load" | "save"): Promise<boolean> {
  const attempt = new Promise<boolean>((resolve) => {
    disk.syncfs(direction === "load", (error) => resolve(!error));
  });
  return attempt.catch(() => false);
}
