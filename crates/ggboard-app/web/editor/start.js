// Starts the editor's program, and says so when it cannot start or has stopped.

function showStopped() {
  document.getElementById("stopped")?.removeAttribute("hidden");
}

// A panic in the program arrives as this error, and nothing works after it.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) showStopped();
});

try {
  // The build writes editor.js beside this file; a computed name keeps the type checker from looking for it.
  const program = await import(new URL("editor.js", import.meta.url).href);
  await program.default();
} catch (error) {
  console.error(error);
  showStopped();
}
