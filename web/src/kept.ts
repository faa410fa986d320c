// The copy of the page that is kept for when there is no connection. See offline/offline.ts.

/** One host may have the game under several paths, so a cache's name begins with the address. */
export function cacheName(home: string, build: string): string {
  return `hangwords ${home} ${build}`;
}
