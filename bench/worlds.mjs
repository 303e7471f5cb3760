// A frame of Ilha's island beside three.js with instancing, and what a world of 16 such maps costs beside one.
// With `--pictures FOLDER` it saves what both pages show.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launch, newDevice, until } from '../e2e/harness/browser.mjs';
import { createRoom } from '../e2e/harness/room.mjs';
import { startServer } from '../e2e/harness/server.mjs';
import { gpuBytes, openStage, piecesOn } from '../e2e/harness/stage.mjs';
import { framesAtRest, peer, race, savePicture, viewport } from './drawing.mjs';
import { report } from './report.mjs';

/** @import { Layout, Piece } from '../e2e/harness/stage.mjs' */

const ROUNDS = 7;
const MAPS = 16;

const { pictures } = parseArgs({ options: { pictures: { type: 'string' } } }).values;
const server = await startServer(null);
const browser = await launch(null, { webgl: true });

/** @returns {Promise<Layout>} The island as the play page describes it to the 3D view, which it does through `JSON.stringify`. */
async function island() {
  const page = await newDevice(browser, { viewport: { width: 400, height: 400 } });
  await page.addInitScript(() => {
    const { stringify } = JSON;
    Reflect.set(JSON, 'stringify', (/** @type {any} */ value) => {
      if (value?.board?.scenery) Reflect.set(window, 'island', value.board);
      return stringify(value);
    });
  });
  await createRoom(page, server.url, 'Ana', { view: '3d' });
  await page.getByTestId('board-select').selectOption('ilha');
  await page.locator('[data-testid="board-thumbnail"][value="ilha"]:checked').waitFor({ state: 'attached' });
  await page.getByTestId('start-game').click();
  const layout = await until('the island is shown', () => page.evaluate(() => Reflect.get(window, 'island')));
  await page.context().close();
  return layout;
}

/**
 * Shows `count` maps in turn, each with a picture of its own, and stays on the last.
 * @type {(layout: Layout, pieces: Piece[], count: number) => Promise<import('./drawing.mjs').Contender>}
 */
async function ours(layout, pieces, count) {
  const { page, show, cue } = await openStage(browser, server.url, { viewport });
  for (let map = 0; map < count; map += 1) await show({ board: { ...layout, picture: `${layout.picture}?${map}` } }, { pieces });
  return { page, hop: (millis) => cue({ hop: { piece: 0, to: pieces[0].tile, millis } }) };
}

try {
  const layout = await island();
  assert.equal(layout.scenery?.props.length, 300);
  const pieces = piecesOn([5, 1, 9, 14, 20, 26, 31, 40].map((index) => layout.tiles[index].id));
  const table = { layout: { ...layout, picture: 'boards/ilha/ilha.webp' }, pieces };
  const contenders = [await ours(layout, pieces, 1), await peer(browser, table), await ours(layout, pieces, MAPS)];
  const times = await race(browser, contenders, ROUNDS);
  for (const [kind, what] of /** @type {const} */ ([['wall', 'frame time'], ['cpu', 'CPU time a frame']])) {
    const [one, three, many] = times[kind];
    report({ what: `${what} on Ilha's island, with 300 props and 8 pieces`, ours: one, peer: three, peer_name: 'three.js', unit: 'ms', goal: 'at most 1.25 times' });
    report({ what: `${what} after ${MAPS} such maps`, ours: many, peer: one, peer_name: 'one', unit: 'ms', goal: 'at most 1.1 times' });
  }
  const [one, many] = [await gpuBytes(contenders[0].page) / 1e6, await gpuBytes(contenders[2].page) / 1e6];
  report({ what: `GPU memory after ${MAPS} such maps`, ours: many, peer: one, peer_name: 'one', unit: 'MB', goal: 'at most 3 times' });

  report({ what: 'frames of a world drawn while nothing moves', ours: await framesAtRest(contenders[2]), unit: '', goal: 'none' });
  if (pictures) {
    await savePicture(contenders[0], join(pictures, 'world-ggboard.webp'));
    await savePicture(contenders[1], join(pictures, 'world-three.webp'));
  }
} finally {
  await browser.close();
  await server.stop();
}
