// What the play page gets of a game once it has loaded.

import { brief } from "./briefing.js";
import { html } from "./kit.js";
import { practise } from "./practice.js";
import { referee } from "./referee.js";
import { sitDown } from "./room.js";

/** @import { Language, Loaded } from "./module.js" */

/** @param {string} file */
function addStyles(file) {
  const link = html("link", { rel: "stylesheet", href: new URL(file, import.meta.url).href });
  return new Promise((resolve, reject) => {
    document.head.append(Object.assign(link, { onload: resolve, onerror: reject }));
  });
}

/**
 * @param {string} id
 * @param {Loaded["wasm"]} wasm
 * @param {Loaded["sound"]} sound
 */
export async function open(id, wasm, sound) {
  const view = `../${id}/view`;
  const [game] = await Promise.all([import(`${view}/main.js`), addStyles("view.css"), addStyles(`${view}/view.css`)]);
  const loaded = { id, wasm, game, sound };
  return {
    rule: referee(id, loaded.wasm),
    brief: (/** @type {Language} */ language) => brief(loaded, language, "room"),
    sitDown: sitDown.bind(null, loaded),
    practise: practise.bind(null, loaded),
  };
}
