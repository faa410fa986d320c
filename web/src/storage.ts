// Keeps Python's home folder in the browser's database, IndexedDB.
//
// A save takes a while, and a browser drops it if the page closes first, even after `commit()`.
// So each change also goes into a note, which is written at once, and stays there until it has
// been saved. The next visit makes the changes that are left in the note.
//
// Each tab has its own copy of the folder, so only one may save. The newest tab takes over,
// because that is the one which the player is looking at, and the older ones stop.

import { type Change, type Disk, redo, WatchedFolder } from "./changes";
import { Database } from "./database";
import { recall, remember } from "./notes";
import { HOME } from "./python";

const OWNER = "hangwords-tab";
const UNSAVED = "hangwords-unsaved";
const thisTab = crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Saves {
  /** Whether the last attempt to load or save worked. */
  isWorking = false;
  isBusy = false;
  // This comes before Python loads, so that an older tab has time to finish its last save.
  private readonly hasClaimed = remember(OWNER, thisTab);
  // It stays null unless the games were loaded.
  private home: { database: Database; folder: WatchedFolder } | null = null;
  private unsaved: Change[] = [];
  private wantsSave = false;
  private isFirstSave = true; // That one holds only what the game wrote as it started.
  private hasAskedToKeep = false;

  private get isTakenOver(): boolean {
    const owner = recall(OWNER);
    return this.hasClaimed && owner !== null && owner !== thisTab;
  }

  /** A tab that could not save holds the only copy of its games, and so it plays on. */
  get hasGivenUpItsGames(): boolean {
    return this.isTakenOver && this.isWorking;
  }

  async load(disk: Disk): Promise<void> {
    const database = new Database(disk);
    // If loading fails, nothing is ever saved, or an empty folder would replace the stored one.
    this.isWorking = this.hasClaimed && (await database.synchronise("load"));
    if (this.isWorking) {
      this.redoUnsaved(disk);
      this.home = { database, folder: new WatchedFolder(disk, HOME) };
    }
  }

  /** Changes that are made during a save are saved straight after it. */
  async save(): Promise<void> {
    if (!this.home) {
      return;
    }
    const changes = this.home.folder.takeChanges();
    if (!this.isFirstSave && changes.some((change) => change.blocks.length > 0)) {
      this.askToKeep();
    }
    this.isFirstSave = false;
    // While saves fail, the note would only grow. The player has been warned.
    if (this.isWorking) {
      this.noteUnsaved([...this.unsaved, ...changes]);
    }
    this.wantsSave = true;
    if (this.isBusy) {
      return;
    }
    this.isBusy = true;
    while (this.wantsSave && !this.isTakenOver) {
      this.wantsSave = false;
      const beingSaved = this.unsaved.length;
      this.isWorking = await this.home.database.synchronise("save");
      if (this.isWorking) {
        this.noteUnsaved(this.unsaved.slice(beingSaved));
      }
    }
    this.isBusy = false;
  }

  /** A browser may otherwise clear our storage to make room. Firefox asks the player. */
  private askToKeep(): void {
    if (!this.hasAskedToKeep) {
      this.hasAskedToKeep = true;
      navigator.storage?.persist().catch(console.warn); // There is none without https.
    }
  }

  private noteUnsaved(changes: Change[]): void {
    this.unsaved = changes;
    if (!this.isTakenOver) {
      remember(UNSAVED, JSON.stringify(changes));
    }
  }

  private redoUnsaved(disk: Disk): void {
    try {
      for (const change of JSON.parse(recall(UNSAVED) ?? "[]")) {
        redo(disk, change);
        this.unsaved.push(change);
      }
    } catch (error) {
      console.warn(error); // A damaged note must not keep the player from their games.
    }
  }
}
