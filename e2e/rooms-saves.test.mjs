// No game is lost: to an older save, to leaving, or to storage that is full or damaged.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, newDevice, newTab, until } from './harness/browser.mjs';
import { agreement, createRoom, fromMenu, gather, joinRoom, mySeat, play, playToEnd, players, withView } from './harness/room.mjs';
import { storage } from './harness/storage.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { line, loadBoard, texts } from './harness/table.mjs';

const suite = sharedSuite();
const BOARD = line(90);
const tiles = async (...pages) => (await agreement(pages)).map(({ tile }) => tile);
const hosts = (page) => until('this page hosts', async () => (await mySeat(page)).host);
const told = (page, words) => page.getByTestId('error').filter({ hasText: words }).waitFor();
const asFile = (board) => ({ name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) });

/** A game on phones, two moves in. */
async function game(t, names) {
  t.after(() => Promise.all(suite.browser.contexts().map((context) => context.close())));
  const room = await gather(suite.browser, suite.url, names, { device: PHONE });
  await loadBoard(room.host, BOARD);
  await room.host.getByTestId('start-game').click();
  await play(room.pages, 2);
  return room;
}

/** Closes a tab, and gives an empty one of the same browser. */
async function closed(page) {
  const next = await newTab(page.context());
  await page.close();
  return next;
}

/** Ana closes her tab, Bia plays on and closes hers, Ana resumes, and Bia arrives. */
async function olderAndLater(t) {
  const { host, guests: [guest], link } = await game(t, ['Ana', 'Bia']);
  const older = await tiles(host, guest);
  const ana = await closed(host);
  await hosts(guest);
  await play([guest], 3);
  const later = await tiles(guest);
  const bia = await closed(guest);

  await ana.goto(withView(suite.url));
  await ana.getByTestId('resume').click();
  await ana.getByTestId('continue').waitFor();
  assert.match(await ana.getByTestId('paused').textContent(), /Here: Ana.*Not back yet: Bia/);
  assert.deepEqual([await tiles(ana), await ana.getByTestId('roll').isEnabled()], [older, false]);
  await joinRoom(bia, link, 'Bia');
  await ana.getByTestId('later-game').filter({ hasText: `3 moves further on.Ana on ${later[0]}Bia on ${later[1]}` }).waitFor();
  return { ana, bia, older, later };
}

test('a resumed game waits, and its host can take the later save that a guest brings', async (t) => {
  const { ana, bia, later } = await olderAndLater(t);
  await assertAccessible(ana);
  for (const page of [bia, ana]) await page.reload();
  await ana.getByTestId('confirm').click();
  await until('both have the later game', async () => (await tiles(ana, bia)).join() === later.join());
  await ana.getByTestId('continue').click();
  await playToEnd([ana, bia]);
  assertNoFaults(ana, bia);
});

test('a host can keep the older save instead, and is not asked again', async (t) => {
  const { ana, bia, older } = await olderAndLater(t);
  await ana.getByTestId('keep-game').click();
  await bia.locator('[data-kind="later"]').waitFor({ state: 'detached' });
  await ana.getByTestId('continue').click();
  assert.deepEqual(await tiles(ana, bia), older);
  await bia.reload();
  await play([ana, bia], 2);
  assert.equal(await ana.getByTestId('later-game').count(), 0);
  assertNoFaults(ana, bia);
});

test('leaving keeps the seat unless it is for good, and whoever created the room has its controls back', async (t) => {
  const { host, guests: [guest] } = await game(t, ['Ana', 'Bia']);
  await fromMenu(host, 'leave');
  await assertAccessible(host);
  await host.getByTestId('confirm').click();
  await hosts(guest);
  await play([guest], 1);
  assert.deepEqual((await players(guest)).map(({ connected }) => connected), [false, true]);

  await host.getByTestId('resume').click();
  await hosts(host);
  await fromMenu(host, 'pause');
  await guest.getByTestId('paused').waitFor();
  assert.deepEqual([await guest.getByTestId('roll').isEnabled(), await host.getByTestId('roll').isEnabled()], [false, false]);
  await host.getByTestId('continue').click();
  await play([host, guest], 2);

  await fromMenu(guest, 'leave');
  await guest.getByTestId('leave-for-good').click();
  await until('the seat is gone', async () => (await players(host)).length === 1);
  assert.equal(await guest.getByTestId('resume').count(), 0);
  assertNoFaults(host, guest);
});

