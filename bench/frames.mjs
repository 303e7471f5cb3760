// The 3D view's frame time beside three.js on the same scene, and beside its own on a larger board.
// With `--pictures FOLDER` it saves what both pages show.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launch } from '../e2e/harness/browser.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { builtInLayout, openStage, piecesOn, snakeLayout } from '../e2e/harness/stage.mjs';
import { framesAtRest, peer, race, savePicture, viewport } from './drawing.mjs';
import { report } from './report.mjs';
import { CITY, TILES } from './three/serve.mjs';

/** @import { Contender } from './drawing.mjs' */

const ROUNDS = 3;

const { pictures } = parseArgs({ options: { pictures: { type: 'string' } } }).values;
const server = await startServer(null);
const browser = await launch(null, { webgl: true });

/** @type {(layout: (art: string) => import('../e2e/harness/stage.mjs').Layout) => Promise<Contender>} */
async function ours(layout) {
  const { page, art, show, cue } = await openStage(browser, server.url, { viewport });
  await show({ board: layout(art) }, { pieces: piecesOn(TILES) });
  return { page, hop: (millis) => cue({ hop: { piece: 0, to: TILES[0], millis } }) };
}

try {
  const contenders = [await ours(builtInLayout), await peer(browser, CITY), await ours(() => snakeLayout(90)), await ours(() => snakeLayout(1000))];
  const times = await race(browser, contenders, ROUNDS);
  for (const [kind, what] of /** @type {const} */ ([['wall', 'frame time'], ['cpu', 'CPU time a frame']])) {
    const [city, three, small, large] = times[kind];
    report({ what: `${what} on Mapa Urbano with 8 pieces`, ours: city, peer: three, peer_name: 'three.js', unit: 'ms', goal: 'at most 1.25 times' });
    const scaling = { what: `${what} at 1,000 tiles`, ours: large, unit: 'ms', goal: 'at most 1.5 times' };
    report({ ...scaling, peer: small, peer_name: '90 such tiles' });
    report({ ...scaling, peer: city, peer_name: "Mapa Urbano's 90" });
  }
  report({ what: 'frames drawn while nothing moves', ours: await framesAtRest(contenders[0]), unit: '', goal: 'none' });
  if (pictures) {
    await savePicture(contenders[0], join(pictures, 'frame-ggboard.webp'));
    await savePicture(contenders[1], join(pictures, 'frame-three.webp'));
  }
} finally {
  await browser.close();
  await server.stop();
}
