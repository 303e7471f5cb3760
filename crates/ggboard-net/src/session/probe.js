// Asks over HTTP whether the server is back before a WebSocket is tried again. Firefox holds a socket back after
// failed ones, half as long again after each and up to a minute, but holds no fetch back.

/** Milliseconds. A server that is silent for longer gets its socket: one that we close ourselves counts as no failure. */
const PROBE_MS = 2000;
/** So many tries take over a minute, after which Firefox has forgotten a failure. */
const FORGOTTEN_TRIES = 32;

/** Since a socket was last open. */
let tries = 0;

export function socketOpened() {
  tries = 0;
}

/**
 * Whether a socket to this address stands a chance.
 * @param {string} socket Such as `wss://games.example/signal/K7MPQ2`.
 */
export async function isWorthTrying(socket) {
  // A policy or a proxy may stop only the probe, so tries 1, 4, 16, 32, 64, 96… go without one.
  tries += 1;
  if ([1, 4, 16].includes(tries) || tries % FORGOTTEN_TRIES === 0) return true;
  const signal = AbortSignal.timeout(PROBE_MS);
  // The page's own address holds the room's code, so it is not passed on.
  const ask = async (/** @type {RequestMode} */ mode) =>
    fetch(new URL('../healthz', socket.replace(/^ws/, 'http')), { mode, signal, cache: 'no-store', referrerPolicy: 'no-referrer' });
  // A proxy answers for a server that is away. Another origin shows that status only if it allows us to see it.
  return ask('cors').catch(() => ask('no-cors')).then(({ status }) => status < 500, () => signal.aborted);
}
