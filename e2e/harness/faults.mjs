// Things that happen to a real device, done to a browser that the test started.

/** @import { Browser, Page } from 'playwright-core' */

/** @param {Browser} browser */
async function processesOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/**
 * @param {{id: number}[]} processes
 * @param {NodeJS.Signals} name
 */
function signal(processes, name) {
  for (const { id } of processes) {
    try {
      process.kill(id, name);
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH') throw error;
    }
  }
}

/**
 * Ends a browser with no event for its pages, as a dead battery does.
 * @param {Browser} browser
 */
export async function kill(browser) {
  const processes = await processesOf(browser);
  // Stopped first, so that no page sees the others go.
  signal(processes, 'SIGSTOP');
  signal(processes, 'SIGKILL');
}

/**
 * Suspends a browser's pages and leaves their sockets open, as a phone does. Returns the way to wake them.
 * @param {Browser} browser
 */
export async function freeze(browser) {
  const pages = (await processesOf(browser)).filter(({ type }) => type === 'renderer');
  signal(pages, 'SIGSTOP');
  return () => signal(pages, 'SIGCONT');
}

/**
 * Keeps the page's `window.connections` and `window.channels`, and counts in `window.bytesReceived` what they bring.
 * @param {Page} page
 */
export function watchConnections(page) {
  return page.addInitScript(() => {
    /** @type {{connections: RTCPeerConnection[], channels: RTCDataChannel[], bytesReceived: number}} */
    const seen = Object.assign(window, { connections: [], channels: [], bytesReceived: 0 });
    const { createDataChannel } = RTCPeerConnection.prototype;
    RTCPeerConnection.prototype.createDataChannel = function watched(/** @type {Parameters<typeof createDataChannel>} */ ...args) {
      if (!seen.connections.includes(this)) seen.connections.push(this);
      const channel = createDataChannel.apply(this, args);
      channel.addEventListener('message', ({ data }) => { seen.bytesReceived += data.byteLength; });
      seen.channels.push(channel);
      return channel;
    };
  });
}
