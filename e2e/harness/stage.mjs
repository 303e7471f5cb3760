// The 3D view alone on a blank page of the site, cued by the test instead of by a game.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { newDevice, until } from './browser.mjs';

const read = (path) => JSON.parse(readFileSync(fileURLToPath(new URL(`../../${path}`, import.meta.url)), 'utf8'));

const COLORS = [[229, 72, 77], [42, 122, 226], [48, 164, 108], [245, 180, 0], [142, 78, 198], [247, 107, 21], [18, 165, 178], [233, 61, 160]];

/** One piece on each of these tiles, each of another character. */
export function piecesOn(tiles) {
  const characters = read('assets/models/characters.json');
  return tiles.map((tile, seat) => ({ seat, character: characters[seat].id, color: COLORS[seat], tile }));
}

/** A built-in board as a `Layout`; `art` is the address of the site's art. */
export function builtInLayout(art, name = 'mapa-urbano') {
  const { width, height, tile_radius, image, tiles } = read(`boards/${name}/${name}.json`);
  const look = ({ id, x, y, type = 'normal', connections = [], action }) => (
    { id, x, y, look: type, label: '', connections, jumps: action?.target === undefined ? [] : [action.target] });
  return { width, height, tile_radius, picture: `${art}/boards/${name}/${image}`, tiles: tiles.map(look) };
}

/** `count` tiles, numbered from 1, that snake over a board of 1200 × 900 without a picture. */
export function snakeLayout(count) {
  const columns = Math.ceil(Math.sqrt((count * 4) / 3));
  const step = Math.min(1200 / columns, 900 / Math.ceil(count / columns));
  const tiles = Array.from({ length: count }, (_, index) => {
    const [row, along] = [Math.floor(index / columns), index % columns];
    const [x, y] = [row % 2 ? columns - 1 - along : along, row].map((place) => (place + 0.5) * step);
    const last = index === count - 1;
    const look = index === 0 ? 'start' : last ? 'finish' : index % 5 ? 'normal' : 'special';
    return { id: index + 1, x, y, look, label: String(index + 1), connections: last ? [] : [index + 2], jumps: [] };
  });
  return { width: 1200, height: 900, tile_radius: 0.35 * step, picture: null, tiles };
}

/** Runs in a page before its scripts: `window.gl.frames` counts the animation frames in which WebGL drew. */
export function watchWebGl() {
  const gl = (window.gl = { frames: 0, lastFrame: -1, objects: 0, context: null, memory: null });
  const prototype = WebGL2RenderingContext.prototype;
  const after = (name, note) => {
    const original = prototype[name];
    prototype[name] = function watched(...args) {
      note(this);
      return original.apply(this, args);
    };
  };
  for (const name of ['drawElements', 'drawElementsInstanced']) {
    after(name, (context) => {
      gl.frames += Number(gl.lastFrame !== document.timeline.currentTime);
      Object.assign(gl, { lastFrame: document.timeline.currentTime, context });
    });
  }
  for (const kind of ['Texture', 'Buffer', 'Renderbuffer', 'Framebuffer', 'Sampler', 'Program']) {
    after(`create${kind}`, () => { gl.objects += 1; });
    after(`delete${kind}`, () => { gl.objects -= 1; });
  }
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    if ((await source).url.includes('scene')) gl.memory = made.instance.exports.memory;
    return made;
  };
}

/** Waits until the page has gone some animation frames without drawing, and returns how many it has drawn. */
export function stillness(page) {
  return until('nothing is drawn', () => page.evaluate(async () => {
    const { frames } = window.gl;
    for (let frame = 0; frame < 8; frame += 1) await new Promise(requestAnimationFrame);
    return frames === window.gl.frames && frames;
  }));
}

/**
 * Starts the scene, filling the window. `prepare` may add routes and scripts to the page first.
 * The other options are those of Playwright's `newContext`.
 */
export async function openStage(browser, url, { query = '?quality=full', prepare, ...device } = {}) {
  const home = await (await fetch(url)).text();
  const data = (name) => home.match(new RegExp(`data-${name}="([^"]+)"`))[1];
  const [folder, art] = ['scene', 'art'].map((name) => new URL(data(name), url).href);
  const page = await newDevice(browser, { viewport: { width: 480, height: 360 }, ...device });
  await page.addInitScript(watchWebGl);
  await prepare?.(page);
  // Any page of the site will do; this one has no scripts of its own.
  await page.goto(`${url}healthz${query}`);
  await page.evaluate(async ([folder, models, bytes]) => {
    const { startScene } = await import(`${folder}/loader.js`);
    document.head.append(Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' }));
    window.reports = [];
    window.scene = startScene({ bytes, models, onReport: (json) => window.reports.push(JSON.parse(json)) });
    document.body.replaceChildren(window.scene.canvas);
  }, [folder, `${art}/models`, Number(data('scene-bytes'))]);

  /** What each report of this kind said, oldest first. */
  const reports = (kind) => page.evaluate((kind) => window.reports.map((report) => (report === kind ? true : report[kind])).filter((said) => said !== undefined), kind);
  const next = (kind, seen = 0) => until(`the scene reports ${kind}`, async () => (await reports(kind)).slice(seen).length || (await reports('died')).length)
    .then(async () => {
      const [said, [death]] = [await reports(kind), await reports('died')];
      if (said.length <= seen) throw new Error(`the scene died: ${death}`);
      return said.at(-1);
    });
  const cue = (...cues) => page.evaluate((cues) => cues.forEach((cue) => window.scene.cue(JSON.stringify(cue))), cues);
  /** Sends cues that include a board or a camera, and waits until all is drawn and still. */
  async function show(...cues) {
    await next('ready');
    const seen = (await reports('drawn')).length;
    await cue(...cues);
    await next('drawn', seen);
    await stillness(page);
  }
  const labels = async () => (await reports('labels')).at(-1);
  return { page, art, reports, next, cue, show, labels };
}
