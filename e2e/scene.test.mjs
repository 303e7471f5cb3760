// The 3D view alone, driven by cues: what it draws, when it draws, and how it is steered.
import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { assertNoFaults, launch, until } from './harness/browser.mjs';
import { wasmBytes } from './harness/memories.mjs';
import { blot, changed, mostly, readPixels, twoTone } from './harness/pixels.mjs';
import { startServer } from './harness/server.mjs';
import { builtInLayout, framesDrawn, openStage, piecesOn, snakeLayout, stillness } from './harness/stage.mjs';

const [RED, BLUE, WHITE] = [[220, 20, 30], [20, 30, 220], [255, 255, 255]];
/** A hop that no machine is too slow to catch in the air. */
const ENDLESS_MS = 3_600_000;

let server, browser;
before(async () => { [server, browser] = [await startServer(null), await launch(null, { webgl: true })]; });
after(async () => { await browser?.close(); await server?.stop(); });

async function open(t, options) {
  const stage = await openStage(browser, server.url, options);
  t.after(async () => {
    await stage.page.context().close();
    assertNoFaults(stage.page);
  });
  return { ...stage, look: async () => readPixels(await stage.page.screenshot()) };
}

/** Three tiles in a row across the middle of a picture. */
function rowOn(picture) {
  const tile = (id) => ({ id, x: 70 * id - 20, y: 90, look: 'normal', label: '', connections: [], jumps: [] });
  return { width: 240, height: 180, tile_radius: 22, picture: `data:image/png;base64,${picture.toString('base64')}`, tiles: [1, 2, 3].map(tile) };
}

const piece = (character, tile = 2) => ({ id: 0, character, color: [20, 200, 30], tile });
const surface = (page) => page.evaluate(() => [window.scene.canvas.width, window.scene.canvas.height]);
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('a picture red above and blue below is drawn that way, in its exact colours, by both cameras', async (t) => {
  const { show, look } = await open(t);
  for (const camera of ['perspective', 'orthographic']) {
    await show({ board: rowOn(twoTone(RED, BLUE)) }, { camera });
    const pixels = await look();
    const [red, blue] = [RED, BLUE].map((color) => blot(pixels.filter((pixel) => String(pixel.color) === String(color))));
    assert.ok(red.count > 10_000 && blue.count > 10_000 && red.y < blue.y, JSON.stringify({ camera, red, blue }));
  }
});

test("a model's texture is upright, and is found beside the model whatever path its MTL names", async (t) => {
  const files = {
    // A banner in millimetres, far from the origin.
    'banner.obj': 'mtllib banner.mtl\nusemtl cloth\nv 900 0 0\nv 1500 0 0\nv 1500 900 0\nv 900 900 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n',
    'banner.mtl': 'newmtl cloth\nmap_Kd C:\\art\\My Pawn.png\n',
    'My%20Pawn.png': twoTone(RED, BLUE),
  };
  const prepare = (page) => page.route('**/models/banner/*', (route) => route.fulfill({ body: files[route.request().url().split('/').pop()] }));
  const { show, look } = await open(t, { prepare });
  await show({ board: rowOn(twoTone(WHITE)) }, { pieces: [piece('banner')] });
  await until('the banner is drawn', async () => {
    const pixels = await look();
    const [red, blue] = [0, 2].map((channel) => blot(mostly(channel, pixels)));
    assert.ok(red.count > 300 && blue.count > 300 && red.y < blue.y, JSON.stringify({ red, blue }));
    return true;
  });
});

test("a piece whose model is absent, broken or never comes is a pawn in its seat's colour, with a shadow", async (t) => {
  const bodies = { broken: 'v 0 0 0\nf 1 2 9\n', empty: '', point: 'v 0 0 0\nf 1 1 1\n' };
  const prepare = (page) => page.route(/models\/(broken|empty|point|stalled)\//, (route) => {
    const body = bodies[route.request().url().split('/').at(-2)];
    return body === undefined ? undefined : route.fulfill({ body });
  });
  const { show, look } = await open(t, { prepare });
  for (const character of ['absent', '..', 'broken', 'empty', 'point', 'stalled']) {
    await show({ board: rowOn(twoTone(WHITE)) }, { pieces: [piece(character)] });
    const pixels = await look();
    const pawn = blot(mostly(1, pixels));
    const shadow = blot(pixels.filter(({ color }) => String(color) === '153,158,173'));
    assert.ok(pawn.count > 2000 && shadow.count > 100 && shadow.x > pawn.x, JSON.stringify({ character, pawn, shadow }));
  }
});

