// Runs the editor's program in a Worker, for pictures and analysis. Each message is a job and its bytes;
// each answer is JSON and a file, or null after a failure. Before any of those, one message says that this script has come.

/** @type {Promise<{work: (job: string, bytes: Uint8Array) => Promise<[string, Uint8Array]>}>} */
const started = import(new URL("editor.js", import.meta.url).href).then(async (program) => {
  await program.default();
  return program;
});

/**
 * Starts a module that the page has downloaded, for the program to call.
 * @param {string} script
 */
async function startModule(script) {
  const module = await import(script);
  await module.default();
  return module;
}
Object.assign(globalThis, { startModule });

// Set at once, not after the program has loaded: a message that finds no handler is lost.
addEventListener("message", async (/** @type {MessageEvent<[string, Uint8Array]>} */ event) => {
  try {
    postMessage(await (await started).work(...event.data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});

postMessage(null);
