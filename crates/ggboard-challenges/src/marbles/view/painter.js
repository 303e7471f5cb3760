// Paints the yard and the marbles on a plain canvas, in perspective, so that it needs no WebGL.

/** @import { Camera, Point } from "./camera.js" */
/** @typedef {{number: number, at: Point, rolled: number}} Marble `rolled` is how far it has turned, in radians. */
/** @typedef {{heading: number, power: number, pitch: number}} Aim In radians, a share, and degrees. */

/** As `ground.rs` has them. */
export const [RACK, RADIUS, LINE] = [10, 0.8, -48];
export const [HALF_WIDTH, HALF_DEPTH] = [90, 65];
const [WALL_HEIGHT, WALL_WIDTH] = [4, 4];

/** Of each player's shooter. */
export const COLOURS = ["#d62d2d", "#2468e0", "#1e843a", "#8642d6"];

/** @type {(camera: Camera) => number} The least radius of a marble in pixels, however far away it is. */
const leastPixels = ({ height }) => Math.max(height / 125, 4);

/**
 * Spots that cover a rectangle evenly without lining up, each with a number from 0 to 1.
 * @type {(count: number, width: number, depth: number) => [Point, number][]}
 */
const strewn = (count, width, depth) => Array.from({ length: count }, (_, index) => {
  const [across, along] = [index * 0.7548777 + Math.sin(index * index) * 0.02, index * 0.5698403 + Math.cos(index * index) * 0.02];
  return [[((across + 1) % 1 * 2 - 1) * width, 0, ((along + 1) % 1 * 2 - 1) * depth], (index * index * 0.618034) % 1];
});
const PATCHES = strewn(46, HALF_WIDTH - 9, HALF_DEPTH - 9);
const GRIT = strewn(900, HALF_WIDTH - 1, HALF_DEPTH - 1);
const TUFTS = strewn(900, 200, 170).filter(([[x, , z]]) => Math.abs(x) > HALF_WIDTH + 7 || Math.abs(z) > HALF_DEPTH + 7);

/** @type {(margin: number, y: number) => Point[]} */
export const around = (margin, y) => [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, z]) => [x * (HALF_WIDTH + margin), y, z * (HALF_DEPTH + margin)]);

export class Painter {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   */
  constructor(canvas, camera) {
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    this.camera = camera;
  }

