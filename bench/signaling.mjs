// Our signaling server beside PeerServer: resident memory with 10,000 idle sockets, and the server's CPU time
// to relay a 1 KB offer among 100 pairs. One client program drives both, on loopback. Linux only.
import { spawn } from 'node:child_process';
import { generateKeyPairSync, randomBytes, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startServer, stopProcess } from '../e2e/harness/server.mjs';
import { report } from './report.mjs';

const SOCKETS = 10_000;
const CHURNED_ROOMS = 100_000;
const BUSY_PAIRS = 100;
const OFFER = randomBytes(450).toString('hex');
/** Long enough for each server's heartbeats to have gone round. */
const SETTLE_MS = 16_000;
const RELAY_MS = 5_000;

const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const key = publicKey.export({ format: 'der', type: 'spki' }).subarray(-32);

/**
 * Two sockets, of which the first can send the second an offer.
 * @typedef {{sockets: WebSocket[], offer: () => void}} Pair
 */

/**
 * @param {WebSocket} socket
 * @returns {Promise<Buffer>}
 */
async function nextMessage(socket) {
  return (await once(socket, 'message'))[0];
}

// The bytes below are those of ggboard-net's `wire::server`.

/**
 * @param {number} port
 * @param {number} room
 */
async function ourSocket(port, room) {
  const code = Buffer.from(String(room).padStart(6, '0'));
  const socket = new WebSocket(`ws://127.0.0.1:${port}/signal/${code}`);
  socket.on('open', () => socket.send(Buffer.of(1, 0)));
  socket.on('message', (/** @type {Buffer} */ frame) => frame.length === 1 && frame[0] === 1 && socket.send(Buffer.of(1)));
  return { code, socket, welcome: await nextMessage(socket) };
}

/**
 * @param {number} port
 * @param {number} room
 */
async function ourHost(port, room) {
  const { code, socket, welcome } = await ourSocket(port, room);
  const signed = (/** @type {number} */ kind, /** @type {Buffer} */ what) =>
    sign(null, Buffer.concat([Buffer.of(kind, code.length), code, what, Buffer.from('ggboard')]), privateKey);
  const [epoch, tab] = [1, 0];
  socket.send(Buffer.concat([
    Buffer.of(3, epoch), key, Buffer.of(tab), signed(0, Buffer.of(epoch, tab)),
    signed(1, welcome.subarray(3, 19)), Buffer.of(0, 1), key,
  ]));
  for (let answer = -1; answer !== 5;) {
    [answer] = await nextMessage(socket);
    if (answer === 3 || answer > 5) throw new Error('the room was refused');
  }
  return socket;
}

/**
 * A host and a guest in a room of their own.
 * @param {number} port
 * @param {number} room
 * @returns {Promise<Pair>}
 */
async function ourPair(port, room) {
  const host = await ourHost(port, room);
  const guest = await ourSocket(port, room);
  // The welcome ends with the host's socket: after the version, kind, challenge, no ICE servers, and the term.
  const hostSocket = guest.welcome.subarray(2 + 1 + 16 + 1 + 1 + 98 + 1 + 1);
  const offer = Buffer.concat([Buffer.of(0), hostSocket, Buffer.from(OFFER)]);
  return { sockets: [guest.socket, host], offer: () => guest.socket.send(offer) };
}

/**
 * @param {number} port
 * @returns {Promise<Pair>}
 */
