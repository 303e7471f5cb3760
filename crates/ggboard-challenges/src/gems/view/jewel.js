// The drawing of a gem. Each kind has a shape of its own, so that colour is never the only sign.

import { svg } from "../../view/kit.js";

/** Added to the kind of a gem that clears its row. */
export const CHARGED = 8;

/**
 * @param {number} count
 * @param {number[]} radii Taken in turn.
 * @param {number} [turn] Of the first corner from the top, in corners.
 * @returns {number[][]}
 */
function round(count, radii, turn = 0) {
  return Array.from({ length: count }, (_, corner) => {
    const [angle, radius] = [2 * Math.PI * (corner + turn) / count, radii[corner % radii.length]];
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/** By kind: the corners, how far to move them down, and the hue. */
const CUTS = /** @type {[number[][], number, number][]} */ ([
  [round(4, [46, 37]), 0, 352],
  [round(16, [39]), 0, 26],
  [round(10, [47, 24]), 4, 50],
  [round(3, [49]), 10, 140],
  [round(4, [48], 0.5), 0, 208],
  [round(6, [43], 0.5), 0, 280],
]);

/** @param {number[][]} corners */
const outline = (corners) => `M${corners.map((corner) => corner.map(Math.round).join(" ")).join("L")}Z`;

/** @param {number} gem */
export const colour = (gem) => `hsl(${CUTS[gem % CHARGED][2]} 95% 68%)`;

/** @param {number} gem */
function draw(gem) {
  const [corners, down, hue] = CUTS[gem % CHARGED];
  const [top, tone] = [corners.map(([x, y]) => [0.56 * x, 0.56 * y]), (/** @type {number} */ light) => `hsl(${hue} 92% ${Math.round(light)}%)`];
  const facets = corners.map((corner, index) => {
    const next = (index + 1) % corners.length;
    const [across, along] = [corners[next][0] - corner[0], corners[next][1] - corner[1]];
    // The light comes from the top left.
    const lit = (0.8 * across - 0.6 * along) / Math.hypot(across, along);
    return svg("path", { d: outline([corner, corners[next], top[next], top[index]]), fill: tone(53 + 21 * lit) });
  });
  return svg("svg", { class: "jewel", viewBox: "-50 -50 100 100", "aria-hidden": "true" },
    svg("g", { transform: `translate(0 ${down})` },
      svg("path", { d: outline(corners), stroke: gem < CHARGED ? tone(22) : "#fff", "stroke-width": gem < CHARGED ? 6 : 9, "stroke-linejoin": "round", fill: tone(50) }),
      ...facets,
      svg("path", { d: outline(top), fill: tone(60) }),
      svg("path", { d: "M-9-21l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z", fill: "#fff", opacity: 0.9 })),
    gem >= CHARGED && svg("path", { d: "M-48 2l16-14v9h64v-9l16 14-16 14v-9h-64v9Z", fill: "#fff", stroke: tone(22), "stroke-width": 3, "stroke-linejoin": "round" }));
}

/** @type {Map<number, SVGElement>} */
const drawn = new Map();

/** @param {number} gem */
export function jewel(gem) {
  const model = drawn.get(gem) ?? draw(gem);
  drawn.set(gem, model);
  return /** @type {SVGElement} */ (model.cloneNode(true));
}
