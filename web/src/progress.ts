// The progress bar. Pyodide reports nothing while it loads, so its downloads are watched.

import { page } from "./elements";

declare const DOWNLOAD_BYTES: number; // The build fills this in.
const SHARE_OF_DOWNLOADS = 0.8; // The rest of the bar is for starting Python.

/**
 * Run `load`, and move the bar as its downloads arrive. It fails if one of them does.
 * Returns what was loaded, and a copy of each download.
 */
export async function withProgress<T>(load: () => Promise<T>): Promise<[T, Response[]]> {
  const downloads: Response[] = [];
  const plainFetch = window.fetch;
  let received = 0;

  async function count(response: Response): Promise<void> {
    downloads.push(response.clone());
    if (!response.ok || !response.body) {
      throw new Error(`${response.url} gave the status ${response.status}.`);
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      page.progress.value = (SHARE_OF_DOWNLOADS * received) / DOWNLOAD_BYTES;
    }
  }

  // Left to itself, Pyodide would wait for ever after a download has failed.
  const failure = new Promise<never>((_, fail) => {
    window.fetch = (address, options) => {
      const response = plainFetch(address, options);
      response.then((arrived) => count(arrived.clone())).catch(fail);
      return response.then(withRightType);
    };
  });
  try {
    return [await Promise.race([load(), failure]), downloads];
  } finally {
    window.fetch = plainFetch;
  }
}

/** Older web servers do not know WebAssembly's type, without which a browser refuses it. */
function withRightType(response: Response): Response {
  const type = "application/wasm";
  if (response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type) {
    return new Response(response.body, { headers: { "Content-Type": type } });
  }
  return response;
}