async function peerServerPair(port) {
  const ids = [randomUUID(), randomUUID()];
  const sockets = await Promise.all(ids.map(async (id) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/peerjs?key=peerjs&id=${id}&token=${id.slice(0, 8)}`);
    await nextMessage(socket);
    // As the PeerJS client does.
    const heartbeat = setInterval(() => socket.send('{"type":"HEARTBEAT"}'), 5000);
    return socket.on('close', () => clearInterval(heartbeat));
  }));
  const payload = { sdp: { type: 'offer', sdp: OFFER }, type: 'data', connectionId: 'dc_0123456789' };
  const offer = JSON.stringify({ type: 'OFFER', dst: ids[1], payload });
  return { sockets, offer: () => sockets[0].send(offer) };
}

/** @param {number} pid */
function residentMebibytes(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

/** @param {number} pid */
function cpuMicroseconds(pid) {
  const threads = readdirSync(`/proc/${pid}/task`).map((thread) => readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  return threads.reduce((sum, line) => sum + parseInt(line, 10) / 1000, 0);
}

/**
 * @param {number} pid The server's process.
 * @param {(index: number) => Promise<Pair>} connectPair
 */
async function measure(pid, connectPair) {
  /** @type {Pair[]} */
  const pairs = [];
  const grow = async (/** @type {number} */ count) => {
    while (pairs.length < count) pairs.push(...await Promise.all(Array.from({ length: 25 }, (_, i) => connectPair(pairs.length + i))));
  };

  // Relaying comes first, so that the idle sockets' heartbeats are not charged to the offers.
  await grow(BUSY_PAIRS);
  let relayed = 0;
  let relaying = true;
  // Each pair keeps one offer under way.
  for (const { sockets, offer } of pairs) {
    sockets[1].on('message', (/** @type {Buffer} */ frame) => {
      if (!relaying || !frame.includes(OFFER)) return;
      relayed += 1;
      offer();
    });
    offer();
  }
  await sleep(2000);
  const before = { relayed, cpu: cpuMicroseconds(pid) };
  await sleep(RELAY_MS);
  const microseconds = (cpuMicroseconds(pid) - before.cpu) / (relayed - before.relayed);
  relaying = false;

  await grow(SOCKETS / 2);
  const idleSince = cpuMicroseconds(pid);
  await sleep(SETTLE_MS);
  const idleCore = (cpuMicroseconds(pid) - idleSince) / (SETTLE_MS * 1000);
  const sockets = pairs.flatMap((pair) => pair.sockets);
  if (sockets.some((socket) => socket.readyState !== WebSocket.OPEN)) throw new Error('the server dropped a socket');
  const mebibytes = residentMebibytes(pid);
  for (const socket of sockets) socket.terminate();
  return { mebibytes, microseconds, idleCore };
}

/**
 * Memory after a tenth of the rooms have been opened and left, and after all.
 * @param {number} pid
 * @param {number} port
 */
async function churn(pid, port) {
  let opened = 0;
  const after = async (/** @type {number} */ rooms) => {
    await Promise.all(Array.from({ length: 50 }, async () => {
      while (opened < rooms) {
        const host = await ourHost(port, opened++);
        // As the last player leaves: an empty roster, then the resignation.
        host.send(Buffer.of(4, 0));
        host.send(Buffer.of(5));
        host.close();
        await once(host, 'close');
      }
    }));
    return residentMebibytes(pid);
  };
  return { early: await after(CHURNED_ROOMS / 10), late: await after(CHURNED_ROOMS) };
}

/**
 * Every client is on one address here, so the limits for an address are lifted.
 * @template T
 * @param {(pid: number, port: number) => Promise<T>} use
 */
async function withOurServer(use) {
  const lifted = ['sockets-per-address', 'rooms-per-address', 'relay-bytes-per-second', 'guesses-per-minute'];
  const server = await startServer(null, { args: ['--stun', 'off', ...lifted.flatMap((limit) => [`--max-${limit}`, '4000000000'])] });
  return use(Number(server.process.pid), server.port).finally(() => server.stop());
}

const ours = await withOurServer((pid, port) => measure(pid, (room) => ourPair(port, room)));

const peerServer = spawn(process.execPath, ['--input-type=module', '--eval', `
  import { PeerServer } from 'peer';
  PeerServer({ host: '127.0.0.1', port: 0, concurrent_limit: ${2 * SOCKETS} }, (server) => console.log(server.address().port));`,
], { cwd: import.meta.dirname, env: { ...process.env, NODE_ENV: 'production' } });
const [port] = await once(createInterface(peerServer.stdout), 'line');
const peer = await measure(Number(peerServer.pid), () => peerServerPair(Number(port))).finally(() => stopProcess(peerServer));

const beside = { peer_name: 'PeerServer', goal: 'at most half' };
report({ what: 'signaling: memory at 10,000 sockets', ours: ours.mebibytes, peer: peer.mebibytes, unit: 'MiB', ...beside });
report({ what: 'signaling: CPU time a relayed message', ours: ours.microseconds, peer: peer.microseconds, unit: 'µs', ...beside });
report({ what: 'signaling: CPU for 10,000 idle sockets', ours: 100 * ours.idleCore, peer: 100 * peer.idleCore, unit: '% of a core', ...beside, goal: '' });

const { early, late } = await withOurServer(churn);
report({ what: 'signaling: memory after 100,000 rooms opened and closed', ours: late, peer: early, peer_name: 'after 10,000', unit: 'MiB', goal: 'flat' });
