// Whether a page's memory stays flat: over 20 rematches in 3D, and over a guest's reconnections.
// It counts the JavaScript heap after a collection, and the wasm memories.
import { launch, newDevice, until } from '../e2e/harness/browser.mjs';
import { watchConnections } from '../e2e/harness/faults.mjs';
import { wasmBytes, watchMemories } from '../e2e/harness/memories.mjs';
import { awaitLink, createRoom, joinRoom, play } from '../e2e/harness/room.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { report } from './report.mjs';

/** @typedef {import('playwright-core').Page} Page */

const REMATCHES = 20;
/** Each takes 8 s, the wait of a guest whose links keep failing. */
const RECONNECTIONS = 20;
/** Rounds before measuring, in which caches and compiled code reach their size. */
const WARM_UP = 5;

/** @param {Page} page */
async function kilobytes(page) {
  const wasm = await wasmBytes(page);
  const tools = await page.context().newCDPSession(page);
  await tools.send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await tools.send('Runtime.getHeapUsage');
  await tools.detach();
  return (usedSize + embedderHeapUsedSize + wasm) / 1000;
}

/**
 * The memory of `page` before and after `rounds` of `round`.
 * @param {Page} page
 * @param {number} rounds
 * @param {() => Promise<void>} round
 */
async function around(page, rounds, round) {
  for (let done = 0; done < WARM_UP; done += 1) await round();
  const before = await kilobytes(page);
  for (let done = 0; done < rounds; done += 1) await round();
  return { before, after: await kilobytes(page) };
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
async function rematches(browser, url) {
  const host = await newDevice(browser, { viewport: { width: 360, height: 480 } });
  await host.addInitScript(watchMemories);
  await createRoom(host, url, 'Ana', { view: '3d' });
  await host.getByTestId('add-bot').click();
  await host.getByTestId('start-game').click();
  await host.locator('[data-testid="board-view"][data-view="3d"]').waitFor();
  const { before, after } = await around(host, REMATCHES, async () => {
    await play([host]);
    await host.getByTestId('rematch').click();
    await host.getByTestId('winner').waitFor({ state: 'detached' });
  });
  await host.close();
  report({ what: `a page's memory after ${REMATCHES} rematches in 3D`, ours: after / 1000, peer: before / 1000, peer_name: 'before', unit: 'MB', goal: 'flat' });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 */
async function reconnections(browser, url) {
  const [host, guest] = [await newDevice(browser), await newDevice(browser)];
  await watchConnections(guest);
  await guest.addInitScript(watchMemories);
  await joinRoom(guest, await createRoom(host, url, 'Ana'), 'Bia');
  const isOpen = () => Reflect.get(window, 'channels').at(-1)?.readyState === 'open';
  const { before, after } = await around(guest, RECONNECTIONS, async () => {
    await until('a data channel is open', () => guest.evaluate(isOpen));
    await awaitLink(guest, 'direct');
    await guest.evaluate(() => {
      Reflect.get(window, 'connections').length = 0;
      for (const channel of Reflect.get(window, 'channels').splice(0)) channel.close();
    });
  });
  report({ what: "a page's memory for each reconnection", ours: (after - before) / RECONNECTIONS, unit: 'KB', goal: 'under 50 KB' });
}

const server = await startServer(null);
const browser = await launch(null, { webgl: true });
try {
  await rematches(browser, server.url);
  await reconnections(browser, server.url);
} finally {
  await browser.close();
  await server.stop();
}
