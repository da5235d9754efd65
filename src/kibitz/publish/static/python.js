// Starts Python with a game in it. That takes seconds, so its memory is then kept, and the next page starts from there.
// Pyodide's snapshots are not yet a public feature. Whatever goes wrong with one, the slow way is still open.
import { cacheAt } from "./downloads.js";

const IMPORT = `
import gc, random, sys
gc.disable()  # until all is loaded, for there is little to collect
sys.path.insert(0, "/app")
random.seed()
from kibitz.publish.browser import tab
tab`;
const SPARE = 4; // A snapshot is kept only if there is room for so many, as the saved games come first.

/** @typedef {import("./page.js").Publication & {base: string, game: string, lang: string}} Wanted */

/**
 * @param {Wanted} wanted
 * @param {Map<string, Blob>} files
 * @param {Uint8Array} [memory]
 */
async function boot({ base, runtime, code, app }, files, memory) {
  /** @param {string} path */
  const file = (path) => /** @type {Blob} */ (files.get(new URL(path, base).href));
  /** @param {string} name A module needs its media type, which many plain servers do not know for `.mjs`. */
  const load = (name) =>
    import(URL.createObjectURL(new Blob([file(`${runtime}/${name}`)], { type: "text/javascript" })));
  const [{ loadPyodide }, core] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // Pyodide fetches its own files, and is handed those that are here already.
  self.fetch = async (address) => new Response(file(String(address)));
  // It would wait for ever for WebAssembly that this browser cannot run.
  const refused = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const made = WebAssembly.instantiate(await (await response).arrayBuffer(), imports);
      made.catch(reject);
      return made;
    };
  });
  /** @param {object} settings */
  async function createPyodideModule(settings) {
    const module = await core.default(settings);
    if (memory) module.growMemory(memory.length);
    return module;
  }
  const options = { indexURL: new URL(`${runtime}/`, base).href, createPyodideModule };
  const python = await Promise.race([loadPyodide({ ...options, _makeSnapshot: true, _loadSnapshot: memory }), refused]);
  python.unpackArchive(await file(`${code}/python.zip`).arrayBuffer(), "zip", { extractDir: "/app" });
  python.FS.writeFile("/app/listings.json", await file(`${app}/listings.json`).text());
  return { python, tab: python.runPython(IMPORT) };
}

/** @param {Wanted} wanted */
const snapshotAddress = ({ base, code, runtime }) => `${base}${code}/memory?${encodeURIComponent(runtime)}`;

/** @param {Wanted} wanted */
export const forgetSnapshot = async (wanted) => (await cacheAt(wanted.base))?.delete(snapshotAddress(wanted));

/**
 * The module `kibitz.publish.browser.tab`.
 * @param {Wanted} wanted
 * @param {Map<string, Blob>} files
 */
export async function start(wanted, files) {
  const cache = await cacheAt(wanted.base);
  const resume = async () => {
    const kept = await cache?.match(snapshotAddress(wanted));
    return kept && boot(wanted, files, new Uint8Array(await kept.arrayBuffer()));
  };
  const { python, tab } = (await resume().catch(console.warn)) ?? (await boot(wanted, files));
  const isNew = cache && tab.warm_up(wanted.game, wanted.lang);
  python.runPython("gc.freeze(); gc.enable()");
  if (cache && isNew) keep(python, cache, snapshotAddress(wanted)).catch(console.warn);
  return tab;
}

/**
 * @param {{makeMemorySnapshot: () => Uint8Array<ArrayBuffer>}} python
 * @param {Cache} cache
 * @param {string} address
 */
async function keep(python, cache, address) {
  const memory = new Blob([python.makeMemorySnapshot()]); // at once, before any table is in it
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage > SPARE * memory.size) await cache.put(address, new Response(memory));
}
