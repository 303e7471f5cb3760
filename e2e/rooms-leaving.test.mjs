// A room that was left is gone whole: nothing of it shows in the next one, runs on, or stays in memory.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { createRoom, players } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { line, sitDown, texts } from './harness/table.mjs';

/** Runs in the page, and keeps track of its pending timers, open sockets and listeners for keys. */
function watchLeftovers() {
  const [timers, sockets, keys] = [new Set(), new Set(), new Set()];
  window.leftovers = { timers, sockets, keys };
  const { setTimeout, clearTimeout, WebSocket } = window;
  window.setTimeout = (work, millis) => {
    const timer = setTimeout(() => { timers.delete(timer); work(); }, millis);
    timers.add(timer);
    return timer;
  };
  window.clearTimeout = (timer) => { timers.delete(timer); clearTimeout(timer); };
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      sockets.add(this);
      this.addEventListener('close', () => sockets.delete(this));
    }
  };
  for (const change of ['add', 'remove']) {
    document[`${change}EventListener`] = (type, listener, options) => {
      if (type === 'keydown') keys[change === 'add' ? 'add' : 'delete'](listener);
      EventTarget.prototype[`${change}EventListener`].call(document, type, listener, options);
    };
  }
}

const held = (page) => page.evaluate(() => ({ sockets: window.leftovers.sockets.size, keys: window.leftovers.keys.size }));

test('a room left in mid-move leaves nothing behind for the next', async (t) => {
  const page = await sitDown(t, { board: line(40, { message: 'Mind the gap. '.repeat(12) }), others: 1, pace: 'normal', prepare: watchLeftovers });
  await page.getByTestId('follow').selectOption({ label: 'Ana' });
  await page.getByTestId('roll').click();
  await page.getByTestId('message').waitFor();
  assert.deepEqual(await held(page), { sockets: 1, keys: 1 });

  // In one go, so that however slow the machine, the die still tumbles and the reaction still shows.
  const oldTimers = await page.evaluate(async () => {
    const find = (id) => document.querySelector(`[data-testid="${id}"]`);
    const once = (holds) => new Promise((resolve) => {
      new MutationObserver(() => holds() && resolve()).observe(document.body, { subtree: true, childList: true, attributes: true });
      if (holds()) resolve();
    });
    await once(() => !find('roll')?.disabled);
    find('roll').click();
    find('emoji').click();
    await once(() => find('reaction') && find('die').dataset.rolling === 'true');
    find('leave').click();
    await once(() => find('confirm') && !find('confirm').disabled);
    find('confirm').click();
    await once(() => find('create-room'));
    return [...window.leftovers.timers];
  });
  assert.ok(oldTimers.length >= 2, 'the die and the reaction had timers');
  assert.equal(await page.title(), 'GGBoard');
  await until('the socket is closed', async () => (await held(page)).sockets === 0);
  assert.equal((await held(page)).keys, 0);

  await page.getByTestId('create-room').click();
  await page.getByTestId('start-game').click();
  await until('Ana may roll', () => page.getByTestId('roll').isEnabled());
  const table = async () => ({
    players: await players(page),
    log: await texts(page.getByTestId('log').locator('li')),
    die: await page.getByTestId('die').getAttribute('data-value'),
    follow: await page.getByTestId('follow').inputValue(),
    pieces: await page.getByTestId('piece').count(),
    remarks: await page.getByTestId(/^(message|reaction|error)$/).count(),
  });
  await page.getByTestId('piece').waitFor();
  const fresh = await table();
  assert.deepEqual({ ...fresh, players: fresh.players.map(({ name }) => name), log: fresh.log.filter((said) => /rolled|landed|Player/.test(said)) },
    { players: ['Ana'], log: [], die: null, follow: 'active', pieces: 1, remarks: 0 });
  await until("the first room's timers have rung", () => page.evaluate((old) => !old.some((timer) => window.leftovers.timers.has(timer)), oldTimers));
  assert.deepEqual(await table(), fresh);
  assert.deepEqual(await held(page), { sockets: 1, keys: 1 });
  assertNoFaults(page);
});

test('a board that comes after its room was left does not reach the next', async (t) => {
  const [server, page] = [await startServer(t), await newDevice(await launch(t))];
  let letThrough;
  await page.route('**/boards/goose/goose.*', (route) => { letThrough ??= () => route.continue(); });
  await createRoom(page, server.url, 'Ana');
  const usual = await page.getByTestId('board-select').inputValue();
  await page.getByTestId('board-select').selectOption('goose');
  await until('the board is asked for', () => letThrough);
  await page.getByTestId('leave').click();

  await page.getByTestId('create-room').click();
  await until('the new room has its board', () => page.getByTestId('start-game').isEnabled());
  const [download] = await Promise.all([page.waitForResponse('**/boards/goose/goose.*'), letThrough()]);
  await download.finished();
  await page.getByTestId('add-bot').click();
  await until('the bot is seated', async () => (await players(page)).length === 2);
  assert.equal(await page.getByTestId('board-select').inputValue(), usual);
  assertNoFaults(page);
});

test("the page's memory stays flat over 30 rooms", async (t) => {
  const [server, page] = [await startServer(t), await newDevice(await launch(t))];
  await page.goto(`${server.url}?view=2d`);
  await page.getByTestId('create-room').waitFor();
  const bytes = await page.evaluate(async () => {
    const glue = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('/play.js'));
    const { memory } = await (await import(glue.name)).default();
    const press = async (id) => {
      const find = () => document.querySelector(`[data-testid="${id}"]:enabled`);
      while (!find()) await new Promise((resolve) => { setTimeout(resolve, 10); });
      find().click();
    };
    const sizes = [];
    for (let room = 0; room < 30; room += 1) {
      for (const id of ['create-room', 'add-local-player', 'start-game', 'roll', 'emoji', 'leave', 'leave-for-good']) await press(id);
      sizes.push(memory.buffer.byteLength);
    }
    return sizes;
  });
  // Memory grows in steps of 64 KiB, and the allocator may take one or two more as its free space splinters.
  assert.ok(bytes.at(-1) - bytes[4] <= 2 * 65_536, String(bytes));
  assertNoFaults(page);
});
