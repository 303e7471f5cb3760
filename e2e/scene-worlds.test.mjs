// The 3D view on the maps of a world: relief, props, light and fog, and which maps it keeps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, launch, until } from './harness/browser.mjs';
import { changed, readPixels } from './harness/pixels.mjs';
import { startServer } from './harness/server.mjs';
import { framesDrawn, gpuBytes, openStage, piecesOn, snakeLayout, stillness } from './harness/stage.mjs';

async function open(t, options) {
  const stage = await openStage(await launch(t, { webgl: true }), (await startServer(t)).url, options);
  t.after(() => assertNoFaults(stage.page));
  return stage;
}

/** Twelve tiles, 300 pixels apart. Tile 6 is at (750, 450). */
const map = (scenery = {}, more = {}) => ({
  ...snakeLayout(12), tile_radius: 40, scenery: { grid: [1, 1], heights: [], props: [], light: 'day', fog: false, ...scenery }, ...more,
});

async function pixelsOf(page, clip) {
  await stillness(page);
  return readPixels(await page.screenshot({ clip }));
}

const brightness = (pixels) => pixels.reduce((sum, { color: [red, green, blue] }) => sum + red + green + blue, 0) / pixels.length;

test('on a hill, a tile on offer is marked and tapped where it shows', async (t) => {
  const { page, show, labels, next } = await open(t);
  await show({ board: map() }, { options: [6] }, { camera: 'orthographic' });
  const [level] = (await labels()).options;
  await show({ board: map({ heights: [60, 60, 60, 60] }) });
  const [raised] = (await labels()).options;
  assert.ok(raised.y < level.y - 40 && Math.abs(raised.x - level.x) < 1, JSON.stringify([level, raised]));
  await page.mouse.click(raised.x, raised.y);
  assert.equal(await next('picked'), 6);
});

test('a tower before the followed piece is cut away, and hides a piece that is not followed', async (t) => {
  const { page, show, cue, labels } = await open(t);
  const [pieces, props] = [piecesOn([6, 6]).slice(0, 1), [{ model: 'tower', x: 750, y: 560, turn: 0, size: 12, glow: 0 }]];
  /** The share of the pixels round the piece that change when it takes another colour and character. */
  const seen = async () => {
    const [{ x, y }] = (await labels()).pieces;
    const clip = { x: x - 14, y: y + 6, width: 28, height: 28 };
    const before = await pixelsOf(page, clip);
    await cue({ pieces: [{ ...piecesOn([6, 6])[1], id: 0 }] });
    await until('the other model has come', () => page.evaluate(() => performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.png')).length > 1));
    const after = await pixelsOf(page, clip);
    await cue({ pieces });
    return changed(before, after).length / before.length;
  };
  await show({ board: map({ props }) }, { pieces }, { overview: true });
  await until('the tower has come', () => page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('props.mtl'))));
  await until('it hides the piece', async () => await seen() < 0.05);
  await cue({ follow: 0 });
  await stillness(page);
  assert.ok(await seen() > 0.25);
});

test('night is darker than day but by a torch, and fog lifts round a tile that is reached', async (t) => {
  const { page, show, cue } = await open(t);
  const middle = { x: 200, y: 215, width: 80, height: 20 };
  await show({ board: map() }, { camera: 'orthographic' });
  const day = await pixelsOf(page, middle);
  await show({ board: map({ light: 'night' }) });
  const night = brightness(await pixelsOf(page, middle));
  await show({ board: map({ light: 'night', props: [{ model: 'torch', x: 600, y: 560, turn: 0, size: 1, glow: 8 }] }) });
  assert.ok(night < 0.7 * brightness(day) && brightness(await pixelsOf(page, middle)) > 1.2 * night);

  await show({ board: map({ fog: true }) });
  assert.ok(changed(day, await pixelsOf(page, middle)).length > 0.9 * day.length);
  await cue({ reached: [6, 7] });
  assert.ok(changed(day, await pixelsOf(page, middle)).length < 0.3 * day.length);
});

test('a recent map returns without its picture being loaded again, older ones hold no memory, and nothing is drawn at rest', async (t) => {
  const loaded = [];
  const prepare = (page) => page.on('request', (request) => loaded.push(...request.url().match(/(?<=webp\?)\d+/) ?? []));
  const { page, art, show } = await open(t, { prepare });
  const visit = (number) => show({ board: map({}, { picture: `${art}/boards/ilha/ilha-1.webp?${number}` }) });
  for (const number of [1, 2, 3]) await visit(number);
  const ofThree = await gpuBytes(page);
  await visit(1);
  assert.deepEqual(loaded, ['1', '2', '3']);
  for (const number of [4, 5, 6]) await visit(number);
  assert.ok(await gpuBytes(page) < 1.1 * ofThree);
  await show({ board: snakeLayout(12) });
  assert.ok(await gpuBytes(page) < ofThree - 3 * 4 * 1024 * 768);
  assert.equal(await stillness(page), await framesDrawn(page));
});
