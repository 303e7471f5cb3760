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
  startup.say("stopped");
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
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`, { cause: response.status });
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
 * A file that the site does not have, or that is no JSON, reads as empty. One that did not come is an error.
 * @param {string} url
 * @returns {Promise<unknown>}
 */
export async function downloadJson(url) {
  try {
    return JSON.parse(new TextDecoder().decode(await download(url)));
  } catch (error) {
    // Storage buckets answer 403 for a file that is not there.
    if (error instanceof SyntaxError || (error instanceof Error && [403, 404].includes(Number(error.cause)))) return {};
    throw error;
  }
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

/**
 * Downloads a short text as a file.
 * @param {string} name
 * @param {string} text
 */
export function saveText(name, text) {
  Object.assign(document.createElement("a"), { download: name, href: `data:text/plain,${encodeURIComponent(text)}` }).click();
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
/** @type {Promise<WakeLockSentinel | void>} The outcome of the last step. Each waits for the one before. */
let wakeLock = Promise.resolve();

/**
 * Keeps the screen on, or lets it sleep again.
 * @param {boolean} awake
 */
export function keepAwake(awake) {
  wantAwake = awake;
  wakeLock = wakeLock.then(/** @returns {Promise<WakeLockSentinel | void>} */ async (lock) => {
    if (!wantAwake || document.hidden) return lock?.release();
    return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
  }).catch(() => {});
}

// The browser takes the lock away whenever the page is hidden, and Safari grants it only on a tap or a key.
for (const chance of ["visibilitychange", "pointerup", "click", "keydown"]) {
  addEventListener(chance, () => keepAwake(wantAwake), true);
}
