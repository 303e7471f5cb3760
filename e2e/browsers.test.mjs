// What Safari and Firefox do differently: prefixes, the wake lock, and sockets that are held back after failures.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { createRoom, joinRoom } from './harness/room.mjs';
import { metric, startServer } from './harness/server.mjs';
import { startStaticHost } from './harness/static-host.mjs';

/** The properties that Safari 16.4 or Chrome 108 knows only with `-webkit-`, by MDN's compatibility data. */
const PREFIXED = /^(backdrop-filter|box-decoration-break|hyphenate-character|hyphens|initial-letter|line-clamp|mask(-\w+)?|print-color-adjust|ruby-position|text-size-adjust|user-select)$/;

/** The declarations of a style sheet that need a prefixed twin in their rule, and whether they have it. */
function twins(sheet) {
  return (sheet.replace(/\/\*.*?\*\//gs, '').match(/(?<=\{)[^{}]*(?=\})/g) ?? []).flatMap((rule) => {
    const declarations = rule.split(';').map((declaration) => declaration.trim().replace(/\s*:\s*/, ':'));
    return declarations.filter((declaration) => PREFIXED.test(declaration.split(':')[0]))
      .map((declaration) => ({ declaration, hasTwin: declarations.includes(`-webkit-${declaration}`) }));
  });
}

test('every property that the oldest browsers need prefixed has its twin', () => {
  assert.deepEqual(twins('@media print { a { user-select: none; -webkit-user-select: all } }'), [{ declaration: 'user-select:none', hasTwin: false }]);
  const web = new URL('../crates/', import.meta.url);
  const found = readdirSync(web, { recursive: true }).filter((file) => file.endsWith('.css'))
    .flatMap((file) => twins(readFileSync(new URL(file, web), 'utf8')).map((twin) => ({ file, ...twin })));
  assert.ok(found.length > 0);
  assert.deepEqual(found.filter(({ hasTwin }) => !hasTwin), []);
});

/** Safari's wake lock, which is granted only during a tap, and a page that a test can hide. */
function asSafari() {
  Object.assign(window, { locks: [], refusals: 0 });
  navigator.wakeLock.request = async () => {
    if (!window.event?.isTrusted || !/pointerup|click|keydown/.test(window.event.type)) {
      window.refusals += 1;
      throw new DOMException('Permission was denied', 'NotAllowedError');
    }
    const lock = { released: false, release: async () => { lock.released = true; } };
    window.locks.push(lock);
    return lock;
  };
  window.show = (shown) => {
    Object.defineProperty(document, 'hidden', { value: !shown, configurable: true });
    if (!shown) window.locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

test("a guest's screen is kept on from their next tap or key, also after the page was hidden", async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await newDevice(browser), await newDevice(browser, { hasTouch: true })];
  await guest.addInitScript(asSafari);
  const link = new URL(await createRoom(host, server.url, 'Ana'));
  // Only a secure page has the lock.
  link.hostname = 'localhost';
  await joinRoom(guest, link.href, 'Bia');
  await host.getByTestId('start-game').click();
  const held = () => guest.evaluate(() => window.locks.filter((lock) => !lock.released).length);
  for (const touch of [() => guest.getByTestId('die').tap(), () => guest.keyboard.press('x')]) {
    await guest.getByTestId('die').waitFor();
    await guest.evaluate(() => { window.refusals = 0; window.show(false); window.show(true); });
    await until('the page has asked by itself', () => guest.evaluate(() => window.refusals > 0));
    assert.equal(await held(), 0);
    await touch();
    await touch();
    assert.equal(await held(), 1);
  }
  assertNoFaults(host, guest);
});

/** Counts the page's sockets and its probes. */
function countTries() {
  Object.assign(window, { sockets: 0, probes: [], asking: 0 });
  window.WebSocket = new Proxy(WebSocket, { construct: (Socket, args) => (window.sockets += 1, new Socket(...args)) });
  const { fetch } = window;
  window.fetch = (url, options) => {
    if (options?.mode === 'cors') window.probes.push(String(url));
    window.asking += 1;
    return fetch(url, options).finally(() => { window.asking -= 1; });
  };
}

/** What a proxy answers in the place of a server that is away. Returns the way to stop it. */
async function badGateway(t, port, headers, requests) {
  const proxy = createServer((request, response) => {
    requests.push(`${request.url} ${request.headers.referer}`);
    response.writeHead(502, headers).end();
  }).listen(port);
  await once(proxy, 'listening');
  const stop = () => new Promise((closed) => { proxy.close(closed).closeAllConnections(); });
  t.after(stop);
  return stop;
}

for (const [outage, { elsewhere, proxy }] of Object.entries({
  'its own server is away': {},
  'a server on another origin is away': { elsewhere: true },
  'a proxy answers for its own server': { proxy: {} },
  'a proxy on another origin answers, and lets that be read': { elsewhere: true, proxy: { 'access-control-allow-origin': '*' } },
})) {
  test(`a page asks over HTTP instead of opening socket after socket while ${outage}`, async (t) => {
    const [server, page] = [await startServer(t), await newDevice(await launch(t))];
    await page.clock.install();
    await page.addInitScript(countTries);
    await createRoom(page, elsewhere ? `${(await startStaticHost(t, server)).url}index.html` : server.url, 'Ana');
    await until('the room is open', async () => await metric(server, 'rooms') === 1);
    await server.stop();
    const requests = [];
    const stopProxy = proxy && await badGateway(t, server.port, proxy, requests);
    const { sockets, probes } = await until('the page has asked six times', async () => {
      // Less than a probe may take, and only between probes: a slow one lets the socket through.
      if (await page.evaluate(() => !window.asking)) await page.clock.runFor(500);
      const seen = await page.evaluate(() => ({ sockets: window.sockets, probes: window.probes }));
      return seen.probes.length >= 6 && seen;
    });
    assert.ok(sockets <= 4, `${sockets} sockets`);
    assert.deepEqual([...new Set(probes)], [`${server.url}healthz`]);
    assert.deepEqual(requests.filter((request) => request.startsWith('/healthz') && request !== '/healthz undefined'), []);

    await stopProxy?.();
    const back = await startServer(t, { port: server.port });
    await until('the room is open again', async () => await metric(back, 'rooms') === 1);
    assertNoFaults(page);
  });
}

test('a page whose probes are blocked still finds its server again', async (t) => {
  const [server, page] = [await startServer(t), await newDevice(await launch(t))];
  await page.clock.install();
  await page.route('**/healthz', (route) => route.abort());
  await createRoom(page, server.url, 'Ana');
  const probe = page.waitForRequest('**/healthz');
  await server.stop();
  await probe;
  const back = await startServer(t, { port: server.port });
  await until('the room is open again', async () => {
    await page.clock.runFor(1000);
    return await metric(back, 'rooms') === 1;
  });
  assertNoFaults(page);
});
