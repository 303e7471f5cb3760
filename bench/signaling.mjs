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
import { median, report } from './report.mjs';

const SOCKETS = 10_000;
const CHURNED_ROOMS = 100_000;
const BUSY_PAIRS = 100;
const OFFER = randomBytes(450).toString('hex');
/** Long enough for each server's heartbeats to have gone round. */
const SETTLE_MS = 16_000;
const ROUND_MS = 1000;
const ROUNDS = 15;
const WARM_UP = 2;

const { privateKey, publicKey } = generateKeyPairSync('ed25519');
const key = publicKey.export({ format: 'der', type: 'spki' }).subarray(-32);

/**
 * Two sockets, of which the first can send the second an offer.
 * @typedef {{sockets: WebSocket[], offer: () => void}} Pair
 */

/** @typedef {{pid: number, port: number, connectPair: (room: number) => Promise<Pair>}} Server */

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
 * @param {Server} server
 * @param {number} count
 */
async function connectPairs(server, count) {
  /** @type {Pair[]} */
  const pairs = [];
  while (pairs.length < count) pairs.push(...await Promise.all(Array.from({ length: 25 }, (_, i) => server.connectPair(pairs.length + i))));
  return pairs;
}

/**
 * Gives a function that has each pair keep one offer under way for a round, and tells what a message cost.
 * @param {Server} server
 */
async function relayRounds(server) {
  const pairs = await connectPairs(server, BUSY_PAIRS);
  const relay = async (/** @type {Pair} */ { sockets, offer }, /** @type {number} */ end) => {
    let relayed = 0;
    await new Promise((resolve) => {
      sockets[1].on('message', function arrived(/** @type {Buffer} */ frame) {
        if (!frame.includes(OFFER)) return;
        relayed += 1;
        if (performance.now() < end) offer();
        else resolve(sockets[1].off('message', arrived));
      });
      offer();
    });
    return relayed;
  };
  return async () => {
    const [before, end] = [cpuMicroseconds(server.pid), performance.now() + ROUND_MS];
    const relayed = await Promise.all(pairs.map((pair) => relay(pair, end)));
    return (cpuMicroseconds(server.pid) - before) / relayed.reduce((sum, count) => sum + count);
  };
}

/**
 * The servers take turns, so that a drift in the machine's speed falls on both alike.
 * @param {Server} ourServer
 * @param {Server} peerServer
 */
async function relayCosts(ourServer, peerServer) {
  const [ourRound, peerRound] = [await relayRounds(ourServer), await relayRounds(peerServer)];
  const rounds = [];
  while (rounds.length < WARM_UP + ROUNDS) rounds.push({ ours: await ourRound(), peer: await peerRound() });
  const measured = rounds.slice(WARM_UP);
  return { ours: median(measured.map((round) => round.ours)), peer: median(measured.map((round) => round.peer)) };
}

/** @param {Server} server */
async function idleCosts(server) {
  const sockets = (await connectPairs(server, SOCKETS / 2)).flatMap((pair) => pair.sockets);
  const before = cpuMicroseconds(server.pid);
  await sleep(SETTLE_MS);
  const corePercent = (100 * (cpuMicroseconds(server.pid) - before)) / (SETTLE_MS * 1000);
  if (sockets.some((socket) => socket.readyState !== WebSocket.OPEN)) throw new Error('the server dropped a socket');
  const mebibytes = residentMebibytes(server.pid);
  for (const socket of sockets) socket.terminate();
  return { mebibytes, corePercent };
}

/**
 * Memory after a tenth of the rooms have been opened and left, and after all.
 * @param {Server} server Ours.
 */
async function churn({ pid, port }) {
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
 * @param {(server: Server) => Promise<T>} use
 */
async function withOurServer(use) {
  const lifted = ['sockets-per-address', 'rooms-per-address', 'relay-bytes-per-second', 'guesses-per-minute'];
  const server = await startServer(null, { args: ['--stun', 'off', ...lifted.flatMap((limit) => [`--max-${limit}`, '4000000000'])] });
  const { port } = server;
  return use({ pid: Number(server.process.pid), port, connectPair: (room) => ourPair(port, room) }).finally(() => server.stop());
}

/**
 * @template T
 * @param {(server: Server) => Promise<T>} use
 */
async function withPeerServer(use) {
  const child = spawn(process.execPath, ['--input-type=module', '--eval', `
    import { PeerServer } from 'peer';
    PeerServer({ host: '127.0.0.1', port: 0, concurrent_limit: ${2 * SOCKETS} }, (server) => console.log(server.address().port));`,
  ], { cwd: import.meta.dirname, env: { ...process.env, NODE_ENV: 'production' } });
  const port = Number((await once(createInterface(child.stdout), 'line'))[0]);
  return use({ pid: Number(child.pid), port, connectPair: () => peerServerPair(port) }).finally(() => stopProcess(child));
}

const relayed = await withOurServer((ourServer) => withPeerServer((peerServer) => relayCosts(ourServer, peerServer)));
const [ours, peer] = [await withOurServer(idleCosts), await withPeerServer(idleCosts)];

const beside = { peer_name: 'PeerServer', goal: 'at most half' };
report({ what: 'signaling: memory at 10,000 sockets', ours: ours.mebibytes, peer: peer.mebibytes, unit: 'MiB', ...beside });
report({ what: 'signaling: CPU time a relayed message', ...relayed, unit: 'µs', ...beside });
report({ what: 'signaling: CPU for 10,000 idle sockets', ours: ours.corePercent, peer: peer.corePercent, unit: '% of a core', ...beside, goal: '' });

const { early, late } = await withOurServer(churn);
report({ what: 'signaling: memory after 100,000 rooms opened and closed', ours: late, peer: early, peer_name: 'after 10,000', unit: 'MiB', goal: 'flat' });