test('a board whose picture is unreadable plays on a plain ground, and so does one of 10,000 tiles', async (t) => {
  const { show, cue, look, page, labels } = await open(t);
  for (const board of [{ ...snakeLayout(12), picture: 'data:image/png;base64,AAAA' }, snakeLayout(10_000)]) {
    await show({ board }, { reduced_motion: true }, { pieces: [piece('absent', 7)] }, { follow: 0 });
    const pixels = await look();
    assert.ok(mostly(1, pixels).length > 200, 'the pawn shows');
    assert.ok(pixels.filter(({ color }) => color.every((channel) => channel < 90)).length > 200, 'the numbers show');
  }
  await cue({ hop: { piece: 0, to: 99_999, millis: 0 } }, { hop: { piece: 5, to: 1, millis: 0 } }, { options: [99_999] }, 'nonsense');
  await stillness(page);
  assert.deepEqual((await labels()).pieces.map(({ id }) => id), [0]);
});

test("a 1280 × 720 view at a pixel ratio of 3.5 draws at a ratio of 2, or at the GPU's limit", async (t) => {
  const smallGpu = (page) => page.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function limited(name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  for (const [prepare, expected] of [[undefined, [2560, 1440]], [smallGpu, [2048, 1152]]]) {
    const { show, page } = await open(t, { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 3.5, prepare });
    await show({ board: rowOn(twoTone(RED)) });
    assert.deepEqual(await surface(page), expected);
    assert.ok(mostly(0, readPixels(await page.screenshot({ scale: 'css' }))).length > 100_000);
  }
});

test('a hop rises and lands on its tile; then no frame is drawn, whatever is said again', async (t) => {
  const { show, cue, page, labels } = await open(t, { viewport: { width: 320, height: 240 } });
  const state = (tile) => [{ pieces: [piece('duck', tile)] }, { active: 0 }, { options: [1, 2, 3] }, { camera: 'orthographic' }];
  await show({ board: rowOn(twoTone(WHITE)) }, ...state(1));
  const { pieces: [start], options: [first, , third] } = await labels();
  await cue({ hop: { piece: 0, to: 3, millis: 60_000 } }, ...state(3));
  await until('the piece is in the air, on its way', async () => {
    const [{ x, y }] = (await labels()).pieces;
    return x > first.x + 2 && x < third.x && y < start.y - 1;
  });
  await cue({ hop: { piece: 0, to: 3, millis: 100 } });
  await until('it has landed', async () => distance((await labels()).pieces[0], { x: third.x, y: start.y }) < 0.1);
  const frames = await stillness(page);
  await cue(...state(3), 'home');
  assert.equal(await stillness(page), frames);

  await cue({ reduced_motion: true }, { jump: { piece: 0, to: 1, millis: ENDLESS_MS } }, { cheer: { piece: 0 } });
  assert.equal(await stillness(page), frames + 1);
  assert.ok(distance((await labels()).pieces[0], start) < 0.1);
});

test('eight pieces on one tile stand apart', async (t) => {
  const { show, labels } = await open(t);
  await show({ board: rowOn(twoTone(WHITE)) }, { camera: 'orthographic' }, { pieces: piecesOn(Array(8).fill(2)).map((piece) => ({ ...piece, character: 'cat' })) });
  const { pieces } = await labels();
  assert.equal(pieces.length, 8);
  assert.ok(pieces.every((a) => pieces.every((b) => a === b || distance(a, b) > 30)), JSON.stringify(pieces));
});

test('two pieces of one colour stand apart and move alone, and are labelled again on a board sent again', async (t) => {
  const { show, cue, labels, reports, page } = await open(t);
  const ids = [256, 2 ** 39 + 256];
  const state = (tiles) => [{ board: rowOn(twoTone(WHITE)) }, { pieces: ids.map((id, index) => ({ ...piece('cat', tiles[index]), id })) }];
  await show({ camera: 'orthographic' }, ...state([1, 1]));
  const { pieces: before } = await labels();
  assert.deepEqual(before.map(({ id }) => id), ids);
  assert.ok(distance(...before) > 30, JSON.stringify(before));

  await cue({ hop: { piece: ids[1], to: 3, millis: 0 } });
  await until('only the second has gone', async () => {
    const [stayed, gone] = (await labels()).pieces;
    return gone.x - before[1].x > 200 && distance(stayed, before[0]) < 100;
  });
  await stillness(page);
  const reported = (await reports('labels')).length;
  await cue(...state([1, 3]));
  await until('the labels come again', async () => (await reports('labels')).length > reported);
});

test('a tap picks a marked option; drag, wheel and pinch move the camera, and Home brings it back', async (t) => {
  const { show, cue, page, art, labels, reports, next, look } = await open(t, { viewport: { width: 360, height: 300 }, hasTouch: true });
  await show({ reduced_motion: true }, { board: builtInLayout(art) }, { pieces: [piece('cat', 48)] }, { follow: 0 });
  const unmarked = await look();
  await cue({ options: [49, 53] });
  await stillness(page);
  const home = await labels();
  const [a, b] = home.options;
  assert.ok(distance(blot(changed(unmarked, await look())), { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }) < 15);
  await page.touchscreen.tap(5, 5);
  await page.touchscreen.tap(b.x, b.y);
  await next('picked');

  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...xs) => tools.send('Input.dispatchTouchEvent', { type, touchPoints: xs.map((x, id) => ({ x, y: 150, id })) });
  const wider = ([c, d]) => distance(c, d) > 1.2 * distance(a, b);
  const gestures = {
    drag: [async () => {
      await page.mouse.move(a.x, a.y);
      await page.mouse.down();
      await page.mouse.move(a.x + 120, a.y, { steps: 2 });
      await page.mouse.up();
    }, ([c, d]) => Math.abs(Math.atan2(c.x - d.x, c.y - d.y) - Math.atan2(a.x - b.x, a.y - b.y)) > 0.4],
    wheel: [() => page.mouse.wheel(0, -250), wider],
    pinch: [async () => {
      await touch('touchStart', 130, 230);
      await touch('touchMove', 105, 255);
      await touch('touchEnd');
    }, wider],
  };
  for (const [name, [perform, shows]] of Object.entries(gestures)) {
    await perform();
    await until(`the ${name} shows`, async () => shows((await labels()).options));
    await cue('home');
    await until('the camera is home', async () => distance((await labels()).options[0], a) < 0.1);
  }
  assert.deepEqual(await reports('picked'), [53]);
});