  /** @type {(corners: Point[], colour: string) => void} */
  #polygon(corners, colour) {
    this.pen.beginPath();
    for (const { x, y } of this.camera.outline(corners)) this.pen.lineTo(x, y);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** @type {(from: Point, to: Point, width: number, colour: string) => void} A band on the ground. */
  #band([x, , z], [toX, , toZ], width, colour) {
    const half = width / 2 / (Math.hypot(toX - x, toZ - z) || 1);
    const [aside, along] = [(toZ - z) * half, (x - toX) * half];
    this.#polygon([[x + aside, 0, z + along], [toX + aside, 0, toZ + along], [toX - aside, 0, toZ - along], [x - aside, 0, z - along]], colour);
  }

  /** @type {(at: Point, radius: number, colour: string) => void} A disc on the ground. */
  #spot(at, radius, colour) {
    const { x, y, scale, isSeen } = this.camera.project(at);
    const [{ pen, camera }, size] = [this, radius * scale];
    if (!isSeen || x < -size || y < -size || x > camera.width + size || y > camera.height + size) return;
    pen.beginPath();
    pen.ellipse(x, y, size, 0.8 * size, 0, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  }

  /**
   * @param {Point[]} triangle
   * @param {boolean} hasLine
   */
  yard(triangle, hasLine) {
    const { pen, camera } = this;
    pen.fillStyle = "#79b356";
    pen.fillRect(0, 0, camera.width, camera.height);
    pen.beginPath();
    for (const [at, size] of TUFTS) {
      const { x, y, scale, isSeen } = camera.project(at);
      for (const lean of isSeen ? [-1, 0, 1] : []) {
        pen.moveTo(x + 0.4 * lean * scale, y);
        pen.lineTo(x + 1.2 * lean * scale, y - (2 + size - Math.abs(lean) / 2) * scale);
      }
    }
    Object.assign(pen, { strokeStyle: "#55953f", lineWidth: 1.5, lineCap: "round", lineJoin: "round" }).stroke();

    const [foot, top, outer] = [around(0, 0), around(0, WALL_HEIGHT), around(WALL_WIDTH, WALL_HEIGHT)];
    this.#polygon(around(WALL_WIDTH, 0), "#6e4526");
    this.#polygon(foot, "#d3a16b");
    for (const [at, size] of PATCHES) this.#spot(at, 4 + 5 * size, size < 0.5 ? "#c8935b44" : "#e0b47f44");
    for (const [at, size] of GRIT) this.#spot(at, 0.08 + 0.2 * size * size, size < 0.6 ? "#a87642" : "#eccb9d");
    const scratches = triangle.map((from, index) => [from, triangle[(index + 1) % 3]]);
    for (const [from, to] of hasLine ? /** @type {Point[][]} */ ([[[-80, 0, LINE], [80, 0, LINE]]]) : scratches) {
      this.#band(from, to, 1.1, "#ecca9b");
      this.#band(from, to, 0.5, "#7c4d24");
    }
    foot.forEach((corner, index) => this.#polygon([corner, foot[(index + 1) % 4], top[(index + 1) % 4], top[index]], index % 2 ? "#7d4f2a" : "#8f5d33"));
    top.forEach((corner, index) => this.#polygon([corner, top[(index + 1) % 4], outer[(index + 1) % 4], outer[index]], index % 2 ? "#b9814a" : "#c48c54"));
  }

  /** @param {Point[]} path Where a marble has been. */
  trail(path) {
    path.forEach(([x, , z], index) => index % 3 || this.#spot([x, 0, z], 0.3, "#7c4d2466"));
  }

  /**
   * An arrow as long as the shot is strong, and dots that go on along its heading.
   * @param {Point} from
   * @param {Aim} aim
   */
  arrow([x, , z], { heading, power, pitch }) {
    const [sin, cos, length] = [Math.sin(heading), Math.cos(heading), 5 + 26 * power];
    /** @type {(ahead: number, aside: number) => Point} */
    const at = (ahead, aside) => [x + ahead * sin + aside * cos, ahead * Math.sin(pitch * Math.PI / 180), z - ahead * cos + aside * sin];
    for (let ahead = 3; ahead < 75; ahead += 2.5) this.#spot([x + ahead * sin, 0, z - ahead * cos], 0.22, "#ffffffcc");
    const shape = [[1.8, -0.3], [length - 3, -0.7], [length - 3.4, -1.8], [length, 0], [length - 3.4, 1.8], [length - 3, 0.7], [1.8, 0.3]];
    this.#polygon(shape.map(([ahead, aside]) => at(ahead, aside)), `hsl(${125 - 125 * power} 85% 48%)`);
    this.pen.closePath();
    Object.assign(this.pen, { strokeStyle: "#fff", lineWidth: 1.5 }).stroke();
  }

  /**
   * Rings the shooter, and may show how much of the time to aim is left.
   * @param {Point} at
   * @param {number} share
   */
  ring(at, share) {
    const [{ x, y }, { pen }] = [this.camera.project(at), this];
    for (const [colour, part] of /** @type {const} */ ([["#2d214555", 1], [share < 0.3 ? "#ff5a3c" : "#fff", share]])) {
      pen.beginPath();
      pen.arc(x, y, 26, -Math.PI / 2, (2 * part - 0.5) * Math.PI);
      Object.assign(pen, { strokeStyle: colour, lineWidth: 4 }).stroke();
    }
  }

  /** @param {Marble[]} marbles */
  marbles(marbles) {
    const { pen, camera } = this;
    const placed = marbles.map((marble) => ({ ...marble, ...camera.project(marble.at) })).filter(({ isSeen }) => isSeen);
    for (const { at: [x, , z], scale } of placed) this.#spot([x + 0.3, 0, z + 0.2], 1.1 * Math.max(RADIUS, leastPixels(camera) / scale), "#3c200a55");
    for (const { number, rolled, x, y, scale } of placed.sort((one, other) => one.scale - other.scale)) {
      const [size, isShooter, hue] = [Math.max(RADIUS * scale, leastPixels(camera)), number >= RACK, 160 + 53 * number];
      const glass = pen.createRadialGradient(x - 0.35 * size, y - 0.4 * size, 0.1 * size, x, y, size);
      const tones = isShooter ? ["#fff", COLOURS[number - RACK], "#2d2145"] : ["#fff", `hsl(${hue} 75% 68%)`, `hsl(${hue} 70% 24%)`];
      [0, 0.45, 1].forEach((stop, index) => glass.addColorStop(stop, tones[index]));
      pen.beginPath();
      pen.arc(x, y, size, 0, 2 * Math.PI);
      pen.fillStyle = glass;
      pen.fill();
      pen.beginPath();
      pen.ellipse(x, y, 0.68 * size, 0.68 * size * Math.abs(Math.sin(rolled + number)), number + rolled / 7, 0, Math.PI);
      Object.assign(pen, { strokeStyle: isShooter ? "#ffffffcc" : `hsl(${hue + 150} 90% 55%)`, lineWidth: 0.24 * size }).stroke();
    }
  }
}
