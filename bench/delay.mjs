// Puts a delay between two pages' WebRTC connections, by leading each through a UDP proxy.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';

/** A socket that does not keep the benchmark from ending. */
const quietSocket = () => createSocket('udp4').on('error', () => {}).unref();

/**
 * Opens a port that forwards to `address`, and back, each packet after `delayMs`.
 * @param {string} address
 * @param {number} port
 * @param {number} delayMs
 */
async function proxy(address, port, delayMs) {
  const front = quietSocket().bind(0);
  /** @type {Map<string, import('node:dgram').Socket>} */
  const backs = new Map();
  front.on('message', (packet, sender) => {
    const name = `${sender.address}:${sender.port}`;
    const back = backs.get(name) ?? quietSocket().on('message', (answer) => {
      setTimeout(() => front.send(answer, sender.port, sender.address), delayMs);
    });
    backs.set(name, back);
    setTimeout(() => back.send(packet, port, address), delayMs);
  });
  await once(front, 'listening');
  return front.address().port;
}

/**
 * From now on, every connection of `page` learns only delayed ways to its other end.
 * @param {import('playwright-core').Page} page
 * @param {number} roundTripMs
 */
export async function delayConnections(page, roundTripMs) {
  await page.exposeFunction('delayedPort', (/** @type {string} */ address, /** @type {number} */ port) => proxy(address, port, roundTripMs / 2));
  await page.addInitScript(() => {
    const { addIceCandidate, setRemoteDescription } = RTCPeerConnection.prototype;
    Object.assign(RTCPeerConnection.prototype, {
      /** @param {RTCSessionDescriptionInit} description */
      setRemoteDescription({ type, sdp }) {
        return Reflect.apply(setRemoteDescription, this, [{ type, sdp: sdp?.replace(/a=candidate:.*\r\n/g, '') }]);
      },
      /** @param {RTCIceCandidateInit} [init] */
      async addIceCandidate(init) {
        const words = init?.candidate?.split(' ') ?? [];
        if (words[2]?.toLowerCase() !== 'udp' || !words[4].includes('.')) return;
        words[5] = await Reflect.get(window, 'delayedPort')(words[4], Number(words[5]));
        await Reflect.apply(addIceCandidate, this, [{ ...init, candidate: words.join(' ') }]);
      },
    });
  });
}

/**
 * Keeps `page` from telling its own addresses, so that a program at the other end finds only the delayed ways too.
 * @param {import('playwright-core').Page} page
 */
export function hideAddresses(page) {
  return page.addInitScript(() => {
    const { addEventListener } = RTCPeerConnection.prototype;
    Reflect.set(RTCPeerConnection.prototype, 'addEventListener', /** @this {RTCPeerConnection} */ function listen(/** @type {unknown[]} */ ...args) {
      if (args[0] !== 'icecandidate') Reflect.apply(addEventListener, this, args);
    });
  });
}
