// The editor as a teacher uses it: from a picture to a game, by mouse, keyboard and touch.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, newDevice, until } from './harness/browser.mjs';
import {
  TRAIL, awaitText, awaitTiles, centreOf, detectIn, download, drag, drawPicture, editorSuite, exported, lineBoard, openBoard, press, tile,
} from './harness/editor.mjs';
import { createRoom, joinRoom, playToEnd, players } from './harness/room.mjs';
import { ggboard } from './harness/server.mjs';

const suite = editorSuite();

const byId = (board, id) => board.tiles.find((candidate) => candidate.id === id);

test('a picture becomes a board that two browsers play to the end', async (t) => {
  const page = await suite.open(t);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await detectIn(page, await drawPicture(page));
  await awaitText(page, 'problems', 'Ready to play');
  await page.getByTestId('undo').click();
  await awaitTiles(page, 0);
  await page.getByTestId('redo').click();

  await tile(page, 4).click();
  await page.getByLabel('When a piece stops here').selectOption({ label: 'Move forward' });
  await press(page, 'Pick');
  await tile(page, 9).click();
  await page.getByLabel('Message').fill('A <b>bridge</b>');
  await press(page, 'Remove');
  await tile(page, 6).click();
  await awaitTiles(page, TRAIL.length - 1);
  await page.getByTestId('undo').click();

  await page.reload();
  await awaitTiles(page, TRAIL.length);
  const file = await download(page);
  const board = JSON.parse(file);
  assert.match(board.image, /^data:image\/png;base64,/);
  assert.deepEqual([byId(board, 4).action, byId(board, 4).message], [{ type: 'MOVE_FORWARD', target: 9 }, 'A <b>bridge</b>']);
  const order = board.tiles.map(({ x, y }) => TRAIL.findIndex(([u, v]) => Math.hypot(u * 1200 - x, v * 900 - y) < 8));
  assert.deepEqual(order[0] === 0 ? order : order.toReversed(), TRAIL.map((_, index) => index));
  assert.deepEqual(requests.filter((url) => /scene|play_bg/.test(url)), []);

  const [host, guest] = [await newDevice(suite.browser), await newDevice(suite.browser)];
  t.after(() => Promise.all([host, guest].map((device) => device.context().close())));
  const link = await createRoom(host, suite.url, 'Ana');
  await host.getByTestId('board-file').setInputFiles({ name: 'trail.json', mimeType: 'application/json', buffer: file });
  await joinRoom(guest, link, 'Bia');
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host, guest]);
  assert.equal((await players(guest))[winner].tile, String(TRAIL.length));
  assertNoFaults(host, guest);
});

test('"Play this board" opens a room on it, once it has no errors', async (t) => {
  const page = await suite.open(t);
  const board = lineBoard(5);
  board.tiles[2].connections = [];
  await openBoard(page, board);
  await page.getByTestId('play-board').click();
  await awaitText(page, 'error', /Tile 3: a dead end/);
  assert.equal(await tile(page, 3).getAttribute('data-problem'), 'error');

  await press(page, 'Connect');
  await drag(page, await centreOf(page, 3), await centreOf(page, 4));
  await page.getByTestId('play-board').click();
  await page.getByTestId('pace').selectOption('instant');
  await page.getByTestId('add-local-player').click();
  await page.getByTestId('start-game').click();
  const winner = await playToEnd([page]);
  assert.equal((await players(page))[winner].tile, '5');
});

test('a mouse adds, drags and zooms, and arrows move by 5 pixels or by 1', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(3));
  const [second, third] = [await centreOf(page, 2), await centreOf(page, 3)];
  const hundred = third.x - second.x;
  await press(page, 'Add');
  await page.mouse.click(second.x + hundred / 2, second.y);
  await drag(page, await centreOf(page, 4), { x: second.x + hundred / 2, y: second.y + 2 * hundred });
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Shift+ArrowUp');
  const board = await exported(page);
  assert.deepEqual(byId(board, 2).connections, [4]);
  assert.deepEqual(byId(board, 4), { id: 4, x: 305, y: 349, type: 'normal', connections: [3] });

  await page.mouse.move(second.x, second.y);
  await page.mouse.wheel(0, -200);
  await until('the board is larger', async () => (await centreOf(page, 3)).x > third.x + 10);
  assert.ok(Math.abs((await centreOf(page, 2)).x - second.x) < 2, 'the tile under the pointer stays there');
});

