// Awkward files and failing storage: the editor names the cause, and the work in progress stays.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { newTab, until } from './harness/browser.mjs';
import {
  TRAIL, awaitText, awaitTiles, boardFile, detectIn, download, drawPicture, editorSuite, exported, lineBoard, openBoard, press, tile,
} from './harness/editor.mjs';
import { examine, photo, upright } from './harness/photos.mjs';

const MIB = 1024 * 1024;

const suite = editorSuite();

function assertOnTrail(board, trail = TRAIL) {
  assert.equal(board.tiles.length, trail.length);
  for (const { x, y } of board.tiles) {
    assert.ok(trail.some(([u, v]) => Math.hypot(u - x / board.width, v - y / board.height) < 0.005), `no circle at ${x}, ${y}`);
  }
}

function sizeOfPicture(page, board) {
  return page.evaluate(async (url) => {
    const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
    return [width, height];
  }, board.image);
}

test('a picture of 10275 by 6675 is refused from its header, one of 8000 by 6000 is shrunk, and the draft survives both', async (t) => {
  const page = await suite.open(t);
  const small = await drawPicture(page);
  await detectIn(page, small);
  const draft = await download(page);

  // Only a header: if it were decoded, it would be called damaged.
  const header = Buffer.from(small.buffer.subarray(0, 33));
  header.writeUInt32BE(10275, 16);
  header.writeUInt32BE(6675, 20);
  await page.getByTestId('image-file').setInputFiles({ ...small, buffer: header });
  await awaitText(page, 'error', /10275 × 6675 pixels, and the limit is 64 million/);
  await page.reload();
  assert.deepEqual(await download(page), draft);

  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { width: 8000, height: 6000, type: 'image/jpeg' }));
  await page.locator('.sheet > svg[width="4096"]').waitFor();
  await awaitText(page, 'saved', 'Draft saved');
  await page.reload();
  const board = await exported(page);
  assert.deepEqual(await sizeOfPicture(page, board), [board.width, board.height]);
  assertOnTrail(board);

  await page.getByTestId('detect').click();
  await page.getByText(/Found 18 tiles/).waitFor();
  assertOnTrail(await exported(page));
});

test('the draft returns after the tab is killed with no unload event', async (t) => {
  const page = await suite.open(t);
  await detectIn(page, await drawPicture(page));
  await tile(page, 3).click();
  await page.keyboard.press('Delete');
  const draft = await download(page);
  await awaitText(page, 'saved', 'Draft saved');

  const devtools = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  devtools.send('Page.crash').catch(() => {});
  await crashed;

  const again = await newTab(page.context());
  await again.goto(`${suite.url}editor/`);
  assert.deepEqual(await download(again), draft);
});

test('when writes fail a warning offers export, and the last good draft stays', async (t) => {
  const page = await suite.open(t);
  await detectIn(page, await drawPicture(page));
  const lastGood = await download(page);
  await awaitText(page, 'saved', 'Draft saved');

  // The small record would fit, but not the new picture: neither may be stored.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (bytes, key) {
      if (key === 'editor-picture') throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, bytes, key);
    };
  });
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { width: 800, height: 600, type: 'image/webp' }));
  await awaitText(page, 'error', /cannot be saved: this browser's storage is full/);
  await tile(page, 3).click();
  await page.keyboard.press('Delete');
  const rescued = JSON.parse(await download(page, page.getByTestId('error').getByRole('button', { name: 'Export' })));
  assert.deepEqual([rescued.width, rescued.tiles.length], [800, TRAIL.length - 1]);

  await page.reload();
  assert.deepEqual(await download(page), lastGood);
});

test('with storage blocked the editor works and says that it saves nothing', async (t) => {
  const prepare = (page) => page.addInitScript(() => {
    Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('denied', 'SecurityError'); } });
  });
  const page = await suite.open(t, { prepare });
  await openBoard(page, lineBoard(4));
  await awaitText(page, 'error', /storage is blocked/);
  assert.deepEqual(await exported(page), lineBoard(4));
  await page.getByTestId('play-board').click();
  await awaitText(page, 'error', /Export the board, create a room/);
});

test('an action on a fork survives export, import and export, with fields that the editor does not know', async (t) => {
  const page = await suite.open(t);
  const board = { ...lineBoard(6), author: { class: '5B' } };
  board.tiles[1].quiz = '7 × 8?';
  await openBoard(page, board);
  await page.getByTestId('image-file').setInputFiles(await drawPicture(page));
  await tile(page, 2).click();
  await press(page, 'Connect…');
  await tile(page, 5).click();
  await page.getByLabel('When a piece stops here').selectOption({ label: 'Roll again' });
  const first = await download(page);

  const elsewhere = await suite.open(t);
  await elsewhere.getByTestId('board-file').setInputFiles({ ...boardFile({}), buffer: first });
  await awaitTiles(elsewhere, 6);
  assert.deepEqual(await download(elsewhere), first);
  const { author, tiles: [, fork] } = JSON.parse(first);
  assert.deepEqual([author, fork.quiz, fork.connections, fork.action], [board.author, '7 × 8?', [3, 5], { type: 'PLAY_AGAIN' }]);
});

