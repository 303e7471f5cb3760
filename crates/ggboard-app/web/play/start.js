// Hands the page's program to `startup.js`, which as ES5 cannot import it.

import "./early.js";

// The build writes play.js beside this file; a computed name keeps the type checker from looking for it.
startup.run(import(new URL("play.js", import.meta.url).href));
