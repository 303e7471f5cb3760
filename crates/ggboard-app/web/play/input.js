// What the player's fingers and window do to the page.

/**
 * Reports an element's size now and whenever it changes.
 * @param {Element} element
 * @param {(width: number, height: number) => void} report
 * @returns {() => void} Stops reporting.
 */
export function watchSize(element, report) {
  const observer = new ResizeObserver(() => report(element.clientWidth, element.clientHeight));
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * Reports drags, pinches and turns of the wheel on an element, and marks it `data-held` while they last.
 * @param {HTMLElement} element
 * @param {(right: number, down: number, zoom: number) => void} report CSS pixels, and a factor.
 * @returns {() => void} Stops reporting.
 */
export function watchGestures(element, report) {
  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  /** @type {(right: number, down: number, zoom: number) => void} */
  const move = (right, down, zoom) => {
    element.dataset.held = "true";
    report(right, down, zoom);
    // Reading a length applies the change while transitions are still off.
    element.firstElementChild?.getBoundingClientRect();
    element.dataset.held = "false";
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) return;
    fingers.set(event.pointerId, event);
    element.setPointerCapture(event.pointerId);
  }, options);
  element.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    const other = [...fingers.values()].find((finger) => finger !== last);
    fingers.set(event.pointerId, event);
    const zoom = other ? apart(event, other) / apart(last, other) : 1;
    move((event.clientX - last.clientX) / fingers.size, (event.clientY - last.clientY) / fingers.size, zoom);
  }, options);
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(end, (event) => fingers.delete(event.pointerId), options);
  }
  element.addEventListener("wheel", (event) => {
    event.preventDefault();
    move(0, 0, Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)));
  }, options);
  return () => stop.abort();
}