test('the keyboard alone makes a board with a fork', async (t) => {
  const page = await suite.open(t);
  await page.getByRole('button', { name: 'Draw it here' }).press('Enter');
  for (const key of ['Enter', 'Enter', 'Enter', 'Enter', 'Enter', 'Control+z', 'c', 'n', 'Enter', 'n', 'n', 'Enter']) await page.keyboard.press(key);
  const board = await exported(page);
  assert.deepEqual(board.tiles.map(({ type, connections }) => [type, connections]), [['start', [2, 3]], ['normal', [3]], ['normal', [4]], ['finish', []]]);
});

test('fingers tap, drag and pinch on a phone, in Portuguese', async (t) => {
  const page = await suite.open(t, { ...PHONE, query: '&lang=pt' });
  await assertAccessible(page);
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  await until('the next step is in sight', async () => {
    const { y, height } = await page.getByTestId('detect').boundingBox();
    return y + height <= PHONE.viewport.height;
  });
  await page.getByRole('button', { name: 'Detectar casas' }).tap();
  await awaitText(page, 'problems', 'Pronto para jogar');

  const touch = await page.context().newCDPSession(page);
  const gesture = async (...frames) => {
    for (const [index, touchPoints] of frames.entries()) await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const { x, y } = await centreOf(page, 9);
  await gesture([{ x, y }], [{ x, y: y + 20 }], [{ x, y: y + 40 }]);
  await until('the tile has moved', async () => Math.abs((await centreOf(page, 9)).y - y - 40) < 1);
  await page.getByRole('heading', { name: 'Casa 9' }).waitFor();

  const { width } = await tile(page, 9).boundingBox();
  await gesture(...[20, 30, 40].map((apart) => [{ x: x - apart, y, id: 1 }, { x: x + apart, y, id: 2 }]));
  await until('the board is twice as large', async () => Math.abs((await tile(page, 9).boundingBox()).width / width - 2) < 0.1);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertAccessible(page);
});

test('the grid tool lays a winding path over a dragged rectangle', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(45));
  await press(page, 'Grid');
  await drag(page, await centreOf(page, 1), await centreOf(page, 44));
  await awaitTiles(page, 100);
  await page.getByLabel('Columns').fill('3');
  await page.getByLabel('Rows').fill('2');
  await page.keyboard.press('Tab');
  await page.getByTestId('reverse').click();
  const { tiles } = await exported(page);
  const expected = [[200, 250], [300, 250], [400, 250], [400, 450], [300, 450], [200, 450]];
  assert.equal(tiles.length, 6);
  tiles.forEach(({ x, y }, index) => assert.ok(Math.hypot(x - expected[index][0], y - expected[index][1]) <= 2, `${x}, ${y}`));
});

test('the forms set every action and rule, and axe-core finds nothing serious in them', async (t) => {
  const page = await suite.open(t);
  await assertAccessible(page);
  await openBoard(page, lineBoard(12));
  const give = async (id, label) => {
    await tile(page, id).click();
    await page.getByLabel('When a piece stops here').selectOption({ label });
  };
  await give(2, 'Lose turns');
  await page.getByLabel('Turns lost').fill('10');
  await page.keyboard.press('Enter');
  await awaitText(page, 'error', 'from 1 to 9');
  await assertAccessible(page);
  await page.getByLabel('Turns lost').fill('2');
  await page.keyboard.press('Enter');
  await give(3, 'Roll for the path');
  await assertAccessible(page);
  await press(page, 'Pick the tile for a 6');
  await tile(page, 8).click();
  await give(4, 'Jail');
  await page.getByRole('group', { name: 'Faces that free the piece' }).getByRole('button', { name: '1' }).click();
  await give(5, 'Move back');
  await page.getByLabel('Then roll again').check();
  await give(6, 'Go back to the start');
  await give(7, 'Roll again');
  await page.getByLabel('Type').selectOption({ label: 'Roundabout' });
  await page.getByLabel('Message').fill('Round we go');
  await press(page, 'Write it in two languages');
  await page.getByLabel('Message · Português').fill('Mais uma volta');
  for (const summary of await page.locator('summary').all()) await summary.click();
  await page.getByLabel('With steps to spare').selectOption({ label: 'It bounces back' });
  await page.getByLabel('Heat map of landings').check();
  await assertAccessible(page);

  const board = await exported(page);
  assert.deepEqual(board.tiles.slice(1, 7).map(({ action }) => action), [
    { type: 'SKIP_TURN', turns: 2 },
    { type: 'ROLL_FOR_PATH', outcomes: [{ faces: [6], target: 8 }] },
    { type: 'JAIL', release: [1, 6], max_turns: 3 },
    { type: 'MOVE_BACK', steps: 2, again: true },
    { type: 'GO_TO_START' },
    { type: 'PLAY_AGAIN' },
  ]);
  assert.deepEqual([board.rules, byId(board, 7).type, byId(board, 7).message], [{ finish: 'bounce' }, 'roundabout', { en: 'Round we go', pt: 'Mais uma volta' }]);
  assert.equal(await page.locator('.heat').count(), 11);
});

