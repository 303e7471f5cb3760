// Any picture becomes a board: by Detect or Trace, from a PDF or a drawing, and from a slanted photo.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, until } from './harness/browser.mjs';
import {
  TRAIL, awaitText, awaitTiles, detectIn, drag, drawPicture, editorSuite, exported, onSheet, press, stroke, tile, tool,
} from './harness/editor.mjs';

const suite = editorSuite();

/** A band of 17 cells in a U, on a sheet of 700 by 500. */
const CELLS = [[1, 1], [1, 2], [1, 3], ...[1, 2, 3, 4, 5, 6, 7].map((x) => [x, 4]), [7, 3], [7, 2], ...[7, 6, 5, 4, 3].map((x) => [x, 1])]
  .map(([x, y]) => [30 + 80 * x, 50 + 80 * y]);
const SHARES = CELLS.map(([x, y]) => [x / 700, y / 500]);
const drawing = {
  name: 'band.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 500"><script>fetch("/ran")</script><rect width="700" height="500" fill="#bde"/>${
    CELLS.map(([x, y], index) => `<rect x="${x - 40}" y="${y - 40}" width="80" height="80" stroke="#222" stroke-width="3" fill="${['#fc5', '#f88', '#fff'][index % 3]}"/>`).join('')}</svg>`),
};

function assertAlong(board, shares, within = 0.015) {
  const order = board.tiles.map(({ x, y }) => shares.findIndex(([u, v]) => Math.hypot(u - x / board.width, v - y / board.height) < within));
  assert.deepEqual(order, shares.map((_, index) => index));
}

/** @param {string[]} pages What each draws, on 700 by 500 points. */
function pdf(pages) {
  const objects = ['<</Type/Catalog/Pages 2 0 R>>', `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, index) => `${3 + 2 * index} 0 R`).join(' ')}]>>`,
    ...pages.flatMap((page, index) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 700 500]/Contents ${4 + 2 * index} 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>`,
      `<</Length ${page.length}>>\nstream\n${page}\nendstream`,
    ])];
  let file = '%PDF-1.4\n';
  const places = objects.map((object, index) => [file.length, file += `${index + 1} 0 obj\n${object}\nendobj\n`][0]);
  file += `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${places.map((place) => `${String(place).padStart(10, '0')} 00000 n \n`).join('')}`
    + `trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`;
  return { name: 'worksheet.pdf', mimeType: 'application/pdf', buffer: Buffer.from(file) };
}

test('a drawing of square cells is detected, and its own tiles show through ours at the table', async (t) => {
  const page = await suite.open(t);
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await detectIn(page, drawing, CELLS.length);
  await awaitText(page, 'problems', 'Ready to play');
  const board = await exported(page);
  assert.deepEqual([board.width, board.painted], [2400, true]);
  assertAlong(board, SHARES);
  assert.deepEqual(requests.filter((url) => /\/ran|pdf/.test(url)), []);

  const cover = () => page.locator('.tile .disc').first().evaluate((disc) => getComputedStyle(disc).fillOpacity);
  assert.equal(await cover(), '0');
  await page.getByLabel('The picture shows its own tiles').uncheck();
  assert.equal(await cover(), '1');
  await page.getByTestId('undo').click();
  await page.getByTestId('play-board').click();
  await page.getByTestId('add-bot').click();
  await page.getByTestId('start-game').click();
  await page.locator('.flat .tile').first().waitFor();
  assert.equal(await cover(), '0');
});

test('a finger traces the cells in its own direction on a phone, in Portuguese', async (t) => {
  const page = await suite.open(t, { ...PHONE, query: '&lang=pt' });
  await page.getByTestId('image-file').setInputFiles(drawing);
  await tool(page, 'trace').tap();
  const backwards = SHARES.toReversed();
  const points = await onSheet(page, backwards.map(([x, y], index) => [x + 0.02 * Math.sin(index * 2), y + 0.025 * Math.cos(index * 3)]));
  const touch = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) await touch.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints: [point] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await awaitText(page, 'problems', 'Pronto para jogar');
  assertAlong(await exported(page), backwards);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await assertAccessible(page);
});

