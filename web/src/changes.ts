// Describes how the files in a folder have changed, so that the changes can be made again.
// The file of saved games can be large, but a move alters only a few blocks of it.

import type { PyodideAPI } from "pyodide";

export type Disk = PyodideAPI["FS"];

const BLOCK = 4096; // Bytes, as in a page of SQLite's.

/** A version of a file is known by the time when it was written. Null stands for no file. */
export interface Change {
  path: string;
  from: number | null;
  to: number | null;
  size: number;
  blocks: [start: number, base64: string][];
}

interface Copy {
  version: number | null;
  bytes: Uint8Array;
}

const NO_FILE: Copy = { version: null, bytes: new Uint8Array() };

export class WatchedFolder {
  private readonly copies = new Map<string, Copy>();

  constructor(
    private readonly disk: Disk,
    private readonly folder: string,
  ) {
    for (const path of filesIn(disk, folder)) {
      this.copies.set(path, copyOf(disk, path));
    }
  }

  /** The changes since this was last asked. */
  takeChanges(): Change[] {
    const changes: Change[] = [];
    for (const path of new Set([...this.copies.keys(), ...filesIn(this.disk, this.folder)])) {
      const before = this.copies.get(path) ?? NO_FILE;
      if (before.version !== versionOf(this.disk, path)) {
        const now = copyOf(this.disk, path);
        const blocks = changedBlocks(before.bytes, now.bytes);
        changes.push({
          path,
          from: before.version,
          to: now.version,
          size: now.bytes.length,
          blocks,
        });
        this.copies.set(path, now);
      }
    }
    return changes;
  }
}

/** A change fits only the version that it was made to. It would damage any other. */
export function redo(disk: Disk, { path, from, to, size, blocks }: Change): void {
  if (versionOf(disk, path) !== from) {
    return;
  }
  if (to === null) {
    disk.unlink(path);
    return;
  }
  const bytes = new Uint8Array(size);
  bytes.set(copyOf(disk, path).bytes.subarray(0, size));
  for (const [start, base64] of blocks) {
    const block = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    bytes.set(block, start);
  }
  disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  disk.writeFile(path, bytes);
  disk.utime(path, to, to);
}

function changedBlocks(before: Uint8Array, now: Uint8Array): Change["blocks"] {
  const blocks: Change["blocks"] = [];
  for (let start = 0; start < now.length; start += BLOCK) {
    const end = Math.min(start + BLOCK, now.length);
    let place = start;
    while (place < end && now[place] === before[place]) {
      place += 1;
    }
    if (place < end) {
      blocks.push([start, btoa(String.fromCharCode(...now.subarray(start, end)))]);
    }
  }
  return blocks;
}

function filesIn(disk: Disk, folder: string): string[] {
  const paths: string[] = [];
  for (const name of disk.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (!disk.isDir(disk.stat(path).mode)) {
      paths.push(path);
    } else if (name !== "." && name !== "..") {
      paths.push(...filesIn(disk, path));
    }
  }
  return paths;
}

function versionOf(disk: Disk, path: string): number | null {
  return disk.analyzePath(path, false).exists ? disk.stat(path).mtime.getTime() : null;
}

function copyOf(disk: Disk, path: string): Copy {
  const version = versionOf(disk, path);
  return version === null ? NO_FILE : { version, bytes: disk.readFile(path) };
}
