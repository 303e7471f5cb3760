// The host's end of the Worker that replays everyone's inputs, so that no shot holds up the page.

/** @import { Wasm } from "./module.js" */

/**
 * Gives the function that has an appeal ruled on. It answers with no words if the Worker fails, and the next appeal
 * starts another.
 * @param {string} id
 * @param {Wasm} wasm
 */
export function referee(id, wasm) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((ruling: Uint32Array) => void)[]} In the order of the appeals. */
  const waiting = [];

  const giveUp = () => {
    worker?.terminate();
    worker = undefined;
    for (const resolve of waiting.splice(0)) resolve(new Uint32Array());
  };
  const start = () => {
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => (data ? waiting.shift()?.(data) : giveUp());
    started.onerror = giveUp;
    // It is handed the compiled module, and so downloads none.
    started.postMessage([new URL(`../${id}.js`, import.meta.url).href, wasm.compiled()]);
    return started;
  };
  return (/** @type {Uint32Array} */ appeal) => new Promise((resolve) => {
    waiting.push(resolve);
    (worker ??= start()).postMessage(appeal);
  });
}
