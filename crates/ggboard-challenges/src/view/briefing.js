// The card that says how a game is played.

import { html } from "./kit.js";

/** @import { Language, Loaded } from "./module.js" */

/**
 * @param {Loaded} loaded
 * @param {Language} language
 * @param {"room" | "practice"} form
 */
export function brief({ id, game }, language, form) {
  const words = game.briefing(language);
  return html("div", { class: "briefing" },
    html("img", { src: new URL(`../${id}/view/emblem.svg`, import.meta.url).href, alt: "" }),
    html("p", { class: "aim" }, words[form]),
    html("p", {}, words.touch),
    html("p", { class: "muted by-keys" }, words.keys));
}
