// What the play page loads only when it needs it: the readers of board files and of saved games, and a host's tools.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { agreement, createRoom, joinRoom, mySeat, play, players, playToEnd } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { storage } from './harness/storage.mjs';
import { line, loadBoard } from './harness/table.mjs';

/** Two browsers as the first release left them, in the middle of a game on the host's own board. Never edit it. */
const FIRST_RELEASE = JSON.parse(readFileSync(new URL('samples/browsers-v1.json', import.meta.url), 'utf8'));

/** A device, with the names of the wasm modules that it has asked for. */
async function watched(browser) {
  const page = Object.assign(await newDevice(browser), { modules: [] });
  page.on('request', (request) => page.modules.push(...request.url().match(/\w+(?=_bg\.wasm$)/) ?? []));
  return page;
}

async function returning(browser, server, kept) {
  const page = await watched(browser);
  await page.goto(`${server.url}healthz`);
  await storage(page, kept);
  return page;
}

test('only a host who chooses a file gets the reader, and guests get nothing of the file but the board', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await watched(browser), await watched(browser)];
  await joinRoom(guest, await createRoom(host, server.url, 'Ana'), 'Bia');
  await guest.getByTestId('board-name').filter({ hasText: 'Mapa Urbano' }).waitFor();
  assert.deepEqual(host.modules, ['play', 'hosting']);

  await loadBoard(host, { ...line(9, { message: 'Mind the gap' }), notes: 'for my eyes only' });
  await host.getByTestId('start-game').click();
  await playToEnd([host, guest]);
  assert.deepEqual([host.modules, guest.modules], [['play', 'hosting', 'reader'], ['play']]);
  const holds = async (page, text) => Object.values((await storage(page)).files).some((file) => atob(file).includes(text));
  await until('both have stored the board', async () => await holds(host, 'for my eyes only') && holds(guest, 'Mind the gap'));
  assert.equal(await holds(guest, 'for my eyes only'), false);
  assertNoFaults(host, guest);
});

test('a reader that does not come is reported, and the next choice of a file tries again', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  for (const lost of ['**/reader.js', '**/reader_bg.wasm']) {
    const host = await newDevice(browser);
    await host.route(lost, (route) => route.abort(), { times: 1 });
    await createRoom(host, server.url, 'Ana');
    await host.getByTestId('board-file').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
    await host.getByTestId('error').filter({ hasText: 'could not be downloaded' }).waitFor();
    await loadBoard(host, line(9));
    assertNoFaults(host);
  }
});

test('a reader whose script stalls is given up, and the next choice of a file tries again', async (t) => {
  const [server, host] = [await startServer(t), await newDevice(await launch(t))];
  await host.clock.install();
  await host.route('**/reader.js', () => {});
  await createRoom(host, server.url, 'Ana');
  const wasm = host.waitForResponse('**/reader_bg.wasm');
  await host.getByTestId('board-file').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await wasm;
  await host.clock.runFor(15_000);
  await host.getByTestId('error').filter({ hasText: 'could not be downloaded' }).waitFor();
  await loadBoard(host, line(9));
  assertNoFaults(host);
});

test('the 3D view comes though its loader and its module each fail once', async (t) => {
  const [server, page] = [await startServer(t), await newDevice(await launch(t, { webgl: true }))];
  for (const lost of ['**/loader.js', '**/scene_bg.wasm']) await page.route(lost, (route) => route.abort(), { times: 1 });
  await page.goto(server.url);
  await page.locator('[data-testid="preview"][data-view="3d"]').waitFor();
  assertNoFaults(page);
});

test("a name that looks like the host's is told apart, even if it came before the table of look-alikes", async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await newDevice(browser), await newDevice(browser)];
  let letThrough;
  await host.route('**/hosting_bg.wasm', (route) => { letThrough = () => route.continue(); });
  const cyrillic = '\u0410n\u0430';
  await joinRoom(guest, await createRoom(host, server.url, 'Ana'), cyrillic);
  assert.equal((await mySeat(guest)).name, cyrillic);
  await (await until('the module is asked for', () => letThrough))();
  await until('the name has a number', async () => (await mySeat(guest)).name === `${cyrillic} 2`);
  assert.equal((await mySeat(host)).name, 'Ana');
  assertNoFaults(host, guest);
});

