// Runs in each page of a site on trial. It waits for the play page, starts the modules that the page loads on
// demand, goes on to the editor, and tells xtask how that went.
/* global console, document, fetch, location, setTimeout */

/** The pages catch their own failures, and say why in the console. */
let lastError = 'it says that it could not run';
console.error = (...parts) => { lastError = parts.join(' '); };

/**
 * Waits until the page's program has drawn a control.
 * @param {string} control Its `data-testid`.
 */
async function drawn(control) {
  while (!document.querySelector(`[data-testid="${control}"]`)) {
    if (document.querySelector('#stopped:not([hidden]), #too-old:not([hidden])')) throw lastError;
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** @param {string} script A module's glue. */
async function instantiate(script) {
  const module = await import(script);
  await module.default();
  return module;
}

/**
 * Builds the 3D view too, where the browser can draw.
 * @param {string} script
 */
async function startScene(script) {
  const module = await instantiate(script);
  if (!document.createElement('canvas').getContext('webgl2')) return;
  const loader = await import(script.replace(/scene\.js$/, 'loader.js'));
  await new Promise((resolve, reject) => {
    const onReport = (/** @type {string} */ json) => {
      const report = JSON.parse(json);
      if (report === 'ready') resolve(undefined);
      if (report.died) reject(report.died);
    };
    loader.startScene({ load: async () => module, models: '', onReport });
  });
}

/** @type {{reportTo: string, scripts: Record<string, string>}} */
const { reportTo, scripts } = await (await fetch('/probe.json')).json();

/** @param {string} verdict */
function report(verdict) {
  // The pages' policy lets them fetch from their own site only, but go anywhere.
  location.href = reportTo + verdict.slice(0, 500).replace(/[^\w.,:;()/-]+/g, '+');
}

let trying = location.pathname === '/' ? 'play' : 'editor';
try {
  if (trying === 'play') {
    await drawn('create-room');
    for (trying of Object.keys(scripts).filter((name) => name !== 'play' && name !== 'editor')) {
      await (trying === 'scene' ? startScene : instantiate)(scripts[trying]);
    }
    location.href = '/editor/index.html';
  } else {
    await drawn('detect');
    report('started');
  }
} catch (error) {
  report(`${trying}: ${error}`);
}

export {};
