// Hands the editor's program to `startup.js`, which as ES5 cannot import it, and says so when it has stopped.

// A panic in the program arrives as this error, and nothing works after it.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) startup.say("stopped");
});

// The build writes editor.js beside this file; a computed name keeps the type checker from looking for it.
startup.run(import(new URL("editor.js", import.meta.url).href));