test('slow frames lower the resolution while something moves, unless the address says quality=full', async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => setTimeout(() => request(callback), 70);
  });
  for (const [query, expected] of [['', [100, 80]], ['?quality=full', [200, 160]]]) {
    const { show, cue, page } = await open(t, { viewport: { width: 200, height: 160 }, query, prepare });
    await show({ board: rowOn(twoTone(WHITE)) }, { pieces: [piece('cat')] });
    const frames = await framesDrawn(page);
    await cue({ hop: { piece: 0, to: 3, millis: ENDLESS_MS } });
    await until('16 frames are drawn', async () => (await framesDrawn(page)) > frames + 16);
    assert.deepEqual(await surface(page), expected);
    await cue({ pieces: [piece('cat', 1)] });
    await stillness(page);
    assert.deepEqual(await surface(page), [200, 160]);
  }
});

test('memory stays flat over 20 games, each on another board than the last', async (t) => {
  const { show, cue, next, page, art } = await open(t, { viewport: { width: 160, height: 120 } });
  async function playTwoGames(round) {
    await next('ready');
    await cue({ reduced_motion: true }, { preview: { character: 'cat', color: RED } });
    await next('preview_drawn', round);
    for (const board of [builtInLayout(art), snakeLayout(200)]) await show({ board }, { pieces: piecesOn([1, 2, 3, 4, 5, 6, 7, 8]) });
    return { objects: await page.evaluate(() => window.gl.objects), bytes: await wasmBytes(page) };
  }
  const rounds = [];
  for (let round = 0; round < 12; round += 1) rounds.push(await playTwoGames(round));
  const [early, late] = [rounds[1], rounds.at(-1)];
  // One leaked picture would be 5.8 MB; the allocator may take room for one more as its free space splinters.
  assert.ok(early.bytes > 0 && late.bytes - early.bytes < 8e6 && late.objects <= early.objects + 8, JSON.stringify(rounds));
});

test('the download reports its progress, and a failed one or a lack of WebGL2 is reported as death', async (t) => {
  const { next, reports } = await open(t);
  await next('ready');
  const progress = await reports('progress');
  assert.deepEqual([progress.length > 1, progress.at(-1), progress], [true, 1, progress.toSorted((a, b) => a - b)]);

  const faults = [
    [(page) => page.route('**/scene_bg.wasm', (route) => route.fulfill({ status: 503 })), /503/],
    [(page) => page.route('**/scene_bg.wasm', (route) => route.fulfill({ body: 'cut', contentType: 'application/wasm' })), /CompileError/],
    [(page) => page.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; }), /no WebGL2/],
  ];
  for (const [prepare, reason] of faults) {
    const stage = await open(t, { prepare });
    assert.match(await stage.next('died'), reason);
    await stage.cue('home');
    assert.deepEqual(await stage.reports('ready'), []);
  }
});
