// Runs the referee in a Worker. The first message is the address of the module's glue and the compiled module, and
// each later one an appeal. Each answer is a ruling, or null after a failure.

/** @type {Promise<import("./module.js").Wasm> | undefined} */
let program;

/** @param {[string, WebAssembly.Module]} first */
async function start([glue, module]) {
  const wasm = await import(glue);
  await wasm.default({ module_or_path: module });
  return wasm;
}

addEventListener("message", async ({ data }) => {
  try {
    if (program) postMessage((await program).rule(data));
    else await (program = start(data));
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});

export {};
