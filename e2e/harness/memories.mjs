// How much memory a page's wasm modules hold.

/** Runs in a page before its scripts, and gathers its modules' memories. */
export function watchMemories() {
  const memories = new Set();
  Object.assign(window, { memories });
  for (const name of ['instantiate', 'instantiateStreaming']) {
    const make = Reflect.get(WebAssembly, name);
    Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...args) => {
      const made = await make(...args);
      const { memory } = (made.instance ?? made).exports;
      if (memory) memories.add(memory);
      return made;
    });
  }
}

/** @type {(page: import('playwright-core').Page) => Promise<number>} */
export const wasmBytes = (page) =>
  page.evaluate(() => [...Reflect.get(window, 'memories')].reduce((sum, memory) => sum + memory.buffer.byteLength, 0));
