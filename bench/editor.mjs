// The processor time of the editor's page for one frame of a drag, a pan and a zoom: 2,000 tiles beside 60.
// It is the time of the page's own thread, which is what delays input; drawing the pixels is not in it.
import { execFileSync } from 'node:child_process';
import { DESKTOP, launch } from '../e2e/harness/browser.mjs';
import { awaitText, centreOf, openBoard, openEditor } from '../e2e/harness/editor.mjs';
import { ggboard, startServer } from '../e2e/harness/server.mjs';
import { report } from './report.mjs';

const FRAMES = 40;

const server = await startServer(null);
const browser = await launch(null);

/**
 * Milliseconds a frame, for each gesture.
 * @param {number} tiles
 */
async function measure(tiles) {
  const page = await openEditor(browser, server.url, DESKTOP);
  await openBoard(page, JSON.parse(String(execFileSync(ggboard, ['generate', '--tiles', String(tiles), '--seed', '1']))));
  await awaitText(page, 'forecast', /turns/);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () => (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN;

  /** @param {(frame: number) => Promise<void>} input */
  const frames = async (input) => {
    const before = await busy();
    for (let frame = 1; frame <= FRAMES; frame += 1) {
      await input(frame);
      await devtools.send('Runtime.evaluate', { expression: 'new Promise(requestAnimationFrame)', awaitPromise: true });
    }
    return (1000 * ((await busy()) - before)) / FRAMES;
  };
  const { x, y } = await centreOf(page, tiles / 2);
  /** @param {'left' | 'middle'} button */
  const dragged = async (button) => {
    await page.mouse.move(x, y);
    await page.mouse.down({ button });
    const time = await frames((frame) => page.mouse.move(x + 4 * frame, y));
    await page.mouse.up({ button });
    return time;
  };
  const times = { pan: await dragged('middle'), drag: 0, zoom: 0 };
  await page.keyboard.press('0');
  times.drag = await dragged('left');
  await awaitText(page, 'saved', 'saved');
  times.zoom = await frames(() => page.mouse.wheel(0, -20));
  await page.context().close();
  return times;
}

try {
  const [small, large] = [await measure(60), await measure(2000)];
  for (const gesture of /** @type {const} */ (['drag', 'pan', 'zoom'])) {
    report({ what: `editor: a frame of a ${gesture}, 2,000 tiles`, ours: large[gesture], peer: small[gesture], peer_name: '60 tiles', unit: 'ms', goal: 'at most 16.7 ms' });
  }
} finally {
  await browser.close();
  await server.stop();
}
