// Where the page and its service worker both keep the copy that is used offline.

/** A build's spreadsheet reader, which is kept only for a player who has needed it. */
export const WORKBOOKS = "workbooks.zip";

/** One host may have the game under several paths, so a cache's name begins with the address. */
export function cacheName(home: string, build: string): string {
  return `hangwords ${home} ${build}`;
}
