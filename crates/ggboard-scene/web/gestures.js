// Turns pointers and the wheel into the gestures of `src/draw/camera.rs`.

/**
 * @typedef {[number, number]} Point In CSS pixels.
 * @typedef {{drag: Point} | {pan: Point} | {zoom: {factor: number, at: Point}} | {tap: Point}} Gesture
 */

/** A press that strays less than this many pixels is a tap. */
const TAP_SLOP = 8;
/** Pixels for each of the wheel's units: pixels, lines and pages. */
const WHEEL_UNITS = [1, 32, 400];
/** Pixels of wheel that double the zoom. A touchpad's pinch comes as much smaller turns, with Ctrl held. */
const WHEEL_DOUBLING = 450;
const PINCH_DOUBLING = 70;

/**
 * One pointer drags or taps; two pinch and pan. With a mouse, Shift or another button pans.
 * @param {HTMLElement} surface
 * @param {(gesture: Gesture) => void} send
 */
export function watchGestures(surface, send) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let tapping = false;
  /** @type {(event: MouseEvent) => Point} */
  const place = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  /** @type {(a: Point, b: Point) => number} */
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

  surface.style.cursor = 'grab';
  surface.addEventListener('pointerdown', (event) => {
    // A canvas that was moved or hidden in mid-press never hears the release.
    if (event.isPrimary) pressed.clear();
    pressed.set(event.pointerId, place(event));
    tapping = pressed.size === 1 && event.button === 0;
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
  });
  surface.addEventListener('pointermove', (event) => {
    const [from, to] = [pressed.get(event.pointerId), place(event)];
    if (!from || (tapping && distance(from, to) < TAP_SLOP)) return;
    tapping = false;
    pressed.set(event.pointerId, to);
    /** @type {Point} */
    const moved = [to[0] - from[0], to[1] - from[1]];
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
      send({ zoom: { factor, at: [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2] } });
      send({ pan: [moved[0] / 2, moved[1] / 2] });
    } else {
      send(event.shiftKey || event.buttons > 1 ? { pan: moved } : { drag: moved });
    }
  });
  surface.addEventListener('pointerup', (event) => {
    if (pressed.delete(event.pointerId) && tapping) send({ tap: place(event) });
  });
  surface.addEventListener('pointercancel', (event) => pressed.delete(event.pointerId));
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  surface.addEventListener('wheel', (event) => {
    event.preventDefault();
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode];
    const doublings = -pixels / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING);
    send({ zoom: { factor: 2 ** Math.max(-1, Math.min(doublings, 1)), at: place(event) } });
  }, { passive: false });
}
