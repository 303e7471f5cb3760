// The editor on a world: maps, portals, ground and props, the generator, 3D and paper.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, screenshot, until } from './harness/browser.mjs';
import { awaitText, awaitTiles, drag, drawPicture, editorSuite, exported, lineBoard, onSheet, openBoard, openEditor, press, stroke, tile, tool } from './harness/editor.mjs';

const suite = editorSuite();

const openDrawer = (page) => page.getByText('Maps and scenery').click();
const turnTo = (page, index) => page.getByTestId('maps').getByRole('combobox').selectOption({ index });

async function tapAt(page, share) {
  const [{ x, y }] = await onSheet(page, [share]);
  await page.mouse.click(x, y);
}

test('two maps are linked, shaped, furnished and ordered, survive a reload, and are played from My boards', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(3));
  await openDrawer(page);
  await page.getByTestId('add-map').click();
  await awaitTiles(page, 0);
  await page.getByTestId('map-name').fill('Cave');
  await page.getByLabel('Light').selectOption('Indoors, with torches');
  await page.getByLabel('Fog').check();
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { width: 400, height: 300, centres: [] }));
  await page.locator('.sheet image').waitFor();

  await turnTo(page, 0);
  await tool(page, 'add').click();
  await tile(page, 3).click();
  await turnTo(page, 1);
  for (const share of [[0.3, 0.5], [0.6, 0.5]]) await tapAt(page, share);
  await tool(page, 'ground').click();
  await stroke(page, [[0.2, 0.2], [0.8, 0.2]]);
  await tool(page, 'props').click();
  await press(page, 'Torch');
  await tapAt(page, [0.5, 0.75]);
  await page.keyboard.press('.');
  await page.keyboard.press('Escape');
  await press(page, 'Move earlier');
  await screenshot(page, 'editor-world');
  await assertAccessible(page);

  const file = await exported(page);
  const [cave] = file.maps;
  assert.deepEqual([cave.name, cave.light, cave.fog, cave.props.map(({ type, turn }) => [type, turn])], ['Cave', 'indoors', true, [['torch', 15]]]);
  assert.ok(Math.max(...cave.heights.flat()) > 5 && cave.image.startsWith('data:image/png'));
  assert.deepEqual(file.tiles.map(({ map, connections }) => [map === cave.id, connections[0]]), [[false, 2], [false, 3], [false, 4], [true, 5], [true, undefined]]);

  await page.getByTestId('remove-map').dblclick();
  await awaitTiles(page, 3);
  await page.getByTestId('undo').click();
  await awaitText(page, 'saved', 'Draft saved');
  await page.reload();
  assert.deepEqual(await exported(page), file);

  await page.goto(`${suite.url}?view=2d`);
  await page.getByTestId('create-room').click();
  await page.getByText('My boards').click();
  await page.getByTestId('my-board').click();
  await page.locator('.board-picture[src^="blob:"]').waitFor();
  await page.getByTestId('start-game').click();
  assert.match(await page.getByTestId('portal').textContent(), /Cave/);
});

test('on a phone a world is invented, and a new seed leaves the handmade area as it was until Undo brings back all', async (t) => {
  const page = await suite.open(t, PHONE);
  await press(page, 'Invent a world');
  await tool(page, 'handmade').click();
  await drag(page, ...await onSheet(page, [[0.3, 0.3], [0.7, 0.7]]));
  await page.getByTestId('handmade').waitFor();
  await screenshot(page, 'editor-world-phone');
  const before = await exported(page);
  await page.getByTestId('reseed').first().click();
  await page.getByText('Drawn anew').waitFor();
  const after = await exported(page);
  const [{ column, row, columns, rows }] = before.maps[0].handmade;
  const kept = ({ maps: [island] }) => island.props.filter((it) => it.column >= column && it.column <= column + columns && it.row >= row && it.row <= row + rows);
  assert.ok(kept(before).length > 5 && after.maps[0].image !== before.maps[0].image);
  assert.deepEqual(kept(after), kept(before));
  await page.getByTestId('undo').click();
  assert.deepEqual(await exported(page), before);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await page.emulateMedia({ media: 'print' });
  const sheets = page.locator('.printed-map');
  assert.deepEqual(await sheets.locator('h2').allInnerTexts(), ['Island', 'Cave', 'Dragon’s lair']);
  assert.equal(await sheets.locator('.tile').count(), before.tiles.length);
  for (const [map, far] of [[0, 'Cave'], [1, 'Island'], [0, 'lair']]) assert.ok(await sheets.nth(map).getByTestId('portal').filter({ hasText: far }).count(), far);
  assert.equal(await page.getByTestId('board-window').isVisible(), false);
});

test('the keyboard goes from map to map, raises the ground and places a prop', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, { ...lineBoard(3), version: 2, maps: [{ id: 'a', width: 640, height: 480 }, { id: 'b', width: 640, height: 480 }] });
  await page.getByTestId('board-window').focus();
  for (const key of ['m', 'h', 'ArrowRight', 'Enter', 'Enter', 'o', 'Enter', ',']) await page.keyboard.press(key);
  const [first, second] = (await exported(page)).maps;
  assert.deepEqual([first.heights, Math.max(...second.heights.flat()), second.props], [undefined, 6, [{ type: 'pine', column: 16, row: 12, turn: 345 }]]);
});

test('the open map is shown in 3D, follows a change of light, and gives way to a tool', async (t) => {
  const page = await openEditor(await launch(t, { webgl: true }), suite.url, { viewport: { width: 900, height: 560 } });
  await openBoard(page, lineBoard(3));
  await page.getByTestId('view-3d').click();
  const drawn = async () => Number(await page.getByTestId('solid').getAttribute('data-drawn'));
  await until('the board is drawn', drawn);
  const [count, day] = [await drawn(), await page.getByTestId('solid').screenshot()];
  await openDrawer(page);
  await page.getByLabel('Light').selectOption('Night');
  await until('it is drawn again', async () => await drawn() > count);
  assert.notDeepEqual(await page.getByTestId('solid').screenshot(), day);
  await tool(page, 'props').click();
  await page.getByTestId('board-window').waitFor();
  await page.getByTestId('view-3d').click();
  await page.locator('.solid canvas').waitFor();
  assertNoFaults(page);
});
