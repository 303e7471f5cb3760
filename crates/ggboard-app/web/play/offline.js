// Both pages' side of `sw.js`. On plain HTTP a browser has no service workers, and none of this does anything.

/** What the page itself needs gets this head start, in milliseconds. */
const HEAD_START_MS = 2000;
/** How much of the site is kept, from the least to the most. */
const AMOUNTS = ["table", "flat", "all"];

const root = new URL("../../", import.meta.url).href;
let [asked, room] = [-1, ""];

/**
 * Has the site kept for use without a network. What a browser once keeps, it goes on keeping.
 * @param {boolean} whole Otherwise only what a reload at a table needs.
 */
export function keepSite(whole) {
  const wanted = whole ? (new URLSearchParams(location.search).get("view") === "2d" ? 1 : 2) : 0;
  if (wanted <= asked) return;
  asked = wanted;
  setTimeout(() => register().catch(() => {}), HEAD_START_MS);
}

async function register() {
  const kept = await navigator.serviceWorker.getRegistration(root);
  const script = kept?.scope === root ? (kept.installing ?? kept.active)?.scriptURL : undefined;
  const amount = AMOUNTS[Math.max(asked, AMOUNTS.indexOf(script?.split("=").pop() ?? ""))];
  await navigator.serviceWorker.register(`${root}sw.js?keep=${amount}`);
}

/**
 * While a room's game is on, a reload there gets this page's release, whatever the site has by then.
 * @param {string} code Empty on leaving.
 * @param {boolean} isPlaying
 */
export function noteRoom(code, isPlaying) {
  const left = room;
  room = code;
  const note = async () => {
    const games = await caches.open(`${root}games`);
    if (left !== code) await games.delete(`${root}games/${left}`);
    const game = `${root}games/${code}`;
    await (isPlaying ? games.put(game, new Response(JSON.stringify([document.body.dataset.release, Date.now()]))) : games.delete(game));
  };
  note().catch(() => {});
}