test('a game that the first release saved goes on with its seats, board and picture, also after a reload', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const pages = [await returning(browser, server, FIRST_RELEASE.host), await returning(browser, server, FIRST_RELEASE.guest)];
  for (const page of pages) await page.goto(`${server.url}?view=2d`);
  for (const page of pages) await page.getByTestId('resume').click();
  const places = (table) => table.map(({ name, tile }) => [name, tile]);
  assert.deepEqual(places(await agreement(pages)), places(FIRST_RELEASE.table));
  assert.deepEqual([(await mySeat(pages[0])).name, (await mySeat(pages[1])).name], ['Ana', 'Bia']);
  await pages[0].getByTestId('continue').click();
  await play(pages, 1);
  for (const page of pages) await page.reload();
  for (const page of pages) await page.getByTestId('board-view').locator('image[href^="blob:"]').waitFor();
  await playToEnd(pages);
  assertNoFaults(...pages);
});

test('a saved game is left as it is while a module that opens it cannot be had', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  for (const lost of ['**/saves_bg.wasm', '**/reader_bg.wasm']) {
    const host = await returning(browser, server, FIRST_RELEASE.host);
    await host.route(lost, (route) => route.abort());
    await host.goto(`${server.url}?view=2d`);
    await host.getByTestId('resume').click();
    await host.getByTestId('error').filter({ hasText: 'Nothing is lost' }).waitFor();
    assert.deepEqual(await storage(host), FIRST_RELEASE.host);

    await host.unroute(lost);
    await host.getByTestId('resume').click();
    assert.equal((await mySeat(host)).tile, FIRST_RELEASE.table[0].tile);
    assertNoFaults(host);
    await host.context().close();
  }
});

test('a guest plays without the part that is split off, and a menu asked for meanwhile opens when that comes', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await newDevice(browser), await newDevice(browser)];
  await guest.route('**/split_extras.wasm', (route) => route.abort());
  await joinRoom(guest, await createRoom(host, server.url, 'Ana'), 'Bia');
  await loadBoard(host, line(60));
  await host.getByTestId('start-game').click();
  await play([host, guest], 4);
  await until('Bia has moved', async () => (await agreement([host, guest]))[1].tile !== '0');
  await guest.getByTestId('menu').click();
  assert.equal(await guest.getByTestId('close-menu').count(), 0);

  await guest.unroute('**/split_extras.wasm');
  await guest.getByTestId('close-menu').click();
  await host.context().close();
  await until('Bia hosts', async () => (await mySeat(guest)).host);
  await playToEnd([guest]);
});

test('a room is not created without the part that hosts it, and the next try fetches that again', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const host = await newDevice(browser);
  await host.route('**/split_extras.wasm', (route) => route.abort());
  await host.goto(`${server.url}?view=2d`);
  await host.getByTestId('name').fill('Ana');
  await host.getByTestId('create-room').click();
  await host.getByTestId('error').filter({ hasText: 'Nothing is lost' }).waitFor();
  await host.unroute('**/split_extras.wasm');
  await host.getByTestId('create-room').click();
  assert.equal((await mySeat(host)).host, true);
});

test("the host's bots plan their way", async (t) => {
  const [server, host] = [await startServer(t), await newDevice(await launch(t))];
  const planner = host.waitForEvent('requestfinished', (request) => request.url().endsWith('hosting_bg.wasm'));
  await createRoom(host, server.url, 'Ana');
  await planner;
  // One of the start's nine ways wins at once. The others never win in fewer than five turns.
  const board = line(40);
  board.tiles[0].connections = [1, 2, 3, 4, 5, 6, 7, 8, 40];
  await loadBoard(host, board);
  await host.getByTestId('add-bot').click();
  await until('the bot is seated', async () => (await players(host)).length === 2);
  await host.getByTestId('start-game').click();
  assert.equal(await playToEnd([host]), 1);
  assert.ok(Number((await mySeat(host)).tile) <= 6, 'Ana, who takes the first way, has moved once');
  assertNoFaults(host);
});
