// Models as other tools write them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, launch, until } from './harness/browser.mjs';
import { mostly, readPixels, twoTone } from './harness/pixels.mjs';
import { startServer } from './harness/server.mjs';
import { openStage } from './harness/stage.mjs';

test('a texture shows on a material whose own colour is black', async (t) => {
  const files = {
    'banner.obj': 'mtllib banner.mtl\nusemtl cloth\nv 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n',
    'banner.mtl': 'newmtl cloth\nillum 4\nKd 0.00 0.00 0.00\nKa 0.00 0.00 0.00\nmap_Kd banner.png\n',
    'banner.png': twoTone([220, 20, 30], [20, 30, 220]),
  };
  const prepare = (page) => page.route('**/models/banner/*', (route) => route.fulfill({ body: files[route.request().url().split('/').pop()] }));
  const { page, show } = await openStage(await launch(t, { webgl: true }), (await startServer(t)).url, { prepare });
  const tiles = [1, 2, 3].map((id) => ({ id, x: 70 * id - 20, y: 90, look: 'normal', label: '', connections: [], jumps: [] }));
  const picture = `data:image/png;base64,${twoTone([255, 255, 255]).toString('base64')}`;
  await show({ board: { width: 240, height: 180, tile_radius: 22, picture, tiles } }, { pieces: [{ id: 0, character: 'banner', color: [20, 200, 30], tile: 2 }] });
  await until('the banner is red and blue', async () => {
    const pixels = readPixels(await page.screenshot());
    const [red, blue] = [0, 2].map((channel) => mostly(channel, pixels).length);
    assert.ok(red > 300 && blue > 300, JSON.stringify({ red, blue }));
    return true;
  });
  assertNoFaults(page);
});
