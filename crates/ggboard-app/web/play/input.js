// What the player's fingers and window do to the page.

/** A press that strays less than this many CSS pixels is no drag. */
const TAP_SLOP = 8;

/** @type {{control: Element, purpose: string | null, box: DOMRect} | undefined} */
let lastClick;

// The second half of a double click is dropped if the first has put something else in its place: another
// control, or the same one with another `data-for`.
addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  const control = event.target.closest("button, label, a") ?? event.target;
  const [last, purpose] = [lastClick, control.getAttribute("data-for")];
  lastClick = { control, purpose, box: control.getBoundingClientRect() };
  if (!last || event.detail !== 2 || (control === last.control && purpose === last.purpose)) return;
  const { left, right, top, bottom } = last.box;
  if (event.x < left || event.x > right || event.y < top || event.y > bottom) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

// A control is marked `data-clicked` from when it is pointed at until Tab is pressed: its focus is only a leftover.
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element) target.closest('button, label, [tabindex="0"]')?.toggleAttribute("data-clicked", true);
}, true);
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") document.querySelectorAll("[data-clicked]").forEach((control) => control.removeAttribute("data-clicked"));
}, true);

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
    if (last.type === "pointerdown" && apart(event, last) < TAP_SLOP) return;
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
