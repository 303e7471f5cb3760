// The small parts that every view is made of.

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child A string stays text. */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children.filter((child) => child !== false && child !== null && child !== undefined));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {Child[]} children
 */
export function button(attributes, onClick, ...children) {
  return Object.assign(html("button", { type: "button", ...attributes }, ...children), { onclick: onClick });
}

/**
 * A round button with a stroked icon on a grid of 24.
 * @param {string} name
 * @param {string} path
 * @param {() => void} onClick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, path, onClick, attributes) {
  const icon = svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
  return button({ class: "round", "aria-label": name, title: name, ...attributes }, onClick, icon);
}

/**
 * Fills `{0}` to `{9}`.
 * @param {string} sentence
 * @param {(string | number)[]} values
 */
export function fill(sentence, ...values) {
  return sentence.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** @param {number} ms */
export function wait(ms) {
  return new Promise((resolve) => { setTimeout(resolve, ms); });
}

/** Whether the player has asked for less motion. */
export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Animates, unless the player has asked for less motion. Nothing may wait for it: a hidden tab draws no frames.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} frames
 * @param {number} duration In milliseconds.
 * @param {KeyframeAnimationOptions} [options]
 */
export function move(element, frames, duration, options) {
  return isStill() ? undefined : element.animate(frames, { duration, easing: "ease-out", ...options });
}

/**
 * Shows a few words for a moment, rising from a place in `parent`.
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {[number, number]} place As shares of the parent's width and height.
 * @param {string} [kind] A class.
 */
export function pop(parent, text, [x, y], kind = "") {
  const words = html("span", { class: `popped ${kind}`, "aria-hidden": "true" }, text);
  Object.assign(words.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  parent.append(words);
  move(words, { translate: ["-50% -20%", "-50% -90%", "-50% -130%"], scale: [0.5, 1.1, 1], opacity: [1, 1, 0] }, 1000, { fill: "forwards" });
  setTimeout(() => words.remove(), 1000);
}

/**
 * A figure with its name under it, for the top of a game.
 * @param {string} name
 * @param {string} hook Its `data-testid`.
 */
export function gauge(name, hook) {
  const value = html("strong", { "data-testid": hook });
  return { element: html("p", { class: "gauge" }, value, " ", html("small", {}, name)), value };
}

/**
 * Handles the keys of a game, and keeps those that it uses from the table's shortcuts.
 * @param {HTMLElement} element
 * @param {(key: string, event: KeyboardEvent) => boolean} use A letter or a digit is given by its place on the keyboard.
 */
export function onKeys(element, use) {
  element.addEventListener("keydown", (event) => {
    const key = /^(?:Key|Digit|Numpad)(\w)$/.exec(event.key.length === 1 ? event.code : "")?.[1] ?? event.key;
    if (event.ctrlKey || event.altKey || event.metaKey || !use(key, event)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
