// My boards: nothing that was made is replaced, by another board, another tab or a slip of the hand.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, newTab, until } from './harness/browser.mjs';
import {
  TRAIL, awaitText, awaitTiles, boardFile, centreOf, detectIn, download, drag, drawPicture, editorSuite, exported, lineBoard, openBoard, press, tile, tool,
} from './harness/editor.mjs';
import { createRoom, playToEnd, players } from './harness/room.mjs';

const suite = editorSuite();

const named = (name, count) => ({ ...lineBoard(count), name });
const saved = (page) => awaitText(page, 'saved', 'Draft saved');

async function awaitNames(page, names) {
  const shown = () => page.getByTestId('my-board').getByRole('textbox').evaluateAll((fields) => fields.map(({ value }) => value));
  await until(`the list is ${names}`, async () => String(await shown()) === String(names));
}

async function secondTab(page, prepare) {
  const other = await newTab(page.context());
  await prepare?.(other);
  await other.goto(`${suite.url}editor/`);
  return other;
}

async function remove(page, id) {
  await tile(page, id).click();
  await page.keyboard.press('Delete');
}

test('opening and generating replace nothing, and a board is renamed, copied, deleted and brought back', async (t) => {
  const page = await suite.open(t);
  await detectIn(page, await drawPicture(page));
  const first = await download(page);
  await openBoard(page, named('<b>River</b>', 4));
  await page.getByText('Another board').click();
  await page.locator('.panel').getByRole('button', { name: 'Generate a board' }).click();
  await awaitTiles(page, 60);
  await page.getByTestId('undo').click();
  await awaitTiles(page, 4);
  await page.reload();
  await awaitTiles(page, 4);

  await page.getByTestId('my-boards').click();
  await until('there are three', async () => (await page.getByTestId('my-board').count()) === 3);
  await page.getByTestId('my-board').last().locator('.thumbnail image').waitFor();
  await assertAccessible(page);
  await page.getByTestId('my-board').first().getByRole('button', { name: /^Delete/ }).click();
  await awaitNames(page, ['<b>River</b>', '']);
  await page.getByTestId('my-board').last().getByRole('button', { name: /^Copy/ }).click();
  await awaitNames(page, ['Copy of Untitled board', '<b>River</b>', '']);
  await page.getByTestId('my-board').first().getByRole('textbox').fill('Meadow');
  await page.keyboard.press('Enter');
  await press(page, 'Delete <b>River</b>');
  await awaitNames(page, ['Meadow', '']);
  await page.getByTestId('undelete').click();
  await awaitNames(page, ['<b>River</b>', 'Meadow', '']);
  await press(page, 'Open Untitled board');
  await awaitTiles(page, TRAIL.length);
  assert.deepEqual(await download(page), first);
});

test('a backup carries every board to a phone, and adds none twice', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, named('Pictured', 5));
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  const pictured = await download(page);
  await openBoard(page, { ...named('Unfinished', 2), tiles: [{ id: 1, x: 9, y: 9 }] });
  await page.getByTestId('my-boards').click();
  const backup = { ...boardFile({}), buffer: await download(page, page.getByRole('button', { name: 'Save a backup' })) };

  const phone = await suite.open(t, PHONE);
  await phone.getByTestId('board-file').setInputFiles(backup);
  await awaitNames(phone, ['Unfinished', 'Pictured']);
  await phone.getByText(/may delete them when it is short of room/).waitFor();
  await phone.getByTestId('backup-file').setInputFiles(backup);
  await phone.getByRole('dialog').getByText('Boards added: 0. Already here: 2.').waitFor();
  await phone.getByTestId('backup-file').setInputFiles({ ...backup, buffer: backup.buffer.subarray(0, 900) });
  await phone.getByRole('dialog').getByText(/damaged or cut short/).waitFor();
  await press(phone, 'Open Pictured');
  assert.deepEqual(await download(phone), pictured);
});

test('the lobby offers my boards, with their pictures', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, named('Short cut', 5));
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  await page.locator('.sheet image').waitFor();
  await openBoard(page, named('Long way', 9));
  await saved(page);
  await createRoom(page, suite.url, 'Ana');
  await page.getByText('My boards').click();
  await page.getByTestId('my-board').filter({ hasText: 'Short cut' }).click();
  await until('the room has it', async () => (await page.getByTestId('board-select').inputValue()) === 'own');
  await page.getByTestId('add-local-player').click();
  await page.getByTestId('start-game').click();
  await page.locator('.flat image[href^="blob:"]').waitFor();
  const winner = await playToEnd([page]);
  assert.equal((await players(page))[winner].tile, '5');
});

test('a tab takes up what another has changed, and one that has not heard of it keeps its own as a new board', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, named('Shared', 9));
  await saved(page);
  const follower = await secondTab(page);
  await remove(follower, 2);
  await awaitTiles(page, 8);
  await follower.close();

  const deaf = await secondTab(page, (tab) => tab.addInitScript(() => {
    delete window.BroadcastChannel;
    addEventListener('focus', (event) => event.stopImmediatePropagation(), true);
  }));
  await awaitTiles(deaf, 8);
  await remove(page, 3);
  await remove(page, 4);
  await saved(page);
  await remove(deaf, 8);
  await awaitText(deaf, 'error', /Another tab changed/);
  await saved(deaf);
  const ids = async (tab) => (await tab.reload(), (await exported(tab)).tiles.map(({ id }) => id));
  assert.deepEqual([await ids(page), await ids(deaf)], [[1, 5, 6, 7, 8, 9], [1, 3, 4, 5, 6, 7, 9]]);
});

