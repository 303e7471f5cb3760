// Runs the planner in a Worker. Each message is the compiled module, a board and a question; each answer is bytes,
// or null after a failure. Before any of those, `true` says that the program has come.

/** @type {Promise<{default: (from: {module_or_path: WebAssembly.Module}) => Promise<unknown>, answer: (board: Uint8Array, question: Uint8Array) => Uint8Array}>} */
const program = import(new URL("hosting.js", import.meta.url).href);
program.then(() => postMessage(true), () => postMessage(null));

/** @type {Promise<unknown> | undefined} */
let started;

// Set at once, not after the program has loaded: a message that finds no handler is lost.
addEventListener("message", async (/** @type {MessageEvent<[WebAssembly.Module, Uint8Array, Uint8Array]>} */ event) => {
  const [module, board, question] = event.data;
  try {
    const { default: start, answer } = await program;
    await (started ??= start({ module_or_path: module }));
    postMessage(answer(board, question));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
