// The 3D view's frame time beside three.js on the same scene, and beside its own on a larger board.
// One piece is in mid-hop throughout, so every frame redraws the shadow map too. The pages take turns.
// With `--pictures FOLDER` it saves what both pages show.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { launch, newDevice } from '../e2e/harness/browser.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { builtInLayout, framesDrawn, openStage, piecesOn, snakeLayout, stillness, watchWebGl } from '../e2e/harness/stage.mjs';
import { median, report } from './report.mjs';
import { TILES, servePeerPage } from './three/serve.mjs';

/** @typedef {{page: import('playwright-core').Page, hop: (millis: number) => Promise<unknown>}} Contender */

const viewport = { width: 960, height: 540 };
const ROUNDS = 3;
const FRAMES = 12;
/** Longer than any round. */
const ENDLESS_MS = 600_000;
const IDLE_MS = 3000;

const { pictures } = parseArgs({ options: { pictures: { type: 'string' } } }).values;
const server = await startServer(null);
const browser = await launch(null, { webgl: true });
const system = await browser.newBrowserCDPSession();

/** Of all the browser's processes, in milliseconds. Under software GL that includes the drawing itself. */
async function cpuTime() {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Lets the page draw `count` frames, and waits until the last one is finished.
 * @param {Contender['page']} page
 * @param {number} count
 */
function drawFrames(page, count) {
  return page.evaluate(async (count) => {
    const gl = Reflect.get(window, 'gl');
    const [first, start] = [gl.frames, performance.now()];
    while (gl.frames < first + count) await new Promise(requestAnimationFrame);
    gl.finish();
    return { frames: gl.frames, millis: (performance.now() - start) / count };
  }, count);
}

/** @param {Contender} contender */
async function round({ page, hop }) {
  const [before, cpuBefore] = [await framesDrawn(page), await cpuTime()];
  await hop(ENDLESS_MS);
  await drawFrames(page, 3);
  const { millis } = await drawFrames(page, FRAMES);
  await hop(1);
  const frames = (await stillness(page)) - before;
  await drawFrames(page, 0);
  return { wall: millis, cpu: ((await cpuTime()) - cpuBefore) / frames };
}

/** @type {(layout: (art: string) => import('../e2e/harness/stage.mjs').Layout) => Promise<Contender>} */
async function ours(layout) {
  const { page, art, show, cue } = await openStage(browser, server.url, { viewport });
  await show({ board: layout(art) }, { pieces: piecesOn(TILES) });
  return { page, hop: (millis) => cue({ hop: { piece: 0, to: TILES[0], millis } }) };
}

/** @returns {Promise<Contender>} */
async function peer() {
  const page = await newDevice(browser, { viewport });
  await page.addInitScript(watchWebGl);
  await page.goto(`http://localhost:${(await servePeerPage()).port}/`);
  await page.waitForFunction(() => 'hop' in window);
  return { page, hop: (millis) => page.evaluate(([to, millis]) => Reflect.get(window, 'hop')(to, millis), [TILES[0], millis]) };
}

/** @type {(contender: Contender, path: string) => Promise<void>} */
async function savePicture({ page }, path) {
  const tools = await page.context().newCDPSession(page);
  writeFileSync(path, (await tools.send('Page.captureScreenshot', { format: 'webp', quality: 75 })).data, 'base64');
}

try {
  const contenders = [await ours(builtInLayout), await peer(), await ours(() => snakeLayout(90)), await ours(() => snakeLayout(1000))];
  for (const contender of contenders) await round(contender);
  /** @type {Awaited<ReturnType<typeof round>>[][]} */
  const rounds = contenders.map(() => []);
  for (let done = 0; done < ROUNDS; done += 1) {
    for (const [index, contender] of contenders.entries()) rounds[index].push(await round(contender));
  }
  for (const [kind, what] of /** @type {const} */ ([['wall', 'frame time'], ['cpu', 'CPU time a frame']])) {
    const [city, three, small, large] = rounds.map((results) => median(results.map((result) => result[kind])));
    report({ what: `${what} on Mapa Urbano with 8 pieces`, ours: city, peer: three, peer_name: 'three.js', unit: 'ms', goal: 'at most 1.25 times' });
    const scaling = { what: `${what} at 1,000 tiles`, ours: large, unit: 'ms', goal: 'at most 1.5 times' };
    report({ ...scaling, peer: small, peer_name: '90 such tiles' });
    report({ ...scaling, peer: city, peer_name: "Mapa Urbano's 90" });
  }
  const before = await framesDrawn(contenders[0].page);
  await sleep(IDLE_MS);
  report({ what: 'frames drawn while nothing moves', ours: (await framesDrawn(contenders[0].page)) - before, unit: '', goal: 'none' });
  if (pictures) {
    await savePicture(contenders[0], join(pictures, 'frame-ggboard.webp'));
    await savePicture(contenders[1], join(pictures, 'frame-three.webp'));
  }
} finally {
  await browser.close();
  await server.stop();
}
