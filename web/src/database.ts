// Copies Python's home folder to and from IndexedDB, by means of Emscripten's IDBFS.

import type { Disk } from "./changes";
import { HOME } from "./python";

type Direction = "load" | "save";
type Done = (error: unknown) => void;

/** The parts of IDBFS that its published types leave out. */
interface Idbfs extends Emscripten.FileSystemType {
  quit(): void;
  reconcile(source: unknown, target: unknown, done: Done): void;
}

export class Database {
  private readonly idbfs: Idbfs;

  constructor(private readonly disk: Disk) {
    this.idbfs = (disk as Disk & { filesystems: { IDBFS: Idbfs } }).filesystems.IDBFS;
    disk.mkdir(HOME);
    disk.mount(this.idbfs, {}, HOME);

    // If the connection closes midway, IDBFS throws where nobody listens, and never finishes.
    const { reconcile } = this.idbfs;
    this.idbfs.reconcile = (source, target, done) => {
      try {
        reconcile(source, target, done);
      } catch (error) {
        done(error);
      }
    };
  }

  /** Returns whether that worked. Browsers close idle connections, so it tries a new one too. */
  async synchronise(direction: Direction): Promise<boolean> {
    return (await this.attempt(direction)) || this.attempt(direction);
  }

  private async attempt(direction: Direction): Promise<boolean> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.disk.syncfs(direction === "load", (error) => (error ? reject(error) : resolve()));
      });
      return true;
    } catch (error) {
      console.warn(error);
      this.idbfs.quit(); // It would go on using a connection that the browser has closed.
      return false;
    }
  }
}
