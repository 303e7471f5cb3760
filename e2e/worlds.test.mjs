// Worlds at the table: portals, the map in view, fog, and pictures that travel.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, screenshot, until } from './harness/browser.mjs';
import { drawPicture } from './harness/editor.mjs';
import { kill } from './harness/faults.mjs';
import { agreement, awaitLink, createRoom, joinRoom, play, playToEnd, players } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { chooseBoard, sitDown, texts } from './harness/table.mjs';

/** Every roll is a 2. Tiles 0 to 2 are in a yard, 3 to 8 in a foggy cave, and 9 and 10 in a tower. */
function world(cave = {}) {
  const tiles = Array.from({ length: 11 }, (_, id) => ({
    id, x: 100 + 200 * (id % 3), y: 100 + 150 * Math.floor(id / 3), map: id < 3 ? 'yard' : id < 9 ? 'cave' : 'tower', connections: id < 10 ? [id + 1] : [],
    type: { 0: 'start', 10: 'finish' }[id],
  }));
  const maps = [{ id: 'yard', name: { en: 'Yard', pt: 'Quintal' } }, { id: 'cave', name: 'Cave <b>', fog: true, light: 'indoors', ...cave }, { id: 'tower' }];
  return { version: 2, name: 'World', tile_radius: 30, rules: { dice: [[2, 2]] }, maps: maps.map((map) => ({ width: 800, height: 600, ...map })), tiles };
}

