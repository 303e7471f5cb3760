// Dice that are seen to roll, and the sum that they make.

import { html, isStill, move, svg, wait } from "../../view/kit.js";

/** @typedef {[sides: number, faces: number[]]} Roll */

/** How often the dice change face, and the milliseconds between. */
const [CHANGES, CHANGE_MS] = [4, 55];

/** @type {Record<number, string>} By their sides. */
const SHAPES = {
  4: "M20 1L39 35H1Z",
  6: "M7 4H33Q36 4 36 7V33Q36 36 33 36H7Q4 36 4 33V7Q4 4 7 4Z",
  8: "M20 1L39 20L20 39L1 20Z",
  10: "M20 1L38 23L20 39L2 23Z",
  12: "M20 2L39 16L32 37H8L1 16Z",
  20: "M20 1L37 10V30L20 39L3 30V10Z",
};

/** @param {Roll} roll */
export const total = ([, faces]) => faces.reduce((sum, face) => sum + face, 0);

/** @param {[number, number]} dice How many, and of how many sides. */
export const named = ([count, sides]) => `${count}d${sides}`;

/**
 * Rolls the dice into `line`, less those of a `defence`, and then writes what they come to.
 * @param {HTMLElement} line
 * @param {Roll} roll
 * @param {Roll | undefined} defence
 * @param {string} result
 */
export async function throwDice(line, roll, defence, result) {
  /** @type {{text: SVGElement, sides: number, face: number}[]} */
  const thrown = [];
  const hand = (/** @type {Roll} */ [sides, faces], /** @type {string} */ look) => html("span", { class: look }, ...faces.map((face) => {
    const text = svg("text", { x: 20, y: sides === 4 ? 31 : 27 });
    const die = svg("svg", { viewBox: "0 0 40 40" }, svg("path", { d: SHAPES[sides] }), text);
    thrown.push({ text, sides, face });
    move(die, { rotate: [`${Math.random() * 400 - 200}deg`, "0deg"], translate: ["0 -70%", "0 10%", "0 0"] }, CHANGES * CHANGE_MS);
    return die;
  }));
  const [guard, sum] = [defence?.[1].length ? defence : undefined, html("strong")];
  line.replaceChildren(hand(roll, "hand"), ...(guard ? ["−", hand(guard, "hand guard")] : []), sum);
  line.style.setProperty("--dice", String(thrown.length));

  for (let change = 0; change < CHANGES; change += 1) {
    for (const { text, sides, face } of thrown) text.textContent = String(isStill() ? face : 1 + Math.floor(Math.random() * sides));
    await wait(CHANGE_MS);
  }
  for (const { text, face } of thrown) text.textContent = String(face);
  sum.textContent = guard ? `${total(roll)} − ${total(guard)} ${total(roll) < total(guard) ? "→" : "="} ${result}` : `= ${result}`;
}
