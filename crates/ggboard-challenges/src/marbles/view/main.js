// The view of Marbles: the yard, its figures and its controls.

import { button, fill, gauge, html, iconButton, pop, wait } from "../../view/kit.js";
import { STEEPEST, aimOf, inputOf, takeHold } from "./hand.js";
import { COLOURS, RACK } from "./painter.js";
import { WORDS } from "./words.js";
import { Yard, pointOf } from "./yard.js";

/** @import { Game, Tune } from "../../view/module.js" */
/** @typedef {{captures: number, knockouts: number, shots: number, is_out: boolean, from_line: number | null}} Player */
/** @typedef {{players: Player[], active: number, for_line: number[], winner: number | null}} Turns */
/** @typedef {{spots: (number[] | null)[], triangle: number[][], turns: Turns, shots_left: number | null, aim_ms: number | null, score: number}} Scene */
/** @typedef {{cast: number[], film: number[][][], captured: number[], knocked_out: number[], is_wild: boolean, points: number}} Told */

/** Milliseconds for which an outcome shows, as `OUTCOME_MS` in `mod.rs` tells the host, and another's aim. */
const [OUTCOME_MS, GLIMPSE_MS] = [700, 350];

/** @type {(force: number) => Tune} */
const knock = (force) => ({ wave: "triangle", volume: Math.min(0.08 + force / 12, 0.3), notes: [[29, 0, 0.035], [38, 0, 0.02]] });

export const FEWER_IS_BETTER = true;

/** @type {Game["briefing"]} */
export const briefing = (language) => WORDS[language].briefing;

/** @type {Game["scored"]} */
export const scored = (score, language) => fill(WORDS[language].scored, score);

/** @type {Game<Scene>["outcome"]} */
export function outcome({ turns: { players, winner } }, language, names) {
  const words = WORDS[language];
  const rows = players.map(({ captures, knockouts, shots }, index) => [names[index], captures, knockouts, shots].map(String));
  return players.length > 1 ? { title: fill(words.wins, names[winner ?? 0]), table: [words.columns, ...rows] } : { title: words.emptied };
}

/**
 * What stands above the yard.
 * @param {typeof WORDS.en} words
 * @param {Scene} scene
 * @param {string[]} names
 */
function figures(words, { spots, turns, shots_left: shotsLeft, score }, names) {
  const shown = (/** @type {string} */ name, /** @type {string} */ hook, /** @type {number} */ figure) => {
    const { element, value } = gauge(name, hook);
    value.textContent = String(figure);
    return element;
  };
  if (shotsLeft !== null) return [shown(words.points, "game-score", score), shown(words.shotsLeft, "shots-left", shotsLeft)];
  if (names.length < 2) return [shown(words.shots, "game-score", score), shown(words.inside, "marbles-left", spots.slice(0, RACK).filter(Boolean).length)];
  return turns.players.map(({ captures, is_out: isOut, from_line: fromLine }, index) => {
    const figure = turns.for_line.length ? fill(fromLine === null ? "–" : words.fromLine, (fromLine ?? 0) / 10) : String(captures);
    const chip = html(isOut ? "s" : "p", { class: "rival", "aria-current": String(index === turns.active) }, `${names[index]}: `, html("strong", {}, figure));
    chip.style.setProperty("--shooter", COLOURS[index]);
    return chip;
  });
}

