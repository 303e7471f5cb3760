// Loads the Rust modules that a page starts without. The build names each on the body: `data-NAME` is its
// folder, and `data-NAME-bytes` the size of its wasm.

/** How long a download that someone waits for may deliver nothing before it has failed, in milliseconds. */
const STALL_MS = 15_000;
/** The pause before a download that nobody waits for is tried again, in milliseconds. */
const RETRY_MS = 2000;

/** @type {Map<string, Promise<unknown>>} */
const modules = new Map();
let failures = 0;

/**
 * A module's exports, once it has started. It is downloaded once, and after a failure the next call tries again.
 * @param {string} name
 * @param {(share: number) => void} [onProgress] Makes it a background download, which leaves the line to the
 *   game and may take as long as it likes.
 * @returns {Promise<unknown>}
 */
export function loadModule(name, onProgress) {
  return once(name, () => start(name, onProgress));
}

/**
 * @param {string} name
 * @param {() => Promise<unknown>} load
 */
function once(name, load) {
  const module = modules.get(name) ?? load().catch((error) => {
    modules.delete(name);
    failures += 1;
    throw error;
  });
  modules.set(name, module);
  return module;
}

/**
 * Compiles the module as it arrives.
 * @param {string} name
 * @param {(share: number) => void} [onProgress]
 */
async function start(name, onProgress) {
  const bytes = Number(document.body.getAttribute(`data-${name}-bytes`));
  const stalled = new AbortController();
  const watch = () => (onProgress ? undefined : setTimeout(() => stalled.abort(), STALL_MS));
  let timer = watch();
  try {
    const [module, response] = await Promise.all([
      // An import cannot be aborted, only given up.
      new Promise((resolve, reject) => {
        stalled.signal.onabort = reject;
        importAnew(name, `${name}.js`).then(resolve, reject);
      }),
      fetch(address(name, `${name}_bg.wasm`), { priority: onProgress ? "low" : "auto", signal: stalled.signal }),
    ]);
    if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
    // A copy is counted, since browsers keep compiled code only for a response straight from the network.
    const reader = response.clone().body?.getReader();
    const count = async () => {
      for (let arrived = 0, told = -1; reader;) {
        const { value } = await reader.read();
        clearTimeout(timer);
        if (!value) return;
        timer = watch();
        arrived += value.length;
        const percent = Math.min(Math.floor((100 * arrived) / bytes), 100);
        if (percent > told) onProgress?.((told = percent) / 100);
      }
    };
    await Promise.all([module.default({ module_or_path: response }), count()]);
    return module;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A browser remembers a failed import by its address, so that changes after every failure.
 * @param {string} part
 * @param {string} file
 */
function importAnew(part, file) {
  return import(address(part, failures ? `${file}?${failures}` : file));
}

/**
 * @template T
 * @param {() => Promise<T>} download
 */
async function withSecondTry(download) {
  try {
    return await download();
  } catch {
    failures += 1;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return download();
  }
}

/**
 * @param {string} part A module, or `art`.
 * @param {string} file
 */
function address(part, file) {
  return new URL(`${document.body.getAttribute(`data-${part}`)}/${file}`, document.baseURI).href;
}

/**
 * Starts the 3D view, which asks for its module once it knows that the browser can draw it.
 * @param {(report: string) => void} onReport
 * @returns {Promise<unknown>} The scene.
 */
export async function loadScene(onReport) {
  const { startScene } = await withSecondTry(() => importAnew("scene", "loader.js"));
  const load = (/** @type {(share: number) => void} */ onProgress) => withSecondTry(() => loadModule("scene", onProgress));
  return startScene({ load, models: address("art", "models"), onReport });
}

/**
 * A challenge's game, with its view: what `open` gives in `ggboard-challenges/src/view/index.js`.
 * @param {string} id
 * @returns {Promise<any>}
 */
export function loadChallenge(id) {
  return once(`${id}/view`, async () => {
    const [{ open }, module, { play }] = await Promise.all([importAnew(id, "view/index.js"), loadModule(id), import("./sound.js")]);
    return open(id, module, play);
  });
}

/**
 * @param {string} id
 * @param {Uint32Array} appeal
 */
export async function rule(id, appeal) {
  return (await loadChallenge(id)).rule(appeal);
}