test('each kind of bad file gets its own message and changes nothing', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(4));
  const [png, jpeg] = [await drawPicture(page), await drawPicture(page, { type: 'image/jpeg' })];
  const half = (file) => ({ ...file, buffer: file.buffer.subarray(0, file.buffer.length / 2) });
  for (const [input, file, message] of [
    ['image-file', { ...png, name: '<i>notes.png', buffer: Buffer.from('no picture') }, /<i>notes\.png is not a PNG, JPEG or WebP/],
    ['image-file', half(png), /trail\.png is damaged/],
    ['image-file', half(jpeg), /trail\.jpeg is damaged/],
    ['board-file', half(boardFile(lineBoard(9))), /cannot be opened as a board: line 1/],
    ['board-file', boardFile({ name: 'list' }), /no list of tiles/],
    ['board-file', { ...boardFile({}), buffer: Buffer.alloc(16 * MIB + 1, ' ') }, /16 MiB/],
  ]) {
    await page.getByTestId(input).setInputFiles(file);
    await awaitText(page, 'error', message);
  }
  assert.deepEqual(await exported(page), lineBoard(4));

  await page.getByTestId('image-file').setInputFiles(await drawPicture(page, { centres: [] }));
  await page.getByTestId('detect').click();
  await awaitText(page, 'error', /No tiles found/);
  await awaitTiles(page, 4);
});

test('a photo taken sideways is turned upright, and loses its EXIF data', async (t) => {
  const page = await suite.open(t);
  const photo = await drawPicture(page, { type: 'image/jpeg' });
  // One EXIF entry: orientation 6, to be turned a quarter clockwise.
  const exif = Buffer.from('ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000', 'hex');
  await detectIn(page, { ...photo, buffer: Buffer.concat([photo.buffer.subarray(0, 2), exif, photo.buffer.subarray(2)]) });
  const board = await exported(page);
  assert.deepEqual([board.width, board.height], [900, 1200]);
  assertOnTrail(board, TRAIL.map(([x, y]) => [1 - y, x]));
  assert.ok(!Buffer.from(board.image.split(',')[1], 'base64').includes('Exif'));
});

test('a photo, chosen or inside an opened board, is shown, printed and exported upright and without metadata', async (t) => {
  const page = await suite.open(t);
  const { tiles } = lineBoard(2);
  for (const type of ['image/jpeg', 'image/png', 'image/webp']) {
    for (const [orientation, isInside] of [[undefined, true], [7, true], [undefined, false], [2, false]]) {
      const file = await photo(page, type, orientation);
      const image = `data:${type};base64,${file.buffer.toString('base64')}`;
      await page.getByTestId(isInside ? 'board-file' : 'image-file').setInputFiles(isInside ? boardFile({ image, tiles }) : file);
      const board = await exported(page);
      for (const url of [board.image, await page.locator('.sheet image').getAttribute('href')]) {
        assert.deepEqual(await examine(page, url), upright(orientation), `${type}, orientation ${orientation}`);
      }
      assert.equal(await page.locator('.sheet > svg:first-child').getAttribute('viewBox'), `0 0 ${upright(orientation).size.join(' ')}`);
    }
  }
});

test('a picture can be dropped or pasted, and exported apart from its board', async (t) => {
  const page = await suite.open(t);
  for (const [gesture, width] of [['drop', 400], ['paste', 320]]) {
    const { buffer } = await drawPicture(page, { width, height: 240 });
    await page.evaluate(([gesture, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
      const options = { bubbles: true, cancelable: true, dataTransfer: transfer, clipboardData: transfer };
      document.body.dispatchEvent(gesture === 'drop' ? new DragEvent(gesture, options) : new ClipboardEvent(gesture, options));
    }, [gesture, [...buffer]]);
    await page.locator(`.sheet > svg[width="${width}"]`).waitFor();
  }
  const names = [];
  page.on('download', (file) => names.push(file.suggestedFilename()));
  await page.getByText('Print and files').click();
  await press(page, 'Export board and picture apart');
  await until('there are two files', () => names.length === 2);
  assert.deepEqual(names.toSorted(), ['board.json', 'board.png']);
});

test('a board and its picture find each other in either order', async (t) => {
  for (const order of [['board-file', 'image-file'], ['image-file', 'board-file']]) {
    const page = await suite.open(t);
    const files = { 'board-file': boardFile({ ...lineBoard(4), image: 'trail.png' }), 'image-file': await drawPicture(page, { width: 600, height: 450 }) };
    for (const input of order) await page.getByTestId(input).setInputFiles(files[input]);
    const { image, ...board } = await exported(page);
    assert.match(image, /^data:image\/png/);
    assert.deepEqual(board, lineBoard(4));
  }
});

test('a picture that no longer fits in one file is shrunk at export', async (t) => {
  const page = await suite.open(t);
  const noise = new PNG({ width: 1200, height: 900 });
  randomBytes(noise.data.length).copy(noise.data);
  const buffer = PNG.sync.write(noise, { colorType: 0, filterType: 0, deflateLevel: 0 });
  await openBoard(page, { ...lineBoard(4), notes: 'x'.repeat(15 * MIB) });
  await page.getByTestId('image-file').setInputFiles({ name: 'noise.png', mimeType: 'image/png', buffer });
  await page.locator('.sheet image').waitFor();
  const file = await download(page);
  assert.ok(file.length <= 16 * MIB, `${file.length} bytes`);
  assert.deepEqual(await sizeOfPicture(page, JSON.parse(file)), [1200, 900]);
});
