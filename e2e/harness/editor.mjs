// Drives the editor, and draws the pictures that its tests give it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { assertNoFaults, newDevice, until } from './browser.mjs';
import { sharedSuite } from './suite.mjs';

/** @typedef {import('playwright-core').Page} Page */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{name: string, mimeType: string, buffer: Buffer}} Upload */
/** @typedef {import('playwright-core').BrowserContextOptions & {query?: string, prepare?: (page: Page) => unknown}} Device */

/** One server and one browser for a file's tests. `open` gives a test the editor on a device of its own. */
export function editorSuite() {
  const suite = sharedSuite();
  return Object.assign(suite, {
    /** @param {import('node:test').TestContext} t @param {Device} [device] */
    async open(t, device) {
      const page = await openEditor(suite.browser, suite.url, device);
      t.after(async () => {
        await page.context().close();
        assertNoFaults(page);
      });
      return page;
    },
  });
}

/**
 * @param {import('playwright-core').Browser} browser
 * @param {string} url
 * @param {Device} [options]
 */
export async function openEditor(browser, url, { query = '', prepare, ...device } = {}) {
  const page = await newDevice(browser, { viewport: { width: 1280, height: 800 }, ...device });
  await prepare?.(page);
  await page.goto(`${url}editor/?view=2d${query}`);
  await page.getByTestId('export').waitFor();
  return page;
}

/** The centres of a trail of 18 circles that winds over three rows, as shares of a picture's width and height. */
export const TRAIL = [0, 1, 2].flatMap((row) => [0, 1, 2, 3, 4].map((step) => [0.18 + 0.16 * (row === 1 ? 4 - step : step), 0.12 + 0.36 * row])
  .concat(row < 2 ? [[row === 0 ? 0.9 : 0.1, 0.3 + 0.36 * row]] : [[0.93, 0.84]]));

/**
 * A picture file, for `setInputFiles`: white circles at `centres`, joined by a road, on grass.
 * @param {Page} page
 */
export async function drawPicture(page, { width = 1200, height = 900, type = 'image/png', centres = TRAIL } = {}) {
  const bytes = await page.evaluate(async ({ width, height, type, centres }) => {
    const canvas = new OffscreenCanvas(width, height);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext('2d'));
    Object.assign(pen, { fillStyle: '#6fae5a', strokeStyle: '#c9a66b', lineWidth: width / 60 });
    pen.fillRect(0, 0, width, height);
    centres.forEach(([x, y]) => pen.lineTo(x * width, y * height));
    pen.stroke();
    Object.assign(pen, { fillStyle: '#fff', strokeStyle: '#333', lineWidth: width / 400 });
    for (const [x, y] of centres) {
      pen.beginPath();
      pen.arc(x * width, y * height, width / 30, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
    return new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer())
      .reduce((text, byte) => text + String.fromCharCode(byte), '');
  }, { width, height, type, centres });
  return { name: `trail.${type.slice('image/'.length)}`, mimeType: type, buffer: Buffer.from(bytes, 'latin1') };
}

/**
 * Tiles 1 to `count` from start to finish, 100 pixels apart in rows of ten.
 * @param {number} count
 */
export function lineBoard(count) {
  const tiles = Array.from({ length: count }, (_, index) => ({
    id: index + 1,
    x: 150 + 100 * (index % 10),
    y: 150 + 100 * Math.floor(index / 10),
    type: index === 0 ? 'start' : index === count - 1 ? 'finish' : 'normal',
    connections: index === count - 1 ? [] : [index + 2],
  }));
  return { version: 1, width: 1200, height: 900, tile_radius: 25, tiles };
}

/** @param {{tiles: unknown[]}} board */
export function boardFile(board) {
  return { name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) };
}

/**
 * @param {Page} page
 * @param {{tiles: unknown[]}} board
 */
export async function openBoard(page, board) {
  await page.getByTestId('board-file').setInputFiles(boardFile(board));
  await awaitTiles(page, board.tiles.length);
}

/**
 * @param {Page} page
 * @param {Upload} picture
 */
export async function detectIn(page, picture, count = TRAIL.length) {
  await page.getByTestId('image-file').setInputFiles(picture);
  await page.getByTestId('detect').click();
  await until('detection has ended', () => page.getByTestId('detect').isEnabled());
  await awaitTiles(page, count);
}

/**
 * @param {Page} page
 * @param {number} count
 */
export function awaitTiles(page, count) {
  return until(`there are ${count} tiles`, async () => (await page.getByTestId('tile').count()) === count);
}

/**
 * @param {Page} page
 * @param {string} testId
 * @param {string | RegExp} pattern
 */
export function awaitText(page, testId, pattern) {
  return page.getByTestId(testId).filter({ hasText: pattern }).waitFor();
}

/**
 * @param {Page} page
 * @param {number} id
 */
export function tile(page, id) {
  return page.locator(`[data-testid="tile"][data-id="${id}"]`);
}

/**
 * Where a tile's centre is on the screen.
 * @param {Page} page
 * @param {number} id
 */
export async function centreOf(page, id) {
  const { x, y, width, height } = (await tile(page, id).locator('.disc').boundingBox()) ?? assert.fail(`tile ${id} is not drawn`);
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function press(page, name) {
  return page.getByRole('button', { name, exact: true }).click();
}

/**
 * @param {Page} page
 * @param {Point} from
 * @param {Point} to
 */
export async function drag(page, from, to, steps = 4) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps });
  await page.mouse.up();
}

/**
 * Presses Export, or another button, and returns the bytes of the file.
 * @param {Page} page
 */
export async function download(page, button = page.getByTestId('export')) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await file.path());
}

/** @param {Page} page */
export async function exported(page) {
  return JSON.parse(String(await download(page)));
}

/**
 * @param {Page} page
 * @param {string} name Its `data-tool`.
 */
export function tool(page, name) {
  return page.locator(`[data-testid="tool"][data-tool="${name}"]`);
}

/**
 * Where points of the picture, given as shares of its sides, are on the screen.
 * @param {Page} page
 * @param {number[][]} shares
 */
export async function onSheet(page, shares) {
  const { x, y, width, height } = (await page.locator('.sheet .ground').boundingBox()) ?? assert.fail('no board is drawn');
  return shares.map(([across, down]) => ({ x: x + across * width, y: y + down * height }));
}

/**
 * Draws one line with the mouse.
 * @param {Page} page
 * @param {number[][]} shares
 */
export async function stroke(page, shares) {
  const [first, ...rest] = await onSheet(page, shares);
  await page.mouse.move(first.x, first.y);
  await page.mouse.down();
  for (const { x, y } of rest) await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}
