// A board goes to someone else: in a link, as a dropped or shared file, or as a guest's copy.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { PHONE, assertAccessible, assertNoFaults, newDevice, until } from './harness/browser.mjs';
import { drawPicture, editorSuite } from './harness/editor.mjs';
import { fromMenu, gather, withView } from './harness/room.mjs';
import { ggboard } from './harness/server.mjs';
import { cardBoard, chooseBoard, line } from './harness/table.mjs';

const suite = editorSuite();
const upload = (board) => ({ name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) });

async function downloadOf(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, 'utf8') };
}

const exported = async (page) => JSON.parse((await downloadOf(page, () => page.getByTestId('export').click())).text);

async function openWith(t, board, device) {
  const page = await suite.open(t, device);
  await page.getByTestId('board-file').first().setInputFiles(upload(board));
  await page.getByTestId('tile').first().waitFor();
  await page.getByTestId('pass-on').locator('summary').click();
  return page;
}

/** Says whether the page kept the browser from going to the file. */
function drop(page, board, name = 'board.json') {
  return page.evaluate(([text, fileName]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], fileName));
    return !document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, [JSON.stringify(board), name]);
}

test("a link holds a whole board, which opens beside the friend's own and only once", async (t) => {
  const author = await openWith(t, cardBoard(), PHONE);
  await author.getByTestId('make-link').click();
  const link = await author.getByTestId('board-link').inputValue();
  await assertAccessible(author);

  const friend = await openWith(t, line(4));
  const hash = new URL(link).hash;
  await friend.evaluate((to) => { location.hash = `${to}).`; }, hash);
  await friend.getByTestId('tile').nth(29).waitFor();
  assert.deepEqual(await exported(friend), await exported(author));
  assert.ok(!friend.url().includes(hash));
  await friend.getByTestId('undo').click();
  await until('their own board is back', async () => await friend.getByTestId('tile').count() === 5);

  const stranger = await newDevice(suite.browser, PHONE);
  await stranger.goto(withView(link));
  await stranger.getByText('The board has arrived').first().waitFor();
  await stranger.getByTestId('tile').nth(29).waitFor();
  await stranger.getByTestId('play-board').click();
  await stranger.getByTestId('board-name').filter({ hasText: 'Cards' }).waitFor();
  assertNoFaults(stranger);
});

test('the frozen link opens, and one that is cut, too long or newer says so and changes nothing', async (t) => {
  const page = await suite.open(t);
  const frozen = readFileSync(new URL('samples/board-link-v1.txt', import.meta.url), 'utf8').trim();
  const go = (hash) => page.evaluate((to) => { location.hash = to; }, hash);
  await go(frozen);
  await page.getByTestId('tile').nth(2).waitFor();
  const before = await exported(page);
  assert.deepEqual([before.name, before.tiles.length], ['Ação!', 3]);

  const bomb = `#board=1.${deflateSync(' '.repeat(20 << 20)).toString('base64url')}`;
  for (const [hash, said] of [[frozen.slice(0, -8), /cut short/], [frozen.replace('=1.', '=2.'), /newer version/], [bomb, /damaged/]]) {
    await go(hash);
    await page.getByTestId('error').filter({ hasText: said }).getByRole('button').click();
  }
  assert.deepEqual(await exported(page), before);
});

test('a board with a picture is too large for a link, and goes through the share sheet', async (t) => {
  const sheet = (page) => page.addInitScript(() => {
    navigator.share = async ({ files: [file] }) => { window.shared = { name: file.name, type: file.type, text: await file.text() }; };
  });
  const page = await openWith(t, line(9), { prepare: sheet });
  await page.getByTestId('make-link').click();
  await page.getByTestId('board-link').waitFor();
  await page.getByTestId('image-file').first().setInputFiles(await drawPicture(page));
  await page.getByTestId('board-link').waitFor({ state: 'detached' });
  await page.getByTestId('make-link').click();
  assert.match(await page.getByTestId('error').innerText(), /a link holds 8000.*export the file/);

  await page.getByTestId('share-board').click();
  const { name, type, text } = await until('the sheet has the file', () => page.evaluate(() => window.shared));
  assert.deepEqual([name, type, JSON.parse(text)], ['line.json.txt', 'text/plain', await exported(page)]);
  await drop(page, line(3), name);
  await until('it opens by a drop too', async () => await page.getByTestId('tile').count() === 4);
});

test('a dropped board opens a room at home and is chosen in the lobby, and a drop never ends a game', async (t) => {
  const page = await newDevice(suite.browser);
  t.after(() => page.context().close());
  await page.goto(withView(suite.url));
  await page.getByTestId('practice').first().waitFor();
  for (const name of ['First', 'Second']) {
    assert.ok(await drop(page, { ...line(9), name }));
    await page.getByTestId('board-name').filter({ hasText: name }).waitFor();
  }
  await page.getByTestId('start-game').click();
  await page.getByTestId('roll').waitFor();
  assert.ok(await drop(page, line(3)));
  assert.match(await page.getByTestId('toast').innerText(), /only in the lobby/);
  assert.ok(await page.getByTestId('roll').isVisible());
  assertNoFaults(page);
});

test("a guest's copy has the board and its pictures, and none of its secrets", async (t) => {
  const { host, guests: [guest], pages } = await gather(suite.browser, suite.url, ['Ana', 'Bia']);
  t.after(() => Promise.all(pages.map((page) => page.context().close())));
  const check = (path) => JSON.parse(execFileSync(ggboard, ['check', path, '--json']));
  await chooseBoard(host, 'ilha');
  await guest.getByTestId('board-name').filter({ hasText: 'Dragon Island' }).waitFor();
  const world = await downloadOf(guest, () => guest.getByTestId('save-board').click());
  assert.deepEqual(check(world.path), check('ilha'));
  assert.deepEqual(JSON.parse(world.text).maps.map(({ image }) => image.slice(0, 15)), Array(3).fill('data:image/webp'));

  const board = { ...cardBoard(), author: 'hush 1', questions: [{ text: 'hush 2?', right: ['hush 3'], wrong: ['hush 4'] }] };
  await host.getByTestId('board-file').setInputFiles([upload(board), await drawPicture(host)]);
  await guest.getByTestId('board-name').filter({ hasText: 'Cards' }).waitFor();
  assert.equal(await host.getByTestId('save-board').count(), 0);
  await host.getByTestId('start-game').click();
  const copy = await downloadOf(guest, () => fromMenu(guest, 'save-board'));
  const { decks, image, tiles } = JSON.parse(copy.text);
  assert.deepEqual([copy.name, check(copy.path).ok, decks.luck.length, tiles.length, image.slice(0, 11)], ['Cards.json', true, 4, 30, 'data:image/']);
  assert.doesNotMatch(copy.text, /hush/);
  assertNoFaults(...pages);
});
