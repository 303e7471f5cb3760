// The tray of gems as it is seen: what lies in each cell, and how it swaps, bursts and falls.

import { html, isStill, move, pop, wait } from "../../view/kit.js";
import { colour, jewel } from "./jewel.js";

export const SIDE = 8;

/** Milliseconds. `SHOWN_MS` in `mod.rs` tells the host the same. */
const [SWAP_MS, BURST_MS, FALL_MS, DEAL_MS] = [150, 200, 200, 600];

/** @typedef {{points: number, gone: number[], charged: number[], rows: number[], grid: number[]}} Wave */

/** @param {number} cell */
export const placeOf = (cell) => [cell % SIDE, Math.floor(cell / SIDE)];

/** @param {number[]} cells */
const shift = ([across, down]) => `${100 * across}% ${100 * down}%`;

export class Tray {
  /** @type {number[]} */
  grid = [];
  cells = Array.from({ length: SIDE * SIDE }, (_, cell) => html("div", { role: "gridcell", tabindex: cell ? -1 : 0, "data-cell": cell }));

  /** @param {string} name */
  constructor(name) {
    const rows = Array.from({ length: SIDE }, (_, row) => html("div", { role: "row" }, ...this.cells.slice(row * SIDE, (row + 1) * SIDE)));
    this.element = html("div", { class: "tray" }, html("div", { role: "grid", "aria-label": name }, ...rows));
  }

  /** @param {number} cell */
  gem(cell) {
    return /** @type {SVGElement} */ (this.cells[cell].firstElementChild);
  }

  /**
   * @param {number[]} grid
   * @param {number[]} [fresh] Cells that get a new gem even if it is of the kind that they had.
   */
  lay(grid, fresh = []) {
    grid.forEach((gem, cell) => {
      if (gem !== this.grid[cell] || fresh.includes(cell)) this.cells[cell].replaceChildren(jewel(gem));
    });
    this.grid = [...grid];
  }

  /** @param {number[]} pair */
  async swap([first, second]) {
    const [[x, y], [otherX, otherY], grid] = [placeOf(first), placeOf(second), [...this.grid]];
    [grid[first], grid[second]] = [grid[second], grid[first]];
    this.lay(grid);
    move(this.gem(first), { translate: [shift([otherX - x, otherY - y]), "0 0"] }, SWAP_MS);
    move(this.gem(second), { translate: [shift([x - otherX, y - otherY]), "0 0"] }, SWAP_MS);
    await wait(SWAP_MS);
  }

  /**
   * @param {Wave} wave
   * @param {string} caption
   */
  async clear({ gone, charged, rows, grid }, caption) {
    const middle = (/** @type {number} */ axis) => gone.reduce((sum, cell) => sum + placeOf(cell)[axis] + 0.5, 0) / gone.length / SIDE;
    const margin = Math.min(0.03 * caption.length, 0.5);
    pop(this.element, caption, [Math.min(Math.max(middle(0), margin), 1 - margin), Math.max(middle(1), 0.14)], "good");
    for (const cell of gone) this.#burst(cell);
    for (const row of rows) move(/** @type {Element} */ (this.cells[row * SIDE].parentElement), { background: ["#fff", "transparent"] }, 2 * BURST_MS);
    await wait(BURST_MS);

    this.lay(grid, gone);
    for (let column = 0; column < SIDE; column += 1) {
      const upwards = Array.from({ length: SIDE }, (_, height) => (SIDE - 1 - height) * SIDE + column);
      const staying = upwards.filter((cell) => !gone.includes(cell));
      upwards.forEach((cell, height) => {
        const drop = height < staying.length ? (cell - staying[height]) / SIDE : SIDE - staying.length;
        if (drop) move(this.gem(cell), { translate: [shift([0, -drop]), "0 6%", "0 0"], offset: [0, 0.85, 1] }, FALL_MS, { easing: "ease-in" });
        if (charged.includes(staying[height])) move(this.gem(cell), { scale: [1.6, 1] }, FALL_MS);
      });
    }
    await wait(FALL_MS);
  }

  /** @param {string} caption */
  async sweep(caption) {
    pop(this.element, caption, [0.5, 0.5]);
    this.cells.forEach((_, cell) => move(this.gem(cell), { scale: [1, 0], rotate: ["0turn", "0.5turn"] }, DEAL_MS, { fill: "forwards" }));
    await wait(DEAL_MS);
    this.grid = [];
  }

  /** @param {number} cell */
  #burst(cell) {
    const [gem, [x, y]] = [this.gem(cell), placeOf(cell)];
    if (isStill()) return void (gem.style.opacity = "0.25");
    move(gem, { scale: [1, 1.3, 0], filter: ["none", "brightness(2)", "brightness(2)"] }, BURST_MS, { fill: "forwards" });
    for (let shard = 0; shard < 5; shard += 1) {
      const [spark, angle] = [html("i", { class: "shard" }), 2 * Math.PI * (shard + Math.random()) / 5];
      Object.assign(spark.style, { left: `${(x + 0.5) * 100 / SIDE}%`, top: `${(y + 0.5) * 100 / SIDE}%`, background: colour(this.grid[cell]) });
      this.element.append(spark);
      move(spark, { translate: ["0 0", shift([5 * Math.cos(angle), 5 * Math.sin(angle)])], scale: [1, 0], rotate: ["0turn", "0.5turn"] }, 500, { fill: "forwards" });
      setTimeout(() => spark.remove(), 500);
    }
  }
}
