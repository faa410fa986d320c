// The builds that the browser keeps.
//
// A build is known by the address of its folder, which is named after its content. Each has a
// cache of its own. The build in use is the one whose cache holds index.html, and that is put
// there only when every other file is whole.

import { cacheName, WORKBOOKS } from "../src/cache-name";
import { download } from "./download";

declare const self: ServiceWorkerGlobalScope;

export const HOME = self.registration.scope;
export const INDEX = `${HOME}index.html`;

export async function keptFile(address: string): Promise<Response | undefined> {
  for (const build of await storedBuilds()) {
    const file = await fileOf(build, address);
    if (file) {
      return file;
    }
  }
  return undefined;
}

/** The build that the next visit will get. */
export async function keptBuild(): Promise<string | null> {
  const index = await keptFile(INDEX);
  return index ? buildOf(await index.text()) : null;
}

/** If this fails, the build in use stays as it is. The files that did arrive are not lost. */
export async function keepHostsBuild(): Promise<void> {
  const index = await download(INDEX, "no-cache");
  const build = buildOf(await index.clone().text());
  if (!build) {
    throw new Error("index.html is cut short, or is not the game's.");
  }
  const needsReader = (await copiesOf(WORKBOOKS)).length > 0;
  const lacksReader = needsReader && !(await fileOf(build, build + WORKBOOKS));
  const cache = await caches.open(cacheName(HOME, build));
  if (lacksReader || !(await fileOf(build, INDEX))) {
    const list = await download(`${build}files.json`, "no-store");
    for (const [name, digest] of Object.entries<string>(await list.json())) {
      if (name !== WORKBOOKS || needsReader) {
        await cache.put(build + name, await wholeFile(build, name, digest));
      }
    }
  }
  await cache.put(INDEX, index);
  for (const other of await storedBuilds()) {
    if (other !== build) {
      await (await caches.open(cacheName(HOME, other))).delete(INDEX, { ignoreVary: true });
    }
  }
}

export async function dropAllBut(wanted: string[]): Promise<void> {
  for (const build of await storedBuilds()) {
    if (!wanted.includes(build)) {
      await caches.delete(cacheName(HOME, build));
    }
  }
}

/** Most files are the same from build to build, so the host is asked last. */
async function wholeFile(build: string, name: string, digest: string): Promise<Response> {
  for (const copy of await copiesOf(name)) {
    if ((await digestOf(copy)) === digest) {
      return new Response(copy.body, copy); // Without the address of the build that it came from.
    }
  }
  // The browser's own cache has what the page has just loaded, but also what arrived damaged.
  for (const mode of ["force-cache", "reload"] as const) {
    const file = await download(build + name, mode);
    if ((await digestOf(file)) === digest) {
      return file;
    }
  }
  throw new Error(`${build}${name} is not the file that was built.`);
}

/** Players keep this worker, so every later index.html must name its script in the same way. */
function buildOf(index: string): string | null {
  const folder = index.match(/(game-\w+\/)main\.js.*<\/html>/s)?.[1];
  return folder ? HOME + folder : null;
}

async function storedBuilds(): Promise<string[]> {
  const start = cacheName(HOME, "");
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(start)).map((name) => name.slice(start.length));
}

function fileOf(build: string, address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName: cacheName(HOME, build), ignoreVary: true });
}

async function copiesOf(name: string): Promise<Response[]> {
  const builds = await storedBuilds();
  const copies = await Promise.all(builds.map((build) => fileOf(build, build + name)));
  return copies.filter((copy) => copy !== undefined);
}

async function digestOf(file: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await file.clone().arrayBuffer());
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
