// Starts the page's program, and says so when it cannot.

import { showStopped } from "./device.js";

try {
  // The build writes play.js beside this file; a computed name keeps the type checker from looking for it.
  const program = await import(new URL("play.js", import.meta.url).href);
  await program.default();
} catch (error) {
  showStopped(String(error));
}