const asFile = (board) => ({ name: 'world.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) });
const shows = (page, map, view = '2d') => page.locator(`[data-testid="board-view"][data-map="${map}"][data-view="${view}"]`).waitFor();
const stand = (pages, tiles) => until(`the pieces are on ${tiles}`, async () => String((await agreement(pages)).map(({ tile }) => tile)) === String(tiles));
const clearings = (page) => page.locator('[data-testid="fog"] mask circle').count();
const groundOf = (page) => page.locator('.world > svg > g > image').first().evaluate(async (image) => {
  const picture = Object.assign(new Image(), { src: image.getAttribute('href') });
  await picture.decode();
  return picture.width;
});

test('a game goes through portals with a late joiner, a reload and a change of host', async (t) => {
  const server = await startServer(t);
  const [doomed, browser] = [await launch(t), await launch(t)];
  const [ana, bia, caio, duda] = [await newDevice(doomed), await newDevice(browser, PHONE), await newDevice(browser), await newDevice(browser)];
  const link = await createRoom(ana, server.url, 'Ana');
  const picture = { ...await drawPicture(ana, { width: 400, height: 300 }), name: 'Cave.png' };
  await ana.getByTestId('board-file').setInputFiles([picture, asFile(world({ image: 'cave.png' }))]);
  await ana.getByTestId('board-name').filter({ hasText: 'World' }).waitFor();
  await joinRoom(bia, link, 'Bia');
  await ana.getByTestId('start-game').click();
  await shows(bia, 'yard');
  assert.match(await bia.getByTestId('portal').textContent(), /Cave <b>.*3/);

  const move = async (page, tiles) => {
    await play([page], 1);
    await stand([ana, bia], tiles);
  };
  await move(ana, [2, 0]);
  await move(bia, [2, 2]);
  await move(ana, [4, 2]);
  await shows(ana, 'yard');
  assert.deepEqual(await texts(bia.getByTestId('player').getByTestId('player-map')), ['Cave <b>', 'Yard']);
  assert.equal(await bia.getByTestId('piece').locator('visible=true').count(), 1);
  await bia.getByTestId('map-select').selectOption({ label: 'Cave <b>: Ana' });
  await shows(bia, 'cave');
  assert.deepEqual([await clearings(bia), await groundOf(bia)], [2, 400]);
  await assertAccessible(bia);
  await bia.getByTestId('map-select').selectOption('');

  await move(bia, [4, 4]);
  await move(ana, [6, 4]);
  await joinRoom(caio, link, 'Caio');
  await awaitLink(caio, 'direct');
  await bia.reload();
  for (const page of [caio, bia]) {
    await shows(page, 'cave');
    await until('the fog has lifted where pieces have been', async () => await clearings(page) === 4);
    assert.equal(await groundOf(page), 400);
  }

  await awaitLink(bia, 'direct');
  await kill(doomed);
  await until('a guest hosts', async () => (await players(caio)).some((player) => player.host && player.name !== 'Ana'));
  await joinRoom(duda, link, 'Duda');
  await duda.getByTestId('map-select').selectOption('1');
  await shows(duda, 'cave');
  await until('the new host has served the picture', async () => await groundOf(duda) === 400);
  assert.equal(await playToEnd([bia, caio, duda]), 1);
  await shows(caio, 'tower');
  assertNoFaults(bia, caio, duda);
});

for (const view of ['2d', '3d']) {
  test(`in ${view} a piece leaves its map before a veil brings the next into view`, async (t) => {
    const page = await sitDown(t, { board: world(), view, pace: 'normal', webgl: view === '3d', device: { viewport: { width: 480, height: 400 } } });
    await shows(page, 'yard', view);
    await play([page], 1);
    await stand([page], [2]);
    await page.evaluate(() => {
      const [board, veil, seat] = ['board-view', 'veil', 'player'].map((id) => document.querySelector(`[data-testid="${id}"]`));
      window.seen = new Set();
      new MutationObserver(() => window.seen.add(`${seat.dataset.tile} ${board.dataset.map} ${veil.dataset.closed}`))
        .observe(document.body, { attributes: true, subtree: true });
    });
    await play([page], 1);
    await stand([page], [4]);
    await shows(page, 'cave', view);
    await page.locator('[data-testid="veil"][data-closed="false"]').waitFor({ state: 'attached' });
    assert.ok((await page.evaluate(() => [...window.seen])).includes('3 yard true'));
    await page.getByTestId('piece-name').waitFor();
    assertNoFaults(page);
  });
}

test('what a world lacks is named in the lobby, it can be played without, and a picture can follow', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser);
  await createRoom(page, server.url, 'Ana');
  const board = world({ image: 'cave.png', props: [{ type: 'ufo', column: 1, row: 1 }] });
  board.tiles[1].map = 'moon';
  await page.getByTestId('board-file').setInputFiles(asFile(board));
  await page.getByTestId('board-name').filter({ hasText: 'World' }).waitFor();
  const told = await page.getByTestId('error').textContent();
  for (const name of ['"cave.png"', '"ufo"', '"moon"']) assert.ok(told.includes(name), told);

  await page.getByTestId('board-file').setInputFiles(await drawPicture(page, { width: 400, height: 300 }));
  await until('only the rest is told', async () => /^(?!.*cave\.png).*"ufo"/s.test(await page.getByTestId('error').textContent()));
  await page.getByTestId('start-game').click();
  await page.getByTestId('map-select').selectOption('1');
  await until('the cave has its picture', async () => await groundOf(page) === 400);
  assertNoFaults(page);
});

test('each map of Ilha has its picture and its props, in Portuguese too', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser, { ...PHONE, locale: 'pt-BR' });
  await createRoom(page, server.url, 'Ana');
  await chooseBoard(page, 'ilha');
  await page.getByTestId('start-game').click();
  for (const [index, [id, name, width]] of [['island', 'Ilha', 1792], ['cave', 'Caverna', 1024], ['lair', 'Covil do dragão', 1024]].entries()) {
    await page.getByTestId('map-select').selectOption(String(index));
    await shows(page, id);
    assert.deepEqual([await page.getByTestId('map-name').textContent(), await groundOf(page)], [name, width]);
    assert.ok(await page.locator('.props image').count() > 15);
    await screenshot(page, `ilha-${id}`);
  }
  assertNoFaults(page);
});