test('the home page lists every unfinished game and open lobby, and asks before it forgets one', async (t) => {
  const page = await newDevice(suite.browser, PHONE);
  t.after(() => page.context().close());
  const codes = [];
  for (const starts of [true, false, true]) {
    await createRoom(page, suite.url, 'Ana');
    codes.push(await page.getByTestId('room-code').textContent());
    if (starts) await page.getByTestId('start-game').click();
    if (starts) await play([page], 1);
  }
  await page.goto(withView(suite.url));
  const listed = () => texts(page.getByTestId('resumable').locator('bdi:first-child'));
  await until('games come first, the latest first', async () => (await listed()).join() === [codes[2], codes[0], codes[1]].join());
  await assertAccessible(page);

  await page.getByTestId('forget').first().click();
  await page.keyboard.press('Escape');
  await page.getByTestId('forget').nth(1).click();
  await page.getByTestId('confirm').click();
  await page.reload();
  await until('only that one is gone', async () => (await listed()).join() === [codes[2], codes[1]].join());
  await page.getByTestId('resume').last().click();
  assert.equal(await page.getByTestId('room-code').textContent(), codes[1]);
  assertNoFaults(page);
});

test('a board that does not fit in storage is reported at once, and its game waits for it after a reload', async (t) => {
  const page = await newDevice(suite.browser, PHONE);
  t.after(() => page.context().close());
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function full(value, key) {
      if (key.startsWith('board-')) throw new DOMException('full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  await createRoom(page, suite.url, 'Ana');
  await told(page, /no room to save/);
  await page.getByTestId('start-game').click();
  await play([page], 1);
  const builtIn = await tiles(page);
  await page.reload();
  await until('a built-in board comes back by itself', async () => (await tiles(page)).join() === builtIn.join());

  await fromMenu(page, 'end-game');
  await page.getByTestId('confirm').click();
  await loadBoard(page, BOARD);
  await page.getByTestId('start-game').click();
  await play([page], 3);
  await told(page, /no room to save/);
  const before = await tiles(page);
  for (let reloads = 0; reloads < 2; reloads += 1) {
    await page.reload();
    await told(page, /The game is kept/);
  }
  await page.getByTestId('board-file').setInputFiles(asFile(line(91)));
  await told(page, /not this game's board/);
  await page.getByTestId('board-file').setInputFiles(asFile(BOARD));
  await until('the game is as it was', async () => (await tiles(page)).join() === before.join());
  await play([page], 1);
  assertNoFaults(page);
});

/** Leaves the page, and cuts its saved game short. */
async function damage(page) {
  await page.goto(`${suite.url}healthz`);
  const [key, text] = Object.entries((await storage(page)).files).find(([name]) => name.startsWith('game-'));
  const files = { [key]: btoa(atob(text).slice(0, 99)) };
  await storage(page, { local: {}, files });
  return files;
}

test('a damaged save is reported at once and left alone, with its board on offer for a new game', async (t) => {
  const { host } = await game(t, ['Ana']);
  const address = host.url();
  const files = await damage(host);
  await host.goto(address);
  await told(host, /damaged/);
  await host.getByTestId('resumable').filter({ hasText: 'cannot be read' }).waitFor();
  await host.getByTestId('new-game').click();
  await host.getByTestId('board-name').filter({ hasText: 'Line · 91 tiles' }).waitFor();
  const kept = (await storage(host)).files;
  assert.deepEqual({ ...kept, ...files }, kept);
  assertNoFaults(host);
});

test('a damaged save is replaced by the game that the others still have', async (t) => {
  const { host, guests: [guest] } = await game(t, ['Ana', 'Bia']);
  const [address, before] = [host.url(), await tiles(host, guest)];
  await damage(host);
  await hosts(guest);
  await host.goto(address);
  await hosts(host);
  assert.deepEqual([await tiles(host, guest), await host.getByTestId('error').count()], [before, 0]);
  assertNoFaults(host, guest);
});
