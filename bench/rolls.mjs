// What a roll costs a guest: the time from the click to its snapshot on a 20 ms link, beside a bare
// data-channel round trip between the same two pages; and the bytes that it receives with 8 players.
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, newDevice, until } from '../e2e/harness/browser.mjs';
import { watchConnections } from '../e2e/harness/faults.mjs';
import { awaitLink, createRoom, joinRoom, takeTurn } from '../e2e/harness/room.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { bytesPerMove } from './boardgameio.mjs';
import { delayConnections } from './delay.mjs';
import { median, report } from './report.mjs';

/** @typedef {import('playwright-core').Page} Page */

const ROUND_TRIP_MS = 20;
const SAMPLES = 60;
/** Ten rounds of eight players. */
const COUNTED_ROLLS = 80;
/** Heartbeats and acknowledgements are shorter than this, and every snapshot is longer. */
const SNAPSHOT_BYTES = 20;

/**
 * Opens a channel of our own on the game's connection. With `echo`, it returns what it gets.
 * @param {boolean} echo
 */
function openBareChannel(echo) {
  /** @type {RTCPeerConnection} */
  const connection = Reflect.get(window, 'connections').at(-1);
  const channel = RTCPeerConnection.prototype.createDataChannel.call(connection, 'bare', { negotiated: true, id: 9 });
  if (echo) channel.onmessage = ({ data }) => channel.send(data);
  Reflect.set(window, 'bare', channel);
}

/** @returns {Promise<number>} */
function timeBareRoundTrip() {
  /** @type {RTCDataChannel} */
  const channel = Reflect.get(window, 'bare');
  const start = performance.now();
  channel.send(new Uint8Array(8));
  return new Promise((done) => { channel.onmessage = ({ timeStamp }) => done(timeStamp - start); });
}

/**
 * @param {number} snapshotBytes
 * @returns {Promise<number> | undefined} Nothing if it is not this page's turn to roll.
 */
function timeRoll(snapshotBytes) {
  const roll = document.querySelector('[data-testid="roll"]:enabled');
  if (!(roll instanceof HTMLElement)) return undefined;
  /** @type {RTCDataChannel} */
  const channel = Reflect.get(window, 'channels').findLast((/** @type {RTCDataChannel} */ c) => c.id === 0);
  const start = performance.now();
  roll.click();
  return new Promise((done) => channel.addEventListener('message', function arrived({ data, timeStamp }) {
    if (data.byteLength < snapshotBytes) return;
    channel.removeEventListener('message', arrived);
    // The page's own handler has already drawn the snapshot by now, so the event's time is taken.
    done(timeStamp - start);
  }));
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {(page: Page) => Promise<unknown>} prepare
 */
async function twoPages(browser, url, prepare) {
  const [host, guest] = [await newDevice(browser), await newDevice(browser)];
  for (const page of [host, guest]) {
    await watchConnections(page);
    await prepare(page);
  }
  await joinRoom(guest, await createRoom(host, url, 'Ana'), 'Bia');
  await awaitLink(guest, 'direct');
  return { host, guest };
}

/**
 * @param {Page} host
 * @param {Page} guest
 */
async function latency(host, guest) {
  await host.evaluate(openBareChannel, true);
  await guest.evaluate(openBareChannel, false);
  await host.getByTestId('start-game').click();
  /** @type {{rolls: number[], bare: number[]}} */
  const times = { rolls: [], bare: [] };
  while (times.rolls.length < SAMPLES) {
    // Each sample starts with both pages at rest.
    await sleep(250);
    const roll = await guest.evaluate(timeRoll, SNAPSHOT_BYTES);
    if (roll !== undefined) {
      times.rolls.push(roll);
      await sleep(250);
      times.bare.push(await guest.evaluate(timeBareRoundTrip));
    } else if (await guest.evaluate(takeTurn) !== 'acted' && await host.evaluate(takeTurn) === 'won') {
      await host.getByTestId('rematch').click();
    }
  }
  return { ours: median(times.rolls), peer: median(times.bare) };
}

/**
 * Everything that reaches the guest at snakes and ladders, which is what the peer plays. The pace is the normal
 * one, so the heartbeats between rolls count.
 * @param {Page} host
 * @param {Page} guest
 */
async function bytesPerRoll(host, guest) {
  await host.getByTestId('board-select').selectOption('snakes-and-ladders');
  await host.getByTestId('pace').selectOption('normal');
  for (let seat = 2; seat < 8; seat += 1) await host.getByTestId('add-local-player').click();
  await host.getByTestId('start-game').click();
  await until('the first roll is offered', () => host.getByTestId('roll').isEnabled());
  await sleep(1000);
  const received = () => guest.evaluate(() => Number(Reflect.get(window, 'bytesReceived')));
  const before = await received();
  let rolls = 0;
  for (let outcomes = ['']; rolls < COUNTED_ROLLS && !outcomes.every((outcome) => outcome === 'won'); await sleep(60)) {
    outcomes = [await host.evaluate(takeTurn), await guest.evaluate(takeTurn)];
    rolls += outcomes.filter((outcome) => outcome === 'acted').length;
  }
  return (await received() - before) / rolls;
}

const server = await startServer(null);
const browser = await launch(null);
try {
  const far = await twoPages(browser, server.url, (page) => delayConnections(page, ROUND_TRIP_MS));
  const times = await latency(far.host, far.guest);
  report({ what: "a guest's click to its snapshot, 20 ms link", ...times, peer_name: 'bare round trip', unit: 'ms', goal: 'at most 1.5 times' });
  const near = await twoPages(browser, server.url, async () => {});
  const ours = await bytesPerRoll(near.host, near.guest);
  report({ what: 'bytes to a guest a roll, 8 players at the normal pace', ours, peer: bytesPerMove(), peer_name: 'boardgame.io', unit: 'B', goal: 'at most half' });
} finally {
  await browser.close();
  await server.stop();
}
