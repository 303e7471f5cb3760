// Starts the 3D view in a page: gives its module a canvas, and runs frames only while it asks.
import { paceFrames, withFewExtensions } from './context.js';
import { watchGestures } from './gestures.js';
import { decode, lettering, wood } from './pixels.js';

/**
 * @typedef {object} Options
 * @property {(onProgress: (share: number) => void) => Promise<Module>} load Downloads and starts the module.
 * @property {string} models The address of the folder of models.
 * @property {(json: string) => void} onReport Takes each `Report`; never called from within a call of the page's.
 *
 * @typedef {object} Scene
 * @property {HTMLCanvasElement} canvas Fills its positioned parent, and may be moved to another at any time.
 * @property {(json: string) => void} cue Takes a `Cue`. It does nothing before `ready` and after `died`.
 *
 * @typedef {object} Module The exports of `src/draw/exports.rs`.
 * @property {(canvas: HTMLCanvasElement, host: ReturnType<typeof makeHost>, adaptQuality: boolean) => Promise<void>} start
 * @property {(json: string, now: number) => void} cue
 * @property {(json: string) => void} gesture
 * @property {(now: number, width: number, height: number, pixelRatio: number, stale: boolean) => number} frame
 * @property {() => string[]} reports
 */

/** `Next` in `src/draw/frame.rs`. */
const AT_ONCE = 1;
const AT_LEISURE = 2;
/** The pause between leisurely frames, in milliseconds: it skips every other frame of a 60 Hz screen. */
const LEISURE_MS = 20;
/** A model's texture is drawn a few hundred pixels tall at most. */
const MODEL_TEXTURE_SIDE = 1024;

/**
 * Returns at once and never throws: whatever goes wrong is reported as `died`.
 * `?quality=full` in the page's address keeps the scene from lowering its quality when frames are slow.
 * @param {Options} options
 * @returns {Scene}
 */
export function startScene({ load, models, onReport }) {
  const canvas = document.createElement('canvas');
  canvas.setAttribute('aria-hidden', 'true');
  Object.assign(canvas.style, { position: 'absolute', inset: '0', width: '100%', height: '100%', touchAction: 'none' });
  /** @type {Module | undefined} */
  let module;
  /** @type {ReturnType<typeof paceFrames>} */
  let pace;
  let dead = false;
  let scheduled = false;
  let stale = true;
  let inSight = true;
  let size = { width: 0, height: 0 };

  /** @param {unknown} reason */
  function fail(reason) {
    if (dead) return;
    [dead, module] = [true, undefined];
    console.warn('The 3D view stopped:', reason);
    setTimeout(() => onReport(JSON.stringify({ died: String(reason) })));
  }

  /**
   * A module that has thrown once is in no state to be called again.
   * @template T
   * @param {(module: Module) => T} call
   */
  function guarded(call) {
    try {
      return module && call(module);
    } catch (error) {
      fail(error);
      return undefined;
    }
  }

  function deliver() {
    guarded(({ reports }) => reports())?.forEach((json) => onReport(json));
  }

  function wake() {
    if (scheduled || !module) return;
    scheduled = true;
    requestAnimationFrame(runFrame);
  }

  /** @param {number} now */
  function runFrame(now) {
    scheduled = false;
    if (size.width < 1 || size.height < 1) return;
    if (!pace.mayStart(stale)) return wake();
    const next = guarded(({ frame }) => frame(now, size.width, size.height, devicePixelRatio, stale));
    pace.queued(now);
    stale = false;
    if (next === AT_ONCE) wake();
    if (next === AT_LEISURE && inSight && !scheduled) {
      scheduled = true;
      setTimeout(() => requestAnimationFrame(runFrame), LEISURE_MS);
    }
    deliver();
  }

  function redraw() {
    stale = true;
    wake();
  }

  async function start() {
    // The scene brings its own depth and multisampling. Asking first also spares a download that cannot be used.
    const context = canvas.getContext('webgl2', { antialias: false, depth: false });
    if (!context) throw new Error('this browser offers no WebGL2');
    canvas.addEventListener('webglcontextlost', () => fail('the WebGL context was lost'));
    const loaded = await load((progress) => dead || onReport(JSON.stringify({ progress })));
    if (dead) return;
    const host = makeHost(models, context.getParameter(context.MAX_TEXTURE_SIZE), wake, fail);
    const adaptQuality = new URLSearchParams(location.search).get('quality') !== 'full';
    await withFewExtensions(context, () => loaded.start(canvas, host, adaptQuality));
    if (dead) return;
    [module, pace] = [loaded, paceFrames(context)];

    new ResizeObserver((entries) => {
      size = entries[entries.length - 1].contentRect;
      redraw();
    }).observe(canvas);
    new IntersectionObserver((entries) => {
      inSight = entries[entries.length - 1].isIntersecting;
      wake();
    }).observe(canvas);
    // A move to another screen can change the pixel ratio alone, and a phone may blank a hidden canvas.
    addEventListener('resize', wake);
    document.addEventListener('visibilitychange', redraw);
    watchGestures(canvas, (gesture) => {
      guarded((module) => module.gesture(JSON.stringify(gesture)));
      deliver();
    });
    onReport('"ready"');
  }

  start().catch(fail);
  return { canvas, cue: (json) => guarded((module) => module.cue(json, performance.now())) };
}

/** @param {string} url */
async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}

/**
 * What the module asks of the browser: `Host` in `src/draw/page.rs`.
 * @param {string} models
 * @param {number} textureLimit The longest side that the GPU takes.
 * @param {() => void} wake Asks for a frame.
 * @param {(reason: unknown) => void} fail Ends the scene.
 */
function makeHost(models, textureLimit, wake, fail) {
  /** @type {(character: string, file: string) => string} */
  const address = (character, file) => {
    // The name may come from another player, and must not lead out of the folder.
    if (/^\.*$/.test(character)) throw new Error('no such character');
    return `${models}/${encodeURIComponent(character)}/${encodeURIComponent(file)}`;
  };
  return {
    wake,
    fail,
    wood,
    lettering,
    /** @type {(message: string) => void} */
    warn: (message) => console.warn(`3D view: ${message}`),
    /** @type {(millis: number) => Promise<void>} */
    sleep: (millis) => new Promise((resolve) => setTimeout(resolve, millis)),
    /** @type {(character: string, file: string) => Promise<Uint8Array>} */
    modelFile: async (character, file) => new Uint8Array(await (await fetchOk(address(character, file))).arrayBuffer()),
    /** @type {(character: string, file: string) => ReturnType<typeof decode>} */
    modelTexture: async (character, file) => decode(address(character, file), MODEL_TEXTURE_SIDE),
    /** @type {(url: string) => ReturnType<typeof decode>} */
    picture: (url) => decode(url, textureLimit),
  };
}
