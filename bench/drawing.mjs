// How a 3D page's frames are timed. One piece is in mid-hop throughout, so every frame redraws the shadow map too.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { newDevice } from '../e2e/harness/browser.mjs';
import { framesDrawn, stillness, watchWebGl } from '../e2e/harness/stage.mjs';
import { median } from './report.mjs';
import { servePeerPage } from './three/serve.mjs';

/**
 * @import { Browser, CDPSession, Page } from 'playwright-core'
 * @typedef {{page: Page, hop: (millis: number) => Promise<unknown>}} Contender
 */

export const viewport = { width: 960, height: 540 };
const FRAMES = 12;
const IDLE_MS = 3000;
/** Longer than any round. */
const ENDLESS_MS = 600_000;

/**
 * Of all the browser's processes, in milliseconds. Under software GL that includes the drawing itself.
 * @param {CDPSession} system
 */
async function cpuTime(system) {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/**
 * Lets the page draw `count` frames, and waits until the last one is finished.
 * @param {Page} page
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

/** @type {(contender: Contender, system: CDPSession) => Promise<{wall: number, cpu: number}>} */
async function round({ page, hop }, system) {
  const [before, cpuBefore] = [await framesDrawn(page), await cpuTime(system)];
  await hop(ENDLESS_MS);
  await drawFrames(page, 3);
  const { millis } = await drawFrames(page, FRAMES);
  await hop(1);
  const frames = (await stillness(page)) - before;
  await drawFrames(page, 0);
  return { wall: millis, cpu: ((await cpuTime(system)) - cpuBefore) / frames };
}

/**
 * Each page's median time for a frame, on the clock and of the CPU. They take turns, after a round to warm up.
 * @type {(browser: Browser, contenders: Contender[], rounds: number) => Promise<{wall: number[], cpu: number[]}>}
 */
export async function race(browser, contenders, rounds) {
  const system = await browser.newBrowserCDPSession();
  for (const contender of contenders) await round(contender, system);
  /** @type {{wall: number, cpu: number}[][]} */
  const results = contenders.map(() => []);
  for (let done = 0; done < rounds; done += 1) {
    for (const [index, contender] of contenders.entries()) results[index].push(await round(contender, system));
  }
  return { wall: results.map((own) => median(own.map(({ wall }) => wall))), cpu: results.map((own) => median(own.map(({ cpu }) => cpu))) };
}

/**
 * The three.js page, whose first piece hops on its tile.
 * @type {(browser: Browser, table: import('./three/serve.mjs').Table) => Promise<Contender>}
 */
export async function peer(browser, table) {
  const page = await newDevice(browser, { viewport });
  await page.addInitScript(watchWebGl);
  await page.goto(`http://localhost:${(await servePeerPage(table)).port}/`);
  await page.waitForFunction(() => 'hop' in window);
  return { page, hop: (millis) => page.evaluate(([to, millis]) => Reflect.get(window, 'hop')(to, millis), [table.pieces[0].tile, millis]) };
}

/** @type {(contender: Contender) => Promise<number>} How many frames it draws while nothing moves. */
export async function framesAtRest({ page }) {
  const before = await framesDrawn(page);
  await sleep(IDLE_MS);
  return await framesDrawn(page) - before;
}

/** @type {(contender: Contender, path: string) => Promise<void>} */
export async function savePicture({ page }, path) {
  const tools = await page.context().newCDPSession(page);
  writeFileSync(path, (await tools.send('Page.captureScreenshot', { format: 'webp', quality: 75 })).data, 'base64');
}
