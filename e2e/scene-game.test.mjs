// The 3D view inside the real page: the preview, a game between two browsers, and the fall back to 2D.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, screenshot, until } from './harness/browser.mjs';
import { changed, readPixels } from './harness/pixels.mjs';
import { agreement, createRoom, joinRoom, play } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { framesDrawn, stillness, watchWebGl } from './harness/stage.mjs';

async function open3d(t) {
  const [server, browser] = [await startServer(t), await launch(t, { webgl: true })];
  const page = await newDevice(browser, { viewport: { width: 760, height: 440 } });
  await page.addInitScript(watchWebGl);
  return { url: server.url, browser, page };
}

const shows = (page, view, camera = 'perspective') => page.locator(`[data-testid="board-view"][data-view="${view}"][data-camera="${camera}"]`).waitFor();

/** The canvas alone, once it is still: labels and messages would differ between pictures too. */
async function canvasPixels(page, name) {
  await stillness(page);
  await screenshot(page, name);
  await page.evaluate(() => {
    document.adoptedStyleSheets = [new CSSStyleSheet()];
    document.adoptedStyleSheets[0].replaceSync('body * { visibility: hidden !important } body canvas { visibility: visible !important }');
  });
  const pixels = readPixels(await page.screenshot({ clip: await page.locator('canvas').boundingBox() }));
  await page.evaluate(() => { document.adoptedStyleSheets = []; });
  return pixels;
}

test('in 3D a roll moves a piece, V changes the view, and a lost context leaves the game going in 2D', async (t) => {
  const { url, browser, page } = await open3d(t);
  const guest = await newDevice(browser);
  await joinRoom(guest, await createRoom(page, url, 'Ana', { view: '3d', pace: 'fast' }), 'Bia');
  await page.getByTestId('start-game').click();
  await shows(page, '3d');
  const following = await canvasPixels(page, 'scene-perspective');

  await page.keyboard.press('v');
  await shows(page, '3d', 'orthographic');
  const above = await canvasPixels(page, 'scene-top');
  assert.ok(changed(following, above).length > above.length / 3, 'V changes most of the picture');

  // The top view stands still, so only pieces can change it.
  const start = (await agreement([page, guest])).map(({ tile }) => tile);
  await play([page, guest], 3);
  await until('a piece has left the start and someone may act', async () => {
    const ready = await Promise.all([page, guest].map((each) => each.locator('[data-testid="roll"]:enabled, [data-testid="path-option"]').count()));
    if (!ready.some(Boolean)) return false;
    return (await agreement([page, guest])).some(({ tile }, seat) => tile !== start[seat]) || play([page, guest], 1);
  });
  const moved = changed(above, await canvasPixels(page, 'scene-moved')).length;
  assert.ok(moved > 100 && moved < above.length / 20, `${moved} pixels changed`);

  await page.locator('canvas').evaluate((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await shows(page, '2d', 'orthographic');
  await play([page, guest], 3);
  await agreement([page, guest]);
  assertNoFaults(page, guest);
});

test('the chosen character turns on the home page, and stands still for reduced motion', async (t) => {
  const { url, page } = await open3d(t);
  const preview = page.locator('[data-testid="preview"][data-view="3d"]');
  const look = async () => readPixels(await preview.screenshot());
  await page.goto(url);
  const first = await look();
  await until('the character has turned', async () => changed(first, await look()).length > 100);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  const still = await look();
  const frames = await stillness(page);
  // A new player's character is drawn by lot, so no one place in the list is sure to be another.
  await page.locator('[data-testid="character"]:not(:checked)').first().click();
  await until('another character is drawn', async () => (await framesDrawn(page)) > frames && changed(still, await look()).length > 100);
  await stillness(page);
  assertNoFaults(page);
});

test('the 3D module comes only when asked for, with progress and without holding up a roll, and the switch goes both ways', async (t) => {
  const { url, page } = await open3d(t);
  let letThrough;
  await page.route('**/scene_bg.wasm', (route) => { letThrough = () => route.continue(); });
  await createRoom(page, url, 'Ana');
  await page.getByTestId('start-game').click();
  await play([page], 1);
  assert.equal(letThrough, undefined);

  await page.getByTestId('view-switch').click();
  await page.getByTestId('scene-progress').waitFor();
  await play([page], 1);
  await (await until('the module is asked for', () => letThrough))();
  await page.locator('[data-testid="board-view"][data-view="3d"]').waitFor();
  await page.getByTestId('view-switch').click();
  await page.locator('[data-testid="board-view"][data-view="2d"]').waitFor();
  assertNoFaults(page);
});
