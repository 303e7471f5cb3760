// The 3D view alone on a blank page of the site, cued by the test instead of by a game.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { newDevice, until } from './browser.mjs';
import { watchMemories } from './memories.mjs';

/**
 * @import { Browser, BrowserContextOptions, Page } from 'playwright-core'
 *
 * @typedef {'start' | 'finish' | 'normal' | 'special' | 'roundabout'} Look
 * @typedef {{id: number, x: number, y: number, look: Look, label: string, connections: number[], jumps: number[]}} Tile
 * @typedef {{width: number, height: number, tile_radius: number, picture: string | null, tiles: Tile[], scenery?: Scenery}} Layout
 * @typedef {{model: string, x: number, y: number, turn: number, size: number, glow: number}} Prop
 * @typedef {{grid: number[], heights: number[], props: Prop[], light: string, fog: boolean}} Scenery
 * @typedef {{id: number, character: string, color: number[], tile: number}} Piece
 */

/** @param {string} path From the repository's root. */
const read = (path) => JSON.parse(readFileSync(fileURLToPath(new URL(`../../${path}`, import.meta.url)), 'utf8'));

const COLORS = [[229, 72, 77], [42, 122, 226], [48, 164, 108], [245, 180, 0], [142, 78, 198], [247, 107, 21], [18, 165, 178], [233, 61, 160]];

/**
 * One piece on each of these tiles, each of another character.
 * @type {(tiles: number[]) => Piece[]}
 */
export function piecesOn(tiles) {
  const characters = read('assets/models/characters.json');
  return tiles.map((tile, id) => ({ id, character: characters[id].id, color: COLORS[id], tile }));
}

/**
 * A built-in board; `art` is the address of the site's art.
 * @type {(art: string, name?: string) => Layout}
 */
export function builtInLayout(art, name = 'mapa-urbano') {
  const { width, height, tile_radius, image, tiles } = read(`boards/${name}/${name}.json`);
  /** @type {(tile: Tile & {type?: Look, action?: {target?: number}}) => Tile} */
  const look = ({ id, x, y, type = 'normal', connections = [], action }) => (
    { id, x, y, look: type, label: '', connections, jumps: action?.target === undefined ? [] : [action.target] });
  return { width, height, tile_radius, picture: `${art}/boards/${name}/${image}`, tiles: tiles.map(look) };
}

/**
 * `count` tiles, numbered from 1, that snake over a board of 1200 × 900 without a picture.
 * @type {(count: number) => Layout}
 */
export function snakeLayout(count) {
  const columns = Math.ceil(Math.sqrt((count * 4) / 3));
  const step = Math.min(1200 / columns, 900 / Math.ceil(count / columns));
  const tiles = Array.from({ length: count }, (_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const [x, y] = [row % 2 ? columns - 1 - along : along, row].map((place) => (place + 0.5) * step);
    const last = index === count - 1;
    /** @type {Look} */
    const look = index === 0 ? 'start' : last ? 'finish' : index % 5 ? 'normal' : 'special';
    return { id: index + 1, x, y, look, label: String(index + 1), connections: last ? [] : [index + 2], jumps: [] };
  });
  return { width: 1200, height: 900, tile_radius: 0.35 * step, picture: null, tiles };
}

/** Runs in a page before its scripts: `window.gl` counts the frames asked for and drawn, and the objects alive in WebGL with their bytes. */
export function watchWebGl() {
  const gl = { frames: 0, requests: 0, objects: 0, bytes: () => 0, finish() {} };
  Reflect.set(window, 'gl', gl);
  /** @type {(name: string, note: (context: WebGL2RenderingContext, values: any[]) => void) => void} */
  const watch = (name, note) => {
    const original = Reflect.get(WebGL2RenderingContext.prototype, name);
    Reflect.set(WebGL2RenderingContext.prototype, name, /** @this {WebGL2RenderingContext} */ function watched() {
      note(this, [...arguments]);
      return original.apply(this, arguments);
    });
  };
  let lastFrame = -1;
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays']) {
    watch(name, (context) => {
      const frame = Number(document.timeline.currentTime);
      gl.frames += Number(frame !== lastFrame);
      lastFrame = frame;
      // Reading a pixel back is the one sure way to wait for all that was drawn.
      gl.finish = () => {
        context.bindFramebuffer(context.READ_FRAMEBUFFER, null);
        context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
      };
    });
  }
  for (const kind of ['Texture', 'Buffer', 'Renderbuffer', 'Framebuffer', 'Sampler', 'Program']) {
    watch(`create${kind}`, () => { gl.objects += 1; });
    watch(`delete${kind}`, () => { gl.objects -= 1; });
  }
  /** @type {Map<unknown, number>} By object. */
  const bytes = new Map();
  /** @type {Map<number, unknown>} By target. */
  const bound = new Map();
  gl.bytes = () => [...bytes.values()].reduce((sum, size) => sum + size, 0);
  for (const kind of ['Texture', 'Buffer', 'Renderbuffer']) {
    watch(`bind${kind}`, (_, [target, object]) => bound.set(target, object));
    watch(`delete${kind}`, (_, [object]) => bytes.delete(object));
  }
  // Every format that the scene uses has four bytes a texel at most.
  watch('texStorage2D', (_, [target, levels, , width, height]) => bytes.set(bound.get(target), 4 * width * height * (levels > 1 ? 4 / 3 : 1)));
  watch('renderbufferStorage', (_, [target, , width, height]) => bytes.set(bound.get(target), 4 * width * height));
  watch('renderbufferStorageMultisample', (_, [target, samples, , width, height]) => bytes.set(bound.get(target), 4 * samples * width * height));
  watch('bufferData', (_, [target, data]) => bytes.set(bound.get(target), data.byteLength ?? data));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    gl.requests += 1;
    return request(callback);
  };
}

