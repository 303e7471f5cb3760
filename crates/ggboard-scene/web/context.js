// Keeps WebGL from holding up the page. Most calls only join the GPU's queue, but a few wait until that queue
// is empty, and a page that waits for seconds can neither roll nor keep hosting its room.

/** Frames further apart than this many milliseconds mean that the GPU is the bottleneck. */
const SLOW_MS = 40;
const EXTENSIONS = ['EXT_texture_filter_anisotropic', 'WEBGL_debug_renderer_info'];

/**
 * Runs `open` with only the extensions that the scene uses on offer: wgpu would turn on some thirty,
 * and each is such a wait.
 * @param {WebGL2RenderingContext} context
 * @param {() => Promise<void>} open
 */
export async function withFewExtensions(context, open) {
  const offered = (context.getSupportedExtensions() ?? []).filter((name) => EXTENSIONS.includes(name));
  const enable = context.getExtension.bind(context);
  const shims = {
    getSupportedExtensions: () => offered,
    getExtension: (/** @type {string} */ name) => (offered.includes(name) ? enable(name) : null),
  };
  Object.assign(context, shims);
  await open();
  for (const name of Object.keys(shims)) Reflect.deleteProperty(context, name);
}

/**
 * Resizing the canvas is such a wait too. So on a slow GPU, where the resolution changes, a frame starts only
 * when the last is finished; a quick one may be a frame behind, which it needs to keep its rate.
 * @param {WebGL2RenderingContext} context
 */
export function paceFrames(context) {
  /** @type {WebGLSync[]} */
  const unfinished = [];
  let [last, slow] = [0, true];
  return {
    /** @param {boolean} resized */
    mayStart(resized) {
      while (unfinished[0] && context.getSyncParameter(unfinished[0], context.SYNC_STATUS) === context.SIGNALED) {
        context.deleteSync(unfinished.shift() ?? null);
      }
      return unfinished.length <= (slow || resized ? 0 : 1);
    },
    /** @param {number} now */
    queued(now) {
      [last, slow] = [now, now - last > SLOW_MS];
      const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
      if (fence) unfinished.push(fence);
      context.flush();
    },
  };
}
