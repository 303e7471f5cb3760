// A camera that looks down on the ground at a slant. Lengths are centimetres, and y is up.

/** @typedef {[x: number, y: number, z: number]} Point */
/** @typedef {{x: number, z: number, yaw: number, distance: number}} Pose It looks at x and z, along a heading in radians. */

/** How steeply it looks down, in radians. No horizon shows. */
const TILT = 0.95;

/** Nothing nearer than this is drawn. */
const NEAR = 8;

/** The share of the picture's height at which it looks. The room below is for pulling a shot back. */
const CENTRE = 0.44;

export class Camera {
  /** @type {Pose} */
  pose = { x: 0, z: 0, yaw: 0, distance: 220 };
  width = 1;
  height = 1;

  get #focal() {
    return 1.25 * Math.max(this.height, 0.6 * this.width);
  }

  /**
   * To the right of the camera, above it, and before it.
   * @param {Point} point
   * @returns {Point}
   */
  #seen([x, y, z], pose = this.pose) {
    const [across, along] = [x - pose.x, z - pose.z];
    const ahead = across * Math.sin(pose.yaw) - along * Math.cos(pose.yaw);
    const right = across * Math.cos(pose.yaw) + along * Math.sin(pose.yaw);
    return [right, ahead * Math.sin(TILT) + y * Math.cos(TILT), pose.distance + ahead * Math.cos(TILT) - y * Math.sin(TILT)];
  }

  /** @param {Point} seen */
  #flat([right, up, depth]) {
    const scale = this.#focal / Math.max(depth, NEAR);
    return { x: this.width / 2 + right * scale, y: this.height * CENTRE - up * scale, scale, isSeen: depth > NEAR };
  }

  /**
   * Where a point shows, and the pixels that a centimetre has there.
   * @param {Point} point
   */
  project(point, pose = this.pose) {
    return this.#flat(this.#seen(point, pose));
  }

  /**
   * The part of a polygon that is before the camera.
   * @param {Point[]} corners
   */
  outline(corners) {
    const seen = corners.map((corner) => this.#seen(corner));
    return seen.flatMap((from, index) => {
      const to = seen[(index + 1) % seen.length];
      const share = (NEAR - from[2]) / (to[2] - from[2]);
      const crossing = /** @type {Point} */ (from.map((value, axis) => value + share * (to[axis] - value)));
      return [...(from[2] > NEAR ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
    }).map((point) => this.#flat(point));
  }

  /**
   * The heading, in radians, of the line on the ground that leaves `from` in this direction on the screen.
   * @param {Point} from
   * @param {number} right
   * @param {number} down
   */
  heading(from, right, down) {
    const [across, up, depth] = this.#seen(from);
    const ahead = -down / (Math.sin(TILT) - up / depth * Math.cos(TILT));
    return this.pose.yaw + Math.atan2(right + ahead * Math.cos(TILT) * across / depth, ahead);
  }

  /**
   * The nearest pose along this heading that shows all the points.
   * @param {Point[]} points
   * @param {number} yaw
   * @returns {Pose}
   */
  framing(points, yaw) {
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const middle = (/** @type {number[]} */ values) => (Math.min(...values) + Math.max(...values)) / 2;
    const [right, ahead] = [middle(points.map(([x, , z]) => x * cos + z * sin)), middle(points.map(([x, , z]) => x * sin - z * cos))];
    const pose = { x: right * cos + ahead * sin, z: right * sin - ahead * cos, yaw, distance: 50 };
    const shows = (/** @type {Point} */ point) => {
      const { x, y, isSeen } = this.project(point, pose);
      return isSeen && Math.abs(x / this.width - 0.5) < 0.46 && y > 0.1 * this.height && y < 0.75 * this.height;
    };
    while (pose.distance < 900 && !points.every(shows)) pose.distance *= 1.03;
    return pose;
  }

  /**
   * Moves this share of the way to a pose, and says whether it is still short of it.
   * @param {Pose} goal
   * @param {number} share
   */
  approach(goal, share) {
    const { x, z, yaw, distance } = this.pose;
    const turn = Math.atan2(Math.sin(goal.yaw - yaw), Math.cos(goal.yaw - yaw));
    const isFar = share < 1 && Math.hypot(goal.x - x, goal.z - z, goal.distance - distance, 60 * turn) > 0.3;
    this.pose = isFar ? { x: x + share * (goal.x - x), z: z + share * (goal.z - z), yaw: yaw + share * turn, distance: distance + share * (goal.distance - distance) } : goal;
    return isFar;
  }
}