/** @type {Game<Scene, Told>["create"]} */
export function create({ root, language, names, act, say, sound, signal }) {
  const [words, aim] = [WORDS[language], { heading: 0, power: 0.5, pitch: 0 }];
  const yard = new Yard(words.ground, signal);
  /** @type {Scene | undefined} */
  let scene;
  let [mayAct, isOwnShot, lapse] = [false, false, 0];

  const shoot = (input = inputOf(aim)) => {
    isOwnShot = true;
    act(input);
    isOwnShot = false;
  };
  const turn = (/** @type {number} */ radians) => {
    yard.yaw += radians;
    yard.repaint();
  };
  const showAim = (isSaid = false) => {
    const [degrees, percent] = [Math.round((aim.heading - yard.bearing) * 1800 / Math.PI) / 10, Math.round(100 * aim.power)];
    [lob.value, lobName.textContent, power.textContent] = [String(aim.pitch), fill(words.lob, aim.pitch), fill(words.power, percent)];
    if (isSaid) say(fill(words.aimed, degrees, percent, aim.pitch));
    yard.repaint();
  };
  const isPulled = takeHold(yard.canvas, yard.camera, { aim, shooter: () => (mayAct ? yard.shooterAt : undefined), onAim: showAim, shoot, turn });

  const [lobName, power, gauges, whose] = [html("span"), html("small"), html("div", { class: "gauges" }), html("p", { class: "whose" })];
  const lob = html("input", { type: "range", min: 0, max: STEEPEST, step: 5, "data-testid": "lob" });
  lob.oninput = () => {
    aim.pitch = lob.valueAsNumber;
    showAim();
  };
  const follow = iconButton(words.follow, "M12 5a7 7 0 1 0 .01 0zM12 2v5M12 17v5M2 12h5M17 12h5", () => {
    follow.ariaPressed = String(yard.follows = !yard.follows);
    yard.yaw = yard.follows ? yard.bearing : Number(yard.camera.height > yard.camera.width) * Math.PI / 2;
    yard.repaint();
  }, { "aria-pressed": "true", "data-testid": "follow-shot" });
  const trigger = button({ class: "primary", "data-testid": "shoot" }, () => shoot(), words.shoot, power);
  root.append(yard.canvas, html("div", { class: "above" }, gauges, whose),
    html("div", { class: "looking" },
      iconButton(words.turnLeft, "M4 5v6h6M5 11a8 8 0 1 1 2 7", () => turn(-Math.PI / 6)),
      iconButton(words.turnRight, "M20 5v6h-6M19 11a8 8 0 1 0-2 7", () => turn(Math.PI / 6)), follow),
    html("div", { class: "trigger" }, html("label", {}, lobName, lob), trigger));
  signal.addEventListener("abort", () => clearTimeout(lapse));

  /** @type {(told: Told, input: number) => [string, string]} What to call a shot, and how it went. */
  const verdict = ({ captured, knocked_out: knockedOut, is_wild: isWild, points }, input) => {
    if (knockedOut.length) return [knockedOut.map((rival) => fill(words.knockedOut, names[rival])).join(" "), "good"];
    if (scene?.shots_left === null) return captured.length ? [`+${captured.length}`, "good"] : ["", ""];
    if (isWild) return [`${words.wall} +${points}`, "bad"];
    return points ? [`${captured.length ? "" : words.touch} +${points}`, "good"] : [input ? words.miss : words.tooSlow, "bad"];
  };

  return {
    draw(next) {
      const { turns } = scene = next;
      Object.assign(yard, { triangle: next.triangle.map(pointOf), hasLine: turns.for_line.length > 0, shooter: RACK + turns.active });
      yard.lay(next.spots);
      Object.assign(aim, { heading: yard.bearing, power: 0.5, pitch: 0 });
      gauges.replaceChildren(...figures(words, next, names));
      whose.textContent = names.length > 1 && turns.winner === null ? fill(yard.hasLine ? words.forLine : words.turnOf, names[turns.active]) : "";
      showAim();
    },
    async play(told, input) {
      if (!isOwnShot && input) {
        yard.aim = aimOf(input);
        yard.repaint();
        await wait(GLIMPSE_MS);
      }
      yard.aim = undefined;
      await yard.roll(told.film, told.cast, (force) => sound(knock(force)));
      const [caption, kind] = verdict(told, input);
      for (const number of told.captured) {
        const { x, y } = yard.camera.project(yard.marbles.get(number)?.at ?? [0, 0, 0]);
        pop(root, "★", [x / yard.camera.width, y / yard.camera.height], "good");
      }
      if (caption) pop(root, caption, [0.5, 0.35], kind);
      if (caption) sound(kind === "good" ? "luck" : "stuck");
      say(`${fill(words.captured, told.captured.length)} ${caption}`);
      await wait(OUTCOME_MS);
    },
    allow(may) {
      trigger.ariaDisabled = String(!may);
      if (may === mayAct) return;
      const [aimMs, since] = [scene?.aim_ms, performance.now()];
      mayAct = may;
      yard.aim = may ? aim : undefined;
      yard.timeLeft = may ? () => (aimMs ? Math.min(Math.max(1 - (performance.now() - since) / aimMs, 0), 0.999) : 1) : undefined;
      yard.repaint();
      clearTimeout(lapse);
      // A shot that is being pulled back is let go, and any other is lost.
      if (may && aimMs) lapse = window.setTimeout(() => shoot(isPulled() ? inputOf(aim) : 0), aimMs);
    },
    focus: () => yard.canvas.focus(),
  };
}