test('a board whose changes could not be stored is not left for another', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, named('Old', 3));
  await openBoard(page, named('New', 6));
  await saved(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); };
  });
  await remove(page, 2);
  await page.getByTestId('my-boards').click();
  await press(page, 'Open Old');
  await page.getByRole('dialog').getByText(/storage is full/).waitFor();
  await page.keyboard.press('Escape');
  assert.equal((await exported(page)).tiles.length, 5);
});

test('a draft that cannot be read is left as it is', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(3));
  await saved(page);
  const record = (text) => page.evaluate((text) => new Promise((resolve) => {
    indexedDB.open('ggboard').onsuccess = ({ target }) => {
      const files = target.result.transaction('files', 'readwrite').objectStore('files');
      if (text) files.put(new TextEncoder().encode(text), 'editor-draft');
      files.get('editor-draft').onsuccess = ({ target }) => resolve(new TextDecoder().decode(target.result));
    };
  }), text);
  await record('{"version": 9}');
  await page.reload();
  await awaitText(page, 'error', /A newer editor made this board/);
  await openBoard(page, lineBoard(4));
  await saved(page);
  assert.equal(await record(), '{"version": 9}');
});

test('slips take no action, picture or connection away', async (t) => {
  const page = await suite.open(t, { viewport: PHONE.viewport });
  const board = lineBoard(8);
  board.tiles[2].action = { type: 'SKIP_TURN', turns: 2 };
  await openBoard(page, board);
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  const whole = await download(page);

  await tile(page, 3).click();
  await page.getByLabel('Type').selectOption({ label: 'Finish' });
  await page.getByText('A tile’s action is gone').waitFor();
  await page.getByLabel('Type').selectOption({ label: 'Normal' });
  const close = page.locator('.form').getByRole('button', { name: 'Close' });
  await close.scrollIntoViewIfNeeded();
  await close.dblclick();
  await tool(page, 'grid').click();
  const { x, y } = await centreOf(page, 6);
  await drag(page, { x, y: y + 40 }, { x: x + 30, y: y + 70 });
  await page.getByTestId('confirm').waitFor();
  await assertAccessible(page);
  await page.keyboard.press('Escape');
  assert.deepEqual(await download(page), whole);

  await tool(page, 'remove').click();
  await page.mouse.dblclick(x, y);
  assert.deepEqual((await exported(page)).tiles[4].connections, [7]);

  await page.getByTestId('detect').click();
  await page.getByTestId('confirm').click();
  await awaitTiles(page, TRAIL.length);
});

test('what is being typed survives a reload, and Ctrl+Z undoes only the typing', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(8));
  await tile(page, 3).click();
  await page.getByLabel('When a piece stops here').selectOption({ label: 'Lose turns' });
  const turns = page.getByLabel('Turns lost');
  await turns.selectText();
  await page.keyboard.type('7');
  await page.keyboard.press('Control+z');
  assert.equal(await turns.inputValue(), '1');
  await turns.selectText();
  await page.keyboard.type('4');
  await page.reload();
  assert.deepEqual((await exported(page)).tiles[2].action, { type: 'SKIP_TURN', turns: 4 });
});

test('problems and targets call a tile by its label', async (t) => {
  const page = await suite.open(t);
  const board = lineBoard(8);
  Object.assign(board.tiles[2], { label: 'Well', action: { type: 'MOVE_FORWARD', target: 3 } });
  board.tiles[6].label = 'Castle';
  await openBoard(page, board);
  await awaitText(page, 'problems', /Ready to play.*Tile Well: its jump leads to this same tile/);
  await tile(page, 3).click();
  const target = page.getByLabel('Or to tile');
  assert.equal(await target.inputValue(), 'Well');
  await target.fill('moat');
  await page.keyboard.press('Enter');
  await awaitText(page, 'error', 'No one tile is called “moat”');
  await target.fill('castle');
  await page.keyboard.press('Enter');
  await awaitText(page, 'problems', /^Ready to play\.$/);
  assert.equal((await exported(page)).tiles[2].action.target, 7);
  assert.equal(await page.locator('.pane .jump.forward').count(), 1, 'the jump lies over the tiles');
});

test('print leaves out the eye and the heat map, has room for tiles at the edge, and says that a jump fires nothing', async (t) => {
  const page = await suite.open(t);
  const board = lineBoard(12);
  Object.assign(board.tiles[0], { x: 0, y: 0 });
  board.tiles[2].action = { type: 'MOVE_FORWARD', target: 6 };
  await openBoard(page, board);
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  const look = () => tile(page, 5).locator('.disc').evaluate((disc) => ['fill', 'fill-opacity'].map((name) => getComputedStyle(disc).getPropertyValue(name)));
  const plain = await look();
  await page.getByLabel('Heat map of landings').check();
  await press(page, 'See the picture through the tiles');
  assert.notDeepEqual(await look(), plain);
  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await look(), plain);
  const { x, y } = await tile(page, 1).boundingBox();
  assert.ok(x >= 0 && y >= 0, `the start is at ${x}, ${y}`);
  assert.match(await page.locator('.legend').innerText(), /sent to a tile does not do what that tile says/);
});