test('where Detect finds nothing it offers Trace, whose tiles are counted, and take a branch', async (t) => {
  const page = await suite.open(t);
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { centres: [] }));
  await page.getByTestId('detect').click();
  await awaitText(page, 'error', /No tiles found/);
  await press(page, 'Trace the trail');
  await stroke(page, [[0.1, 0.2], [0.9, 0.2]]);
  await page.getByText('13 tiles are spaced evenly').waitFor();
  await page.getByLabel('Tiles along the line').fill('8');
  await press(page, 'One tile more');
  await awaitTiles(page, 9);

  await stroke(page, [[0.3, 0.2], [0.3, 0.5], [0.7, 0.5], [0.7, 0.2]]);
  await until('the branch is there', async () => (await page.getByTestId('tile').count()) > 9);
  await awaitText(page, 'problems', /^Ready to play\.$/);
  const { tiles, painted } = await exported(page);
  assert.deepEqual([tiles[2].connections, tiles.at(-1).connections, painted], [[4, 10], [7], undefined]);
});

test('the keyboard alone traces a path', async (t) => {
  const page = await suite.open(t);
  await page.getByRole('button', { name: 'Draw it here' }).press('Enter');
  for (const key of ['t', 'Enter', ...Array(12).fill('ArrowRight'), 'Enter', ...Array(8).fill('ArrowDown'), 'Enter', 'Shift+Enter']) await page.keyboard.press(key);
  await awaitText(page, 'problems', 'Ready to play');
  const { tiles } = await exported(page);
  assert.deepEqual([tiles[0].x, tiles[0].y], [600, 450]);
  assert.ok(tiles.at(-1).x > 850 && tiles.at(-1).y > 600 && tiles.length > 5);
});

test('any page of a PDF becomes the picture, and a broken one is named', async (t) => {
  const page = await suite.open(t);
  const band = CELLS.map(([x, y], index) => `${x - 40} ${460 - y} 80 80 re S BT /F 30 Tf ${x - 16} ${490 - y} Td (${index + 1}) Tj ET`).join('\n');
  await page.getByTestId('image-file').setInputFiles(pdf(['BT /F 60 Tf 100 250 Td (Our game) Tj ET', `2 w ${band}`]));
  await page.getByLabel('Page, of 2').fill('2');
  await page.keyboard.press('Enter');
  await page.getByTestId('detect').click();
  await awaitTiles(page, CELLS.length);
  assertAlong(await exported(page), SHARES);

  await page.getByTestId('image-file').setInputFiles({ ...pdf([]), buffer: Buffer.from('%PDF-1.7 and no more') });
  await awaitText(page, 'error', /worksheet\.pdf is a PDF that cannot be drawn/);
  await awaitTiles(page, CELLS.length);
});

test('a GIF is taken, and one past the limit is refused', async (t) => {
  const page = await suite.open(t);
  const buffer = Buffer.from('47494638396103000200800000ff000000ff002c000000000300020000020284' + '5f003b', 'hex');
  await page.getByTestId('image-file').setInputFiles({ name: 'tiny.gif', mimeType: 'image/gif', buffer });
  await page.locator('.sheet > svg[width="3"][height="2"]').waitFor();
  buffer.writeUInt32LE(9000 * 0x10001, 6);
  await page.getByTestId('image-file').setInputFiles({ name: 'vast.gif', mimeType: 'image/gif', buffer });
  await awaitText(page, 'error', /vast\.gif has 9000 × 9000 pixels/);
});

test('four corners straighten a slanted photo, and undo takes that back', async (t) => {
  const page = await suite.open(t);
  const slanted = ([x, y]) => [0.5 + (0.8 * (x - 0.5)) / (1.25 - 0.35 * y), 0.12 + (0.72 * y) / (1.25 - 0.35 * y)];
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { centres: TRAIL.map(slanted) }));
  await press(page, 'Straighten a slanted photo');
  await assertAccessible(page);
  for (const [x, y] of [[0, 0], [1, 0], [1, 1], [0, 1]]) await drag(page, ...await onSheet(page, [[0.1 + 0.8 * x, 0.1 + 0.8 * y], slanted([x, y])]));
  await press(page, 'Straighten');
  await page.locator('.sheet > svg:first-child:not([height="900"][width="1200"])').waitFor();
  await page.getByTestId('detect').click();
  await tile(page, TRAIL.length).waitFor();
  assertAlong(await exported(page), TRAIL);
  await page.getByTestId('undo').click();
  await page.getByTestId('undo').click();
  await page.locator('.sheet > svg[height="900"][width="1200"]').waitFor();
});

test('without the detector Detect says so, and Trace still makes a board', async (t) => {
  const page = await suite.open(t, { prepare: (page) => page.route(/detector_bg/, (route) => route.fulfill({ body: 'lost', contentType: 'application/wasm' })) });
  await page.getByTestId('image-file').setInputFiles(drawing);
  await page.getByTestId('detect').click();
  await awaitText(page, 'error', /could not run/);
  await tool(page, 'trace').click();
  await stroke(page, SHARES);
  await awaitText(page, 'problems', 'Ready to play');
});
