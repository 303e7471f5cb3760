// What an invited guest needs no program for: the socket to the room, and on a slow line the form.
import { downloadJson } from "./device.js";

/** A program that comes within so many milliseconds draws its own form. */
const QUICK_MS = 300;
/** The program's form waits for a pause of so many milliseconds in typing or tapping. */
const PAUSE_MS = 600;
/** A server closes a socket that has said nothing after 20 s. */
const UNUSED_MS = 15_000;

const query = new URLSearchParams(location.search);
const code = query.get("room") ?? "";
const config = downloadJson("config.json");
// The program tells of a failure, when it asks.
config.catch(() => {});
/** @type {HTMLElement | undefined} */
let early;
let [timer, touchedAt, joined] = [0, -Infinity, false];

if (/^[0-9A-HJKMNP-TV-Z]{6}$/.test(code)) {
  config.then(openSocket).catch(() => {});
  timer = window.setTimeout(() => startup.hasProgram() || hasBeenHere() || showForm(), QUICK_MS);
}

/** The contents of `config.json`. */
export function siteConfig() {
  return config;
}

/**
 * Leaves it for `line.js`. A broker is a third party, and hears of nobody before they press Join.
 * @param {any} site
 */
function openSocket(site) {
  if (site?.peerjs) return;
  const root = new URL(site?.signaling || "./", location.href).href.replace(/^http/, "ws").replace(/\/+$/, "");
  const socket = Object.assign(new WebSocket(`${root}/signal/${code}`), { binaryType: "arraybuffer" });
  /** @type {ArrayBuffer[]} */
  const messages = [];
  socket.onmessage = ({ data }) => messages.push(data);
  Object.assign(globalThis, { earlySocket: { socket, messages } });
  setTimeout(() => "earlySocket" in globalThis && socket.close(), UNUSED_MS);
}

/** Then the browser may have a name, a language or a seat, which only the program can read. */
function hasBeenHere() {
  try {
    return Object.keys({ ...localStorage, ...sessionStorage }).some((key) => key.startsWith("ggboard."));
  } catch {
    return false;
  }
}

/** @type {(within: ParentNode, id: string | undefined) => HTMLInputElement} */
const control = (within, id) => /** @type {HTMLInputElement} */ (within.querySelector(`[data-testid="${id}"]`));

function showForm() {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));
  const page = early = /** @type {HTMLElement} */ (template.content.firstElementChild);
  if (/^pt/i.test([query.get("lang"), ...navigator.languages].find((tag) => /^(en|pt)(?![a-z])/i.test(`${tag}`)) ?? "")) {
    page.lang = "pt-BR";
    for (const part of page.querySelectorAll("[data-pt]")) part.textContent = part.getAttribute("data-pt");
  }
  control(page, "join-code").value = code;
  for (const type of ["input", "pointerdown", "pointerup", "pointercancel"]) {
    page.addEventListener(type, () => { touchedAt = type === "pointerdown" ? performance.now() + PAUSE_MS : performance.now(); });
  }
  page.addEventListener("submit", (event) => {
    event.preventDefault();
    joined = control(page, "join-room").disabled = true;
    page.querySelector("[role=status]")?.removeAttribute("hidden");
  });
  document.body.append(page);
}

/** What has been entered in the form, if it was shown. The program calls `removeForm` before anything more can be. */
export async function enteredEarly() {
  clearTimeout(timer);
  if (!early) return undefined;
  while (!joined && performance.now() < touchedAt + PAUSE_MS) await new Promise((resolve) => setTimeout(resolve, 30));
  return { name: control(early, "name").value, code: control(early, "join-code").value, joined };
}

/** The focus goes on to the program's own control, so that a phone's keyboard stays up. */
export function removeForm() {
  const old = /** @type {HTMLInputElement} */ (document.activeElement);
  if (early?.contains(old)) {
    const twin = document.querySelector(`main:not(#early) [data-testid="${old.dataset.testid}"]`);
    if (twin instanceof HTMLElement) twin.focus();
    if (twin instanceof HTMLInputElement && old.value) twin.setSelectionRange(old.selectionStart, old.selectionEnd);
  }
  early?.remove();
}
