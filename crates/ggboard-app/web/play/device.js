// The browser's optional powers, each with its fallback: a plain http:// address has few of them.

/** How long a download may deliver nothing before it counts as failed, in milliseconds. */
const STALL_MS = 15_000;

/**
 * Replaces the page with the offer to reload.
 * @param {string} reason For the console.
 */
export function showStopped(reason) {
  console.error(reason);
  for (const child of document.body.children) child.toggleAttribute("hidden", child.id !== "splash");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("stopped")?.removeAttribute("hidden");
  document.getElementById("reload")?.addEventListener("click", () => location.reload());
}

/**
 * Downloads a file, however slowly, as long as it keeps arriving.
 * @param {string} url
 * @returns {Promise<Uint8Array>}
 */
export async function download(url) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = await fetch(url, { signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MS);
      chunks.push(read.value);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} url
 * @returns {Promise<unknown>}
 */
export async function downloadJson(url) {
  return JSON.parse(new TextDecoder().decode(await download(url)));
}

/**
 * Copies a field's text. Without the clipboard API it stays selected, ready for a long press.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

/** @returns {boolean} Whether the device has a share sheet. */
export function canShare() {
  return "share" in navigator;
}

/**
 * Opens the share sheet. Closing it unused is no error.
 * @param {string} text
 * @param {string} url
 */
export function share(text, url) {
  navigator.share({ title: "GGBoard", text, url }).catch(() => {});
}

/** Buzzes twice, where the device can and the player has touched the page. */
export function vibrate() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
}

/**
 * Scrolls no further than it takes to show an element.
 * @param {Element} element
 */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest" });
}

let wantAwake = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/**
 * Keeps the screen on, or lets it sleep again.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  wantAwake = awake;
  wakeLock?.then((lock) => lock?.release()).catch(() => {});
  wakeLock = awake && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
}

// The browser takes the lock away whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(wantAwake));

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
