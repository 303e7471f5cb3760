// The picture of the game: where the marbles are, where the camera goes, and the film of a shot.

import { html, isStill, wait } from "../../view/kit.js";
import { Camera } from "./camera.js";
import { LINE, Painter, RACK, RADIUS, around } from "./painter.js";

/** @import { Point } from "./camera.js" */
/** @import { Aim, Marble } from "./painter.js" */

/** Of a film, as `physics.rs` makes it. */
const FRAME_MS = 1000 / 60;

/** Milliseconds in which the camera makes most of its way. */
const GLIDE_MS = 220;

/** A marble whose step changes by this many centimetres from one frame to the next has met something. */
const KNOCK = 0.22;

/** @type {(spot: number[]) => Point} From hundredths. */
export const pointOf = ([x, z]) => [x / 100, RADIUS, z / 100];

export class Yard {
  camera = new Camera();
  /** @type {Map<number, Marble>} */
  marbles = new Map();
  /** @type {Point[]} */
  triangle = [];
  /** @type {Point[][]} Of the last shot. */
  trails = [];
  hasLine = false;
  shooter = RACK;
  follows = true;
  /** The heading that the camera is to look along. */
  yaw = 0;
  /** @type {Aim | undefined} While an arrow shows. */
  aim;
  /** @type {(() => number) | undefined} The share of the time to aim that is left, while the player may shoot. */
  timeLeft;
  /** @type {Point[]} What the camera keeps in view, beside the target and the shooter. */
  #movers = [];
  #painter;
  #signal;
  #frame = 0;
  #paintedAt = 0;

  /**
   * @param {string} name
   * @param {AbortSignal} signal
   */
  constructor(name, signal) {
    this.canvas = html("canvas", { tabindex: 0, role: "application", "aria-label": name, "data-testid": "marbles-ground" });
    this.#painter = new Painter(this.canvas, this.camera);
    this.#signal = signal;
    const observer = new ResizeObserver(() => {
      const [{ clientWidth: width, clientHeight: height }, density] = [this.canvas, Math.min(devicePixelRatio, 2)];
      Object.assign(this.camera, { width, height });
      Object.assign(this.canvas, { width: width * density, height: height * density });
      this.#painter.pen.scale(density, density);
      this.#paint(1);
    });
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get shooterAt() {
    return this.marbles.get(this.shooter)?.at;
  }

  /** The heading from the shooter to the middle of what it is to hit. */
  get bearing() {
    const targets = [...this.marbles.values()].filter(({ number }) => number < RACK).map(({ at }) => at);
    const [x, , z] = this.shooterAt ?? [0, 0, 0];
    const toward = (/** @type {number} */ axis, /** @type {number} */ own) => targets.reduce((sum, at) => sum + at[axis] - own, 0);
    return targets.length ? Math.atan2(toward(0, x), -toward(2, z)) : 0;
  }

  /** Paints at the next frame, and goes on for as long as anything moves. */
  repaint() {
    if (this.#frame || this.#signal.aborted) return;
    this.#frame = requestAnimationFrame((now) => {
      const passedMs = now - this.#paintedAt < 200 ? now - this.#paintedAt : FRAME_MS;
      [this.#frame, this.#paintedAt] = [0, now];
      this.#paint(isStill() ? 1 : 1 - Math.exp(-passedMs / GLIDE_MS));
    });
  }

  /** @param {number} glide The share of its way that the camera makes. */
  #paint(glide) {
    const [painter, from, timeLeft] = [this.#painter, this.shooterAt, this.timeLeft?.()];
    const target = this.hasLine ? /** @type {Point[]} */ ([[-20, 0, LINE - 6], [20, 0, LINE - 6]]) : this.triangle;
    const rivals = [...this.marbles.values()].filter(({ number }) => number >= RACK).map(({ at }) => at);
    const wanted = this.follows ? [...target, ...rivals, ...this.#movers] : around(4, 0);
    const isGliding = wanted.length > 0 && this.camera.approach(this.camera.framing(wanted, this.yaw), glide);

    painter.yard(this.triangle, this.hasLine);
    for (const path of this.trails) painter.trail(path);
    if (from && this.aim) painter.arrow(from, this.aim);
    if (from && timeLeft !== undefined) painter.ring(from, timeLeft);
    painter.marbles([...this.marbles.values()]);
    const seen = from && this.camera.project(from);
    this.canvas.dataset.shooter = seen && !isGliding ? `${Math.round(seen.x)} ${Math.round(seen.y)}` : "";
    if (isGliding || (timeLeft ?? 1) < 1) this.repaint();
  }

  /**
   * Plays a shot. With less motion it shows only the trails, and where they end.
   * @param {number[][][]} film
   * @param {number[]} cast
   * @param {(force: number) => void} onKnock
   */
  async roll(film, cast, onKnock) {
    /** @type {Point[][]} */
    const paths = this.trails = cast.map(() => []);
    const [start, isSkipped] = [performance.now(), isStill()];
    for (let shown = 0; shown < film.length && !this.#signal.aborted;) {
      const due = isSkipped ? film.length : Math.min(film.length, 1 + (performance.now() - start) / FRAME_MS);
      let force = 0;
      for (; shown < due; shown += 1) {
        for (const [place, ...hundredths] of film[shown]) force = Math.max(force, this.#carry(cast[place], hundredths, paths[place]));
      }
      if (force > KNOCK) onKnock(force);
      this.#movers = paths.flatMap((path) => path.slice(-1));
      this.repaint();
      await wait(FRAME_MS / 2);
    }
  }

  /**
   * Moves a marble on by a frame, and gives how much its step has changed.
   * @param {number} number
   * @param {number[]} hundredths
   * @param {Point[]} path
   */
  #carry(number, [x, y, z], path) {
    const marble = /** @type {Marble} */ (this.marbles.get(number));
    const [[lastX, , lastZ], [earlierX, , earlierZ]] = [marble.at, path.at(-2) ?? marble.at];
    path.push(marble.at = [x / 100, y / 100, z / 100]);
    marble.rolled += Math.min(Math.hypot(x / 100 - lastX, z / 100 - lastZ) / RADIUS, 0.9);
    return Math.hypot(x / 100 - 2 * lastX + earlierX, z / 100 - 2 * lastZ + earlierZ);
  }

  /** @param {(number[] | null)[]} spots By number, in hundredths. */
  lay(spots) {
    const lying = spots.flatMap((spot, number) => (spot ? [{ number, at: pointOf(spot), rolled: this.marbles.get(number)?.rolled ?? 0 }] : []));
    this.marbles = new Map(lying.map((marble) => [marble.number, marble]));
    this.#movers = [];
    this.yaw = this.follows ? this.bearing : this.yaw;
    this.repaint();
  }
}
