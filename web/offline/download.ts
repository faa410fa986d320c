// Fetches a file to its end, however slowly it comes, and gives up only if it stops coming.

const LONGEST_SILENCE = 30_000; // Milliseconds.

export async function download(address: string, cache: RequestCache): Promise<Response> {
  const stopper = new AbortController();
  const giveUpLater = () => setTimeout(() => stopper.abort(), LONGEST_SILENCE);
  let timer = giveUpLater();
  try {
    const response = await fetch(address, { cache, signal: stopper.signal });
    if (!response.ok || !response.body) {
      throw new Error(`${address} gave the status ${response.status}.`);
    }
    const parts = [];
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    // A new response also hides any redirect, after which a browser would refuse a kept page.
    return new Response(new Blob(parts), response);
  } finally {
    clearTimeout(timer);
  }
}
