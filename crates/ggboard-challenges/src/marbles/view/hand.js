// Aiming, by a drag back from the shooter or by keys, and turning the view.

import { onKeys } from "../../view/kit.js";

/** @import { Camera, Point } from "./camera.js" */
/** @import { Aim } from "./painter.js" */

/** Pixels from the shooter within which a press takes hold of it, and a pull too short to be a shot. */
const [REACH, SLACK] = [56, 14];

const DEGREE = Math.PI / 180;
export const STEEPEST = 45;

/** @type {(value: number, most: number) => number} */
const within = (value, most) => Math.min(Math.max(value, 0), most);

/** @param {Aim} aim As `shot.rs` numbers it. */
export function inputOf({ heading, power, pitch }) {
  return (Math.round(10 * heading / DEGREE) % 3600 + 3600) % 3600 + 3600 * (Math.round(1000 * power) + 1001 * pitch);
}

/** @type {(input: number) => Aim} */
export const aimOf = (input) => ({ heading: input % 3600 / 10 * DEGREE, power: Math.floor(input / 3600) % 1001 / 1000, pitch: Math.floor(input / 3600 / 1001) });

/**
 * @typedef {object} Controls
 * @property {Aim} aim
 * @property {() => Point | undefined} shooter Where it lies, while it may be shot.
 * @property {(isByKey: boolean) => void} onAim
 * @property {() => void} shoot
 * @property {(radians: number) => void} turn
 */

/**
 * Gives a function that says whether a shot is being pulled back.
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Controls} controls
 */
export function takeHold(canvas, camera, { aim, shooter, onAim, shoot, turn }) {
  /** @type {{start: PointerEvent, lastX: number, isAiming: boolean, pull: number} | undefined} */
  let drag;
  const isPulled = () => Boolean(drag?.isAiming && drag.pull > SLACK);

  canvas.onpointerdown = (event) => {
    if (drag || event.button) return;
    const from = shooter();
    const seen = from && camera.project(from);
    drag = { start: event, lastX: event.x, pull: 0, isAiming: seen !== undefined && Math.hypot(event.offsetX - seen.x, event.offsetY - seen.y) < REACH };
    canvas.setPointerCapture(event.pointerId);
  };
  canvas.onpointermove = ({ x, y, pointerId }) => {
    if (drag?.start.pointerId !== pointerId) return;
    const [from, right, down] = [shooter(), drag.start.x - x, drag.start.y - y];
    if (!drag.isAiming) turn((x - drag.lastX) * 0.008);
    [drag.lastX, drag.pull] = [x, from ? Math.hypot(right, down) : 0];
    if (!from || !drag.isAiming) return;
    // A full pull fits under the shooter.
    const full = Math.max(0.3 * camera.height, 90);
    Object.assign(aim, { power: within((drag.pull - SLACK) / full, 1) }, isPulled() && { heading: camera.heading(from, right, down) });
    onAim(false);
  };
  canvas.onpointerup = canvas.onpointercancel = ({ type, pointerId }) => {
    if (drag?.start.pointerId !== pointerId) return;
    const isShot = type === "pointerup" && isPulled();
    drag = undefined;
    if (isShot) shoot();
  };

  onKeys(canvas, (key, { shiftKey, repeat }) => {
    const step = shiftKey ? 0.2 : 1;
    /** @type {Record<string, () => unknown>} */
    const aiming = {
      ArrowLeft: () => (aim.heading -= (repeat ? 2 : 1) * step * DEGREE),
      ArrowRight: () => (aim.heading += (repeat ? 2 : 1) * step * DEGREE),
      ArrowUp: () => (aim.power = within(aim.power + 0.05 * step, 1)),
      ArrowDown: () => (aim.power = within(aim.power - 0.05 * step, 1)),
      W: () => (aim.pitch = within(aim.pitch + 5, STEEPEST)),
      S: () => (aim.pitch = within(aim.pitch - 5, STEEPEST)),
    };
    if (key in aiming && shooter()) {
      aiming[key]();
      onAim(true);
    }
    if (key === "Q" || key === "E") turn((key === "Q" ? -15 : 15) * DEGREE);
    if ((key === "Enter" || key === " ") && !repeat) shoot();
    return key in aiming || ["Q", "E", "Enter", " "].includes(key);
  });
  return isPulled;
}