test('the forecast gives the published length of Snakes and Ladders, and print gives a legend', async (t) => {
  const page = await suite.open(t);
  await page.getByTestId('board-file').setInputFiles(['json', 'webp'].map((end) => `boards/snakes-and-ladders/snakes-and-ladders.${end}`));
  await awaitText(page, 'forecast', /39\.2 turns/);
  await page.locator('.sheet image').waitFor();
  await awaitText(page, 'problems', /^Ready to play\.$/);
  await press(page, 'Português');
  await awaitText(page, 'forecast', /39,2 rodadas/);

  await press(page, 'Aproximar');
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.getByTestId('export').isVisible(), false);
  assert.match(await page.locator('.legend').innerText(), /Vá para a casa 38/);
  const sheet = await page.locator('.sheet > svg:first-child').boundingBox();
  assert.ok(sheet.x >= 0 && sheet.x + sheet.width <= 1280, 'the whole board is on the paper, whatever the zoom');
  const { width, height, tiles } = JSON.parse(readFileSync('boards/snakes-and-ladders/snakes-and-ladders.json', 'utf8'));
  const ground = await page.locator('.sheet .ground').boundingBox();
  for (const { id, x, y } of [tiles[1], tiles.at(-1)]) {
    const drawn = await centreOf(page, id);
    const astray = Math.hypot(ground.x + (x / width) * ground.width - drawn.x, ground.y + (y / height) * ground.height - drawn.y);
    assert.ok(astray < 1, `tile ${id} is printed ${astray} px from its place in the picture`);
  }
});

test('the button generates the board that the command does, and 2,000 tiles are edited without redrawing the rest', async (t) => {
  const page = await suite.open(t);
  await page.getByText('Another board').click();
  await page.getByLabel('Tiles', { exact: true }).fill('2000');
  await page.getByLabel('Seed').fill('7');
  await page.locator('.panel').getByRole('button', { name: 'Generate a board' }).click();
  await awaitText(page, 'forecast', /turns to finish/);
  const command = execFileSync(ggboard, ['generate', '--tiles', '2000', '--seed', '7']);
  assert.equal(String(await download(page)), String(command));

  await page.evaluate(() => {
    window.touched = 0;
    const count = (changes) => changes.forEach((change) => { window.touched += Math.max(1, change.addedNodes.length); });
    new MutationObserver(count).observe(document.querySelector('.sheet'), { subtree: true, childList: true, attributes: true });
  });
  const from = await centreOf(page, 1000);
  await drag(page, from, { x: from.x + 40, y: from.y }, 5);
  await until('the tile has moved', async () => (await centreOf(page, 1000)).x > from.x + 35);
  await press(page, 'Zoom in');
  const touched = await page.evaluate(() => window.touched);
  assert.ok(touched < 200, `five frames of a drag and a zoom touched ${touched} nodes`);

  await page.keyboard.press('Escape');
  await tile(page, 1000).click();
  await page.keyboard.press('Delete');
  await page.reload();
  await awaitTiles(page, 1999);
});
