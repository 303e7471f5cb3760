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