/** @type {(page: Page) => Promise<number>} */
export const framesDrawn = (page) => page.evaluate(() => Reflect.get(window, 'gl').frames);

/** @type {(page: Page) => Promise<number>} */
export const gpuBytes = (page) => page.evaluate(() => Reflect.get(window, 'gl').bytes());

/**
 * Waits until the page has gone some animation frames without drawing or asking for one, and returns how many it has drawn.
 * @type {(page: Page) => Promise<number>}
 */
export const stillness = (page) => until('nothing is drawn', () => page.evaluate(async () => {
  const gl = Reflect.get(window, 'gl');
  const { frames, requests } = gl;
  for (let frame = 0; frame < 8; frame += 1) await new Promise(requestAnimationFrame);
  return frames === gl.frames && requests + 8 === gl.requests && frames;
}));

/**
 * Starts the scene, filling the window. `prepare` may add routes and scripts to the page first.
 * @param {Browser} browser
 * @param {string} url
 * @param {BrowserContextOptions & {query?: string, prepare?: (page: Page) => unknown}} [options]
 */
export async function openStage(browser, url, { query = '?quality=full', prepare, ...device } = {}) {
  const home = await (await fetch(url)).text();
  const parts = Object.fromEntries([...home.matchAll(/ (data-[a-z-]+)="([^"]+)"/g)].map(([, name, value]) => [name, value]));
  const modules = new URL(String(home.match(/"([^"]+\/modules\.js)"/)?.[1]), url).href;
  const page = await newDevice(browser, { viewport: { width: 480, height: 360 }, ...device });
  await page.addInitScript(watchWebGl);
  await page.addInitScript(watchMemories);
  await prepare?.(page);
  // Any address of the site will do; this one has no scripts of its own.
  await page.goto(`${url}healthz${query}`);
  await page.evaluate(async ({ parts, modules }) => {
    for (const [name, value] of Object.entries(parts)) document.body.setAttribute(name, value);
    const { loadScene } = await import(modules);
    /** @type {unknown[]} */
    const reports = [];
    const onReport = (/** @type {string} */ json) => reports.push(JSON.parse(json));
    const scene = await loadScene(onReport);
    document.body.replaceChildren(scene.canvas);
    Object.assign(window, { reports, scene });
  }, { parts, modules });
  const art = parts['data-art'];

  /**
   * What each report of this kind said, oldest first.
   * @type {(kind: string) => Promise<any[]>}
   */
  const reports = (kind) => page.evaluate((kind) => [...Reflect.get(window, 'reports')]
    .map((report) => report === kind || report[kind]).filter((said) => said !== undefined), kind);

  /**
   * Waits until there are more than `seen` reports of this kind, and returns the latest.
   * @type {(kind: string, seen?: number) => Promise<any>}
   */
  async function next(kind, seen = 0) {
    await until(`the scene reports ${kind}`, async () => (await reports(kind)).length > seen || (await reports('died')).length > 0);
    const said = await reports(kind);
    if (said.length <= seen) throw new Error(`the scene died: ${await reports('died')}`);
    return said.at(-1);
  }

  /** @type {(...cues: unknown[]) => Promise<void>} */
  const cue = (...cues) => page.evaluate((cues) => cues.forEach((cue) => Reflect.get(window, 'scene').cue(cue)), cues.map((cue) => JSON.stringify(cue)));

  /**
   * Sends cues that include a board or a camera, and waits until all is drawn and still.
   * @param {unknown[]} cues
   */
  async function show(...cues) {
    await next('ready');
    const seen = (await reports('drawn')).length;
    await cue(...cues);
    await next('drawn', seen);
    await stillness(page);
  }

  return { page, art, reports, next, cue, show, labels: () => next('labels') };
}
