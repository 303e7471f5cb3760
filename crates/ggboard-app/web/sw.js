// Keeps the site for use without a network. A page always comes from the network if that answers, so no cache can
// hold anyone on an old release; only a game in progress stays on its own. Each release has one cache, in which the
// pages are stored last, and only beside all that they need.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const RELEASE = "{{release}}";
/** @type {[path: string, sha256: string][]} Every file under `static/`, the most needed first. */
const FILES = JSON.parse('{{files}}');

const PAGES = ["editor/index.html", "index.html"];
const CONFIG = "config.json";
/** The files for each amount that `offline.js` can ask for. */
const AMOUNTS = new Map([
  ["table", /^static\/(style|play|saves)-|\/(icon\.svg|index\.json|characters\.json|portrait\.webp)$/],
  ["flat", /^(?!static\/scene-)/],
]);
/** Milliseconds that the network gets before a kept copy is used. */
const PATIENCE_MS = 3000;
/** Milliseconds after its page last opened at which a game counts as put away, and goes on in the newest release. */
const GAME_MS = 12 * 3_600_000;

const root = worker.registration.scope;
const [GAMES, INBOX, RELEASES] = [`${root}games`, `${root}shared`, `${root}release/`];

/** @type {(path: string, release?: string) => Promise<Response | undefined>} */
const kept = (path, release) => caches.match(root + path, { ignoreVary: true, cacheName: release && RELEASES + release }).catch(() => undefined);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(Promise.all([worker.clients.claim(), tidy()])));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (!url.href.startsWith(root)) return;
  const path = (url.origin + url.pathname).slice(root.length).replace(/(^|\/)$/, "$1index.html");
  if (request.method === "POST" && path === "shared") event.respondWith(takeShared(request));
  else if (request.method !== "GET") return;
  else if (path.startsWith("static/")) event.respondWith(kept(path).then((copy) => copy ?? fetch(request)));
  else if (path === CONFIG) event.respondWith(freshOrKept(request, path));
  else if (request.mode === "navigate" && PAGES.includes(path)) event.respondWith(page(request, path, url.searchParams.get("room")));
});

/** One file at a time, which leaves the line to the game. After a failure, the next try goes on from there. */
async function install() {
  const cache = await caches.open(RELEASES + RELEASE);
  const wanted = AMOUNTS.get(new URLSearchParams(worker.location.search).get("keep") ?? "");
  for (const [path, hash] of FILES.filter(([path]) => wanted?.test(path) ?? true)) {
    if (await kept(path, RELEASE)) continue;
    await cache.put(root + path, await kept(path) ?? await fetch(root + path, { integrity: `sha256-${hash}`, priority: "low" }));
  }
  await keepConfig(await fetch(root + CONFIG, { cache: "no-cache" }));
  for (const path of PAGES) {
    const response = await fetch(root + path, { cache: "no-cache" });
    const html = await response.text();
    if (!html.includes(`data-release="${RELEASE}"`)) throw new Error(`${path} is of another release`);
    // Made anew, since a page may not be a response that was redirected.
    await cache.put(root + path, new Response(html, { headers: response.headers }));
  }
  await worker.skipWaiting();
}

/**
 * That a site has no such file is worth keeping too. Storage buckets say it with 403.
 * @param {Response} response
 */
async function keepConfig(response) {
  if (response.ok || [403, 404].includes(response.status)) await (await caches.open(RELEASES + RELEASE)).put(root + CONFIG, response);
}

/** Keeps this release, the one before it for tabs that are still open, and those of games in progress. */
async function tidy() {
  const games = await caches.open(GAMES);
  const needed = /** @type {string[]} */ ([]);
  for (const game of await games.keys()) {
    const release = await releaseOf(game.url);
    if (release) needed.push(release);
    else await games.delete(game);
  }
  const releases = (await caches.keys()).filter((name) => name.startsWith(RELEASES)).map((name) => name.slice(RELEASES.length));
  const others = releases.filter((release) => release !== RELEASE);
  for (const release of others.slice(0, -1).filter((old) => !needed.includes(old))) await caches.delete(RELEASES + release);
}

/**
 * @param {string} game Where `offline.js` has noted it.
 * @returns {Promise<string | undefined>}
 */
async function releaseOf(game) {
  const [release, since] = await (await caches.match(game, { cacheName: GAMES }).catch(() => undefined))?.json() ?? [];
  return Date.now() < since + GAME_MS ? release : undefined;
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string | null} room
 */
async function page(request, path, room) {
  const release = room && await releaseOf(`${GAMES}/${room}`);
  return (release && await kept(path, release)) || freshOrKept(request, path);
}

/**
 * @param {Request} request
 * @param {string} path
 */
async function freshOrKept(request, path) {
  const fresh = fetch(request);
  const answer = await Promise.race([fresh.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  // A proxy or a tunnel answers with an error for a server that is away.
  if (!answer || answer.status >= 400) return await kept(path, RELEASE) ?? fresh;
  if (path === CONFIG) keepConfig(answer.clone()).catch(() => {});
  return fresh;
}

/**
 * Leaves the files from the share sheet for the editor.
 * @param {Request} request
 */
async function takeShared(request) {
  await (await caches.open(INBOX)).put(INBOX, new Response(await request.formData()));
  return Response.redirect(`${root}editor/index.html#shared`, 303);
}
