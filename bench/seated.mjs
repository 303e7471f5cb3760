// From opening an invite link to being seated, and to a board drawn in 3D, over a slow line with an empty cache,
// beside a page made with three.js and PeerJS. Both guests load their 3D when they would; both join at once.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PeerServer } from 'peer';
import { PHONE, launch, newDevice } from '../e2e/harness/browser.mjs';
import { createRoom } from '../e2e/harness/room.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { delayConnections } from './delay.mjs';
import { median, report } from './report.mjs';
import { servePeerPage } from './three/serve.mjs';

/** @import { AddressInfo, Socket } from 'node:net' */
/** @import { Page } from 'playwright-core' */

const BYTES_PER_MS = 1600 / 8;
const ROUND_TRIP_MS = 150;
/** Connections take turns on the line, about two packets at a time. */
const TURN_BYTES = 3000;
const ROUNDS = 5;

/** One direction of the guest's line, which all its connections share. */
function direction() {
  let freeAt = 0;
  /** @type {(from: Socket, to: Socket) => Promise<void>} */
  return async (from, to) => {
    // Timers that are due in the same millisecond may fire in any order, and bytes must not.
    /** @type {Promise<unknown>} */
    let delivered = Promise.resolve();
    for await (const bytes of from) {
      for (let start = 0; start < bytes.length; start += TURN_BYTES) {
        const turn = bytes.subarray(start, start + TURN_BYTES);
        const begins = Math.max(freeAt, performance.now());
        freeAt = begins + turn.length / BYTES_PER_MS;
        const travelled = sleep(freeAt + ROUND_TRIP_MS / 2 - performance.now());
        delivered = Promise.all([delivered, travelled]).then(() => to.write(turn));
        await sleep(Math.max(begins - performance.now(), 0));
      }
    }
  };
}

/**
 * For each of these ports, one that leads to it over the same slow line.
 * @param {number[]} ports
 */
function overSlowLine(...ports) {
  const [up, down] = [direction(), direction()];
  return Promise.all(ports.map(async (port) => {
    const proxy = createServer({ noDelay: true }, async (near) => {
      const far = connect({ port, host: '127.0.0.1', noDelay: true });
      for (const socket of [near, far]) socket.on('error', () => {});
      // TCP's handshake.
      await sleep(ROUND_TRIP_MS);
      await Promise.race([up(near, far), down(far, near)]).catch(() => {});
      await sleep(2 * ROUND_TRIP_MS);
      for (const socket of [near, far]) socket.destroy();
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    return /** @type {AddressInfo} */ (proxy.address()).port;
  }));
}

/** Runs in the guest's page, so that no driver's latency is timed. */
function joinAtOnce() {
  Reflect.set(window, 'seated', new Promise((resolve) => {
    let asked = false;
    new MutationObserver(() => {
      if (document.querySelector('[data-testid="player"][data-me="true"]')) resolve(performance.now());
      const [name, join] = ['name', 'join-room'].map((id) => document.querySelector(`[data-testid="${id}"]`));
      if (asked || !(name instanceof HTMLInputElement && join instanceof HTMLElement && join.checkVisibility())) return;
      asked = true;
      setTimeout(() => {
        name.value = 'Bia';
        name.dispatchEvent(new Event('input', { bubbles: true }));
        join.click();
      });
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }));
}

const browser = await launch(null, { webgl: true });
const server = await startServer(null);
const peerPage = await servePeerPage();
/** @type {number} */
const broker = await new Promise((resolve) => {
  PeerServer({ host: '127.0.0.1', port: 0 }, (http) => resolve(/** @type {AddressInfo} */ (http.address()).port));
});

/** Runs in the guest's page. Ours says when the board is in 3D; the peer has `hop` once it has drawn its table. */
function timeOnceDrawn() {
  return (document.querySelector('[data-testid="board-view"][data-view="3d"]') || 'hop' in window) && performance.now();
}

/**
 * The seconds to a seat, and to 3D.
 * @param {(host: Page) => Promise<string>} invite Opens a room, and returns its link over the slow line.
 */
async function visit(invite) {
  const [host, guest] = [await newDevice(browser), await newDevice(browser, { ...PHONE, serviceWorkers: 'allow' })];
  for (const page of [host, guest]) await delayConnections(page, ROUND_TRIP_MS);
  const link = await invite(host);
  await guest.addInitScript(joinAtOnce);
  await guest.goto(link, { waitUntil: 'commit' });
  const millis = await guest.waitForFunction(() => Reflect.get(window, 'seated'), null, { polling: 100 });
  const drawn = await guest.waitForFunction(timeOnceDrawn, null, { polling: 50, timeout: 120_000 });
  const seconds = [await millis.jsonValue(), await drawn.jsonValue()].map((time) => Number(time) / 1000);
  for (const page of [host, guest]) await page.context().close();
  return seconds;
}

/** @param {Page} host */
async function ours(host) {
  const { search } = new URL(await createRoom(host, server.url, 'Ana'));
  // The guest comes to a table, as the peer's does: a lobby draws no board.
  await host.getByTestId('start-game').click();
  const [port] = await overSlowLine(server.port);
  return `http://localhost:${port}/?room=${new URLSearchParams(search).get('room')}`;
}

/** @param {Page} host */
async function theirs(host) {
  const code = crypto.randomUUID();
  await host.goto(`http://localhost:${peerPage.port}/?host=${code}&broker=${broker}`);
  await host.getByTestId('player').waitFor();
  const [port, slowBroker] = await overSlowLine(peerPage.port, broker);
  return `http://localhost:${port}/?room=${code}&broker=${slowBroker}`;
}

try {
  /** @type {number[][][]} */
  const rounds = [];
  for (let done = 0; done < ROUNDS; done += 1) rounds.push([await visit(ours), await visit(theirs)]);
  const peer_name = `three.js + PeerJS (${Math.round(peerPage.bundleBytes / 1000)} KB)`;
  [['a seat', 'at most 1.1 times'], ['a board drawn in 3D', 'reported']].forEach(([end, goal], figure) => {
    const [our, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side][figure])));
    report({ what: `from an invite link to ${end}, at 1.6 Mbit/s and 150 ms`, ours: our, peer, peer_name, unit: 's', goal });
  });
} finally {
  await browser.close();
  await server.stop();
}
// PeerServer's timers have no way to stop.
process.exit(0);
