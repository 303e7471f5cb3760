// The WebSocket to a server or a broker. A page may have opened it before its program had come, and left it in
// `globalThis.earlySocket` with the messages that it has brought.

/** Milliseconds. A server that is silent for longer gets its socket: one that we close ourselves counts as no failure. */
const PROBE_MS = 2000;
/** So many tries take over a minute, after which Firefox has forgotten a failure. */
const FORGOTTEN_TRIES = 32;

/** Since a socket was last open. */
let tries = 0;

/**
 * Asks over HTTP whether the server is back. Firefox holds a socket back after failed ones, half as long again after
 * each and up to a minute, but holds no fetch back.
 * @param {URL} probe
 */
async function isWorthTrying(probe) {
  // A policy or a proxy may stop only the probe, so tries 1, 4, 16, 32, 64, 96… go without one.
  tries += 1;
  if ([1, 4, 16].includes(tries) || tries % FORGOTTEN_TRIES === 0) return true;
  const signal = AbortSignal.timeout(PROBE_MS);
  // The page's own address holds the room's code, so it is not passed on.
  const ask = async (/** @type {RequestMode} */ mode) => fetch(probe, { mode, signal, cache: 'no-store', referrerPolicy: 'no-referrer' });
  // A proxy answers for a server that is away. Another origin shows that status only if it allows us to see it.
  return ask('cors').catch(() => ask('no-cors')).then(({ status }) => status < 500, () => signal.aborted);
}

export class Line {
  /**
   * @param {string} url Such as `wss://games.example/signal/K7MPQ2`.
   * @param {boolean} toBroker
   * @param {() => void} onNews Called when `next` has something, and never after `close`.
   */
  constructor(url, toBroker, onNews) {
    this.toBroker = toBroker;
    /** @type {(() => void) | undefined} */
    this.onNews = onNews;
    /** @type {(boolean | ArrayBuffer | string)[]} */
    this.news = [];
    /** @type {WebSocket | undefined} */
    this.socket = undefined;
    this.open(url).catch(() => this.tell(false));
  }

  /** @param {string} url */
  async open(url) {
    /** @type {{socket: WebSocket, messages: ArrayBuffer[]} | undefined} */
    const early = Reflect.get(globalThis, 'earlySocket');
    if (early?.socket.url === url && early.socket.readyState <= WebSocket.OPEN) {
      Reflect.deleteProperty(globalThis, 'earlySocket');
      [this.socket, this.news] = [early.socket, early.messages];
    } else {
      const isUp = await isWorthTrying(new URL(this.toBroker ? './' : '../healthz', url.replace(/^ws/, 'http')));
      if (!isUp || !this.onNews) return this.tell(false);
      this.socket = new WebSocket(url);
    }
    this.socket.binaryType = 'arraybuffer';
    this.socket.onopen = () => {
      tries = 0;
      this.tell(true);
    };
    this.socket.onmessage = ({ data }) => this.tell(data);
    this.socket.onclose = () => this.tell(false);
  }

  /** @param {boolean | ArrayBuffer | string} news */
  tell(news) {
    this.news.push(news);
    this.onNews?.();
  }

  /** A message's bytes, `true` once it has opened, or `false` once it has closed. */
  next() {
    const news = this.news.shift();
    if (typeof news === 'string') return new TextEncoder().encode(news);
    return typeof news === 'object' ? new Uint8Array(news) : news;
  }

  /** @param {Uint8Array} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(this.toBroker ? new TextDecoder().decode(frame) : frame);
  }

  close() {
    this.onNews = undefined;
    this.socket?.close();
  }
}
