// The view of Gems: the tray, its figures, and how it is played by finger, mouse and keys.

import { fill, gauge, html, onKeys } from "../../view/kit.js";
import { CHARGED } from "./jewel.js";
import { SIDE, Tray, placeOf } from "./tray.js";
import { WORDS } from "./words.js";

/** @import { Game, Tune } from "../../view/module.js" */
/** @typedef {{grid: number[], moves: number[], left: number, score: number}} Scene */
/** @typedef {{swapped: number[], waves: import("./tray.js").Wave[], redealt: boolean}} Told */

/** Idle milliseconds before a move is shown. */
const HINT_MS = 5000;

/** The share of a cell that a drag must cover. */
const DRAG = 0.3;

/** Up, down, left and right. */
const WAYS = /** @type {const} */ ([["ArrowUp", 0, -1], ["ArrowDown", 0, 1], ["ArrowLeft", -1, 0], ["ArrowRight", 1, 0]]);

/** @type {(cell: number, across: number, down: number) => number | undefined} */
function neighbour(cell, across, down) {
  const [x, y] = placeOf(cell);
  return [x + across, y + down].every((place) => place >= 0 && place < SIDE) ? cell + across + down * SIDE : undefined;
}

/** @type {(one: number, other: number) => number} */
const inputOf = (one, other) => 2 * Math.min(one, other) + Number(Math.abs(one - other) === SIDE);

/** @type {(wave: number) => Tune} Each wave of a chain rings higher. */
const chime = (wave) => ({ wave: "sine", volume: 0.2, notes: [0, 4, 7].map((note, index) => [7 + 2 * Math.min(wave, 8) + note, 0.045 * index, 0.25]) });

/** @type {Game["briefing"]} */
export const briefing = (language) => WORDS[language].briefing;

/** @type {Game["scored"]} */
export const scored = (score, language) => fill(WORDS[language].scored, score);

/** @type {Game["outcome"]} */
export const outcome = (_, language) => ({ title: WORDS[language].over });

/** @type {Game<Scene, Told>["create"]} */
export function create({ root, language, act, say, sound, signal }) {
  const words = WORDS[language];
  const [tray, points, left] = [new Tray(words.grid), gauge(words.points, "game-score"), gauge(words.left, "swaps-left")];
  root.append(html("div", { class: "gauges" }, points.element, left.element), tray.element);

  /** @type {Scene} */
  let scene = { grid: [], moves: [], left: 0, score: 0 };
  /** @type {number | undefined} */
  let picked;
  /** @type {{cell: number, event: PointerEvent} | undefined} */
  let press;
  let [mayAct, isGoingBack, cursor, hinting] = [false, false, 0, 0];

  /** @param {number | undefined} cell */
  const pick = (cell) => {
    picked = cell;
    tray.cells.forEach((element, index) => element.setAttribute("aria-selected", String(index === cell)));
  };
  /** @param {number} cell */
  const goTo = (cell) => {
    [tray.cells[cursor].tabIndex, tray.cells[cursor = cell].tabIndex] = [-1, 0];
    tray.cells[cell].focus({ preventScroll: true });
  };
  /** @param {boolean} isShown */
  const hint = (isShown) => {
    const move = scene.moves[scene.left % scene.moves.length];
    const pair = isShown ? [move >> 1, (move >> 1) + (move % 2 ? SIDE : 1)] : [];
    tray.cells.forEach((element, cell) => element.classList.toggle("hinted", pair.includes(cell)));
    return pair[0];
  };
  /** @type {(one: number, other: number) => Promise<void>} */
  const swap = async (one, other) => {
    if (!mayAct || isGoingBack) return;
    pick(undefined);
    if (act(inputOf(one, other))) return;
    isGoingBack = true;
    say(words.noLine);
    sound("stuck");
    await tray.swap([one, other]);
    // Unless another scene has been drawn meanwhile.
    if (tray.grid[one] !== scene.grid[one]) await tray.swap([one, other]);
    isGoingBack = false;
  };
  /** @param {number} cell */
  const tap = (cell) => {
    const from = picked;
    if (from !== undefined && WAYS.some(([, across, down]) => neighbour(from, across, down) === cell)) void swap(from, cell);
    else if (mayAct) pick(from === cell ? undefined : cell);
  };

  tray.cells.forEach((element, cell) => {
    element.onpointerdown = (event) => {
      press = { cell, event };
      element.setPointerCapture(event.pointerId);
      goTo(cell);
    };
    element.onpointermove = ({ x, y, buttons, pointerId }) => {
      if (press?.event.pointerId !== pointerId || !buttons) return;
      const [across, down] = [x - press.event.x, y - press.event.y];
      if (Math.max(Math.abs(across), Math.abs(down)) < DRAG * element.clientWidth) return;
      const other = Math.abs(across) > Math.abs(down) ? neighbour(cell, Math.sign(across), 0) : neighbour(cell, 0, Math.sign(down));
      press = undefined;
      if (other !== undefined) void swap(cell, other);
    };
    // A screen reader clicks without a press, and the click that ends a drag is no tap.
    element.onclick = ({ detail }) => (press || !detail) && tap(cell);
  });
  onKeys(tray.element, (key) => {
    const way = WAYS.find(([name]) => name === key);
    const [from, next] = [picked, way && neighbour(cursor, way[1], way[2])];
    if (next !== undefined) goTo(next);
    if (next !== undefined && from !== undefined) tap(next);
    if (key === "Enter" || key === " ") tap(cursor);
    if (key === "H" && mayAct) goTo(hint(true));
    if (key === "Escape") pick(undefined);
    return Boolean(way) || ["Enter", " ", "H"].includes(key) || (key === "Escape" && from !== undefined);
  });
  signal.addEventListener("abort", () => clearTimeout(hinting));

  /** @type {(gem: number, cell: number) => string} */
  const describe = (gem, cell) => {
    const [[x, y], kind] = [placeOf(cell), words.kinds[gem % CHARGED]];
    const ways = words.ways.filter((_, index) => {
      const other = neighbour(cell, WAYS[index][1], WAYS[index][2]);
      return other !== undefined && scene.moves.includes(inputOf(cell, other));
    });
    return fill(words.cell, gem < CHARGED ? kind : fill(words.charged, kind), y + 1, x + 1) + (ways.length ? fill(words.swaps, ways.join(", ")) : "");
  };

  return {
    draw(next) {
      scene = next;
      tray.lay(scene.grid);
      scene.grid.forEach((gem, cell) => tray.cells[cell].setAttribute("aria-label", describe(gem, cell)));
      [points.value.textContent, left.value.textContent] = [String(scene.score), String(scene.left)];
    },
    async play({ swapped, waves, redealt }) {
      let { score } = scene;
      left.value.textContent = String(scene.left - 1);
      await tray.swap(swapped);
      for (const [index, wave] of waves.entries()) {
        points.value.textContent = String(score += wave.points);
        sound(chime(index));
        if (wave.rows.length) sound("card");
        await tray.clear(wave, `${index ? `${fill(words.chain, index + 1)} ` : ""}+${wave.points}`);
      }
      if (redealt) await tray.sweep(words.redealt);
      say(`${fill(words.gained, score - scene.score, score, scene.left - 1)} ${redealt ? words.redealt : ""}`);
    },
    allow(may) {
      if (may === mayAct) return;
      mayAct = may;
      clearTimeout(hinting);
      hint(false);
      if (may) hinting = window.setTimeout(() => hint(true), HINT_MS);
    },
    focus: () => goTo(cursor),
  };
}
