// Fetches the few large files once, with progress. The service worker keeps the small ones in the same cache.

/** @typedef {{url: string, bytes: number, exact: boolean}} Download */

const SILENCE = 45_000; // A download that brings nothing for so long has failed.

/**
 * There is none without https, or where storage is forbidden.
 * @param {string} base
 */
export const cacheAt = (base) => (async () => caches.open(`kibitz ${base}`))().catch(() => undefined);

/**
 * @param {Download[]} downloads
 * @param {string} base The publication's address.
 * @param {(share: number) => void} report
 * @returns {Promise<Map<string, Blob>>} By full address.
 */
export async function fetchAll(downloads, base, report) {
  const cache = await cacheAt(base);
  const total = downloads.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    done += bytes;
    report(Math.min(done / total, 0.99));
  };

  /** @param {Download} download */
  async function get({ url, bytes, exact }) {
    const address = new URL(url, base).href;
    let file = await (await cache?.match(address))?.blob();
    if (file && (!exact || file.size === bytes)) count(bytes);
    else {
      file = await read(address, count);
      if (exact && file.size !== bytes) throw new Error(`${address} has ${file.size} bytes, and not ${bytes}`);
      await cache?.put(address, new Response(file)).catch(() => {}); // With no room, it is fetched again next time.
    }
    return /** @type {const} */ ([address, file]);
  }

  const files = new Map(await Promise.all(downloads.map(get)));
  report(1);
  return files;
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
async function read(address, count) {
  const abort = new AbortController();
  const wait = () => setTimeout(() => abort.abort(), SILENCE);
  let timer = wait();
  const response = await fetch(address, { signal: abort.signal });
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    clearTimeout(timer);
    timer = wait();
    parts.push(part.value);
    count(part.value.length);
  }
  clearTimeout(timer);
  return new Blob(parts);
}
