// Hands the editor's program to `startup.js`, which as ES5 cannot import it, and says so when it has stopped.

// A panic in the program arrives as this error, and nothing works after it.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) startup.say("stopped");
});

// The build writes these beside this file; a computed name keeps the type checker from looking for them.
const beside = (/** @type {string} */ name) => import(new URL(name, import.meta.url).href);
// `input.js` drops the half of a double click that would hit something new.
startup.run(Promise.all([beside("editor.js"), beside("input.js")]).then(([program]) => program));
