// The table: motion, forks, cameras, alerts, names, phones and access. The exact timings have native tests.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { createRoom, gather, mySeat, play, players } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { boxes, line, loadBoard, overlap, sitDown, texts } from './harness/table.mjs';

/** Every turn begins on the fork: the first six tiles of two branches send a piece back to the start. */
function forks() {
  const branch = (first, y) => Array.from({ length: 8 }, (_, index) => ({
    id: first + index,
    x: 200 + 70 * index,
    y,
    connections: [index < 7 ? first + index + 1 : 99],
    action: index < 6 ? { type: 'GO_TO_START' } : null,
  }));
  const branches = [...branch(10, 100), ...branch(20, 300)];
  // A third way, never taken here, keeps the board from being a trap.
  const escape = { id: 30, x: 100, y: 400, connections: [99] };
  const start = { id: 0, x: 100, y: 200, type: 'start', connections: [10, 20, 30] };
  return { name: 'Forks', tile_radius: 22, tiles: [start, ...branches, escape, { id: 99, x: 800, y: 200, type: 'finish' }] };
}

/** Rolls, and returns what the page showed after each change until it could roll again. */
function watchRoll(page) {
  return page.evaluate(() => new Promise((resolve) => {
    const find = (id) => document.querySelector(`[data-testid="${id}"]`);
    const frames = [];
    const observer = new MutationObserver(() => {
      const { value, rolling } = find('die').dataset;
      frames.push({ value, rolling: rolling === 'true', tile: find('player').dataset.tile, log: find('log').textContent, message: find('message')?.textContent });
      if (frames.some((frame) => frame.tile !== '0') && !find('roll').disabled) resolve(frames);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    find('roll').click();
  }));
}

test('the die tumbles and gives nothing away, and a message holds nobody up', async (t) => {
  const message = 'A long message. '.repeat(30).trim();
  const page = await sitDown(t, { board: line(20, { message }), pace: 'normal' });
  const frames = await watchRoll(page);
  const tumbling = frames.filter((frame) => frame.rolling);
  assert.ok(tumbling.length > 0);
  for (const frame of tumbling) assert.deepEqual([frame.tile, /rolled/.test(frame.log), frame.message], ['0', false, undefined]);
  const last = frames.at(-1);
  assert.equal(last.tile, last.value);
  assert.match(last.log, new RegExp(`Ana rolled a ${last.value}\\.Ana landed on ${last.value}\\.`));
  assert.equal(last.message, `Ana${message}`, 'the message is still up when the next roll is due');
  assertNoFaults(page);
});

test('with reduced motion the die does not flicker and nothing is animated', async (t) => {
  const page = await sitDown(t, { board: line(20), pace: 'normal', device: { reducedMotion: 'reduce' } });
  await page.evaluate(() => {
    for (const start of ['animationstart', 'transitionrun']) addEventListener(start, () => { window.animated = true; });
  });
  const frames = await watchRoll(page);
  assert.deepEqual([...new Set(frames.filter((frame) => frame.rolling).map((frame) => frame.value))], [undefined]);
  assert.equal(await page.evaluate(() => window.animated), undefined);
  assertNoFaults(page);
});

test('a fork says where its ways lead, and takes a button, a tap on the board or a key', async (t) => {
  const page = await sitDown(t, { board: forks(), device: PHONE });
  const ways = [
    [10, () => page.locator('[data-testid="path-option"][data-tile="10"]').click()],
    [20, () => page.locator('[data-testid="signpost"][data-tile="20"]').tap()],
    [10, () => page.keyboard.press('1')],
  ];
  for (const [tile, choose] of ways) {
    await page.getByTestId('roll').click();
    await page.getByTestId('path-option').first().waitFor();
    const steps = Number(await page.getByTestId('die').getAttribute('data-value'));
    const told = await texts(page.getByTestId('path-option'));
    assert.match(told[1], new RegExp(`^2Via tile 20Ends on ${19 + steps}, back to the start`));
    await assertAccessible(page);
    await choose();
    await until('the piece went that way', async () => (await texts(page.getByTestId('log').locator('li'))).at(-2) === `Ana landed on ${tile + steps - 1}.`);
    assert.equal(await page.getByTestId('path-option').count(), 0);
  }
  assertNoFaults(page);
});

test('a whole game is played by keyboard, and a screen reader hears it', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser);
  const press = async (id) => {
    await until(`${id} has the focus`, async () => {
      await page.keyboard.press('Tab');
      return page.evaluate((wanted) => document.activeElement.dataset.testid === wanted, id);
    });
    await page.keyboard.press('Enter');
  };
  await page.goto(`${server.url}?view=2d`);
  await press('create-room');
  await page.getByTestId('pace').focus();
  await page.keyboard.press('End');
  await press('start-game');
  await until('the game is won', async () => {
    for (let presses = 0; presses < 10; presses += 1) await page.keyboard.press('Enter');
    return page.getByTestId('winner').count();
  });
  assert.match(await page.getByRole('log').textContent(), /rolled a \d.*landed on \d+.*wins!/);
  await press('rematch');
  await until('the rematch has begun', async () => (await mySeat(page)).tile === '1');
  assertNoFaults(page);
});

test('the board and the roll button are in view on small screens, with eight pieces apart and 44 px targets', async (t) => {
  const page = await sitDown(t, { others: 7, device: PHONE });
  for (const [width, height] of [[320, 568], [360, 640], [568, 320], [640, 360], [1440, 900]]) {
    await page.setViewportSize({ width, height });
    await until(`eight names stand apart at ${width} by ${height}`, async () => {
      const [names, pieces] = [await boxes(page.getByTestId('piece-name')), await boxes(page.getByTestId('piece'))];
      const centres = pieces.map((piece) => ({ left: piece.left + piece.width / 4, right: piece.right - piece.width / 4, top: piece.top + piece.height / 4, bottom: piece.bottom - piece.height / 4 }));
      return names.length === 8 && !overlap(names) && !overlap(centres, 0);
    });
    const [board] = await boxes(page.getByTestId('board-view'));
    assert.ok(board.width >= width / 2 && board.height >= height / 2, JSON.stringify(board));
    for (const box of [board, ...await boxes(page.locator('button:visible, select:visible'))]) {
      assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width + 0.5 && box.bottom <= height + 0.5, JSON.stringify(box));
      assert.ok(box.width >= 43.9 && box.height >= 43.9, JSON.stringify(box));
    }
    assert.ok(await page.evaluate(() => document.scrollingElement.scrollHeight <= innerHeight && document.scrollingElement.scrollWidth <= innerWidth));
  }
  await assertAccessible(page);
  await page.getByTestId('menu').click();
  await assertAccessible(page);
  assertNoFaults(page);
});

test('the 2D camera follows, fits the board, zooms and resets', async (t) => {
  const page = await sitDown(t, { device: { viewport: PHONE.viewport, reducedMotion: 'reduce' } });
  const drawing = async () => (await boxes(page.getByTestId('board-view').locator('svg')))[0];
  const close = await until('the board is drawn', drawing);
  assert.ok(close.width > 720);
  await page.getByTestId('follow').selectOption('nothing');
  assert.ok((await drawing()).width <= 360);
  await page.getByTestId('follow').selectOption({ label: 'Ana' });
  await page.keyboard.press('v');
  assert.equal(await page.getByTestId('board-view').getAttribute('data-camera'), 'orthographic');
  assert.ok((await drawing()).width <= 360);
  await page.getByTestId('camera').click();

  await page.mouse.move(200, 300);
  await page.mouse.wheel(0, -200);
  await until('the wheel has zoomed', async () => (await drawing()).width > close.width);
  await page.mouse.down();
  await page.mouse.move(100, 300);
  await page.mouse.up();
  assert.ok((await drawing()).left < close.left - 90);
  await page.keyboard.press('Home');
  assert.deepEqual(await drawing(), close);
  assertNoFaults(page);
});

test('a turn is announced by title, sound and vibration, with the screen kept on; mute silences it', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest] } = await gather(browser, server.url, ['Ana', 'Bia']);
  await host.evaluate(() => {
    const seen = window.seen = { notes: 0, buzzes: 0, locks: 0 };
    OscillatorNode.prototype.start = () => { seen.notes += 1; };
    OscillatorNode.prototype.stop = () => {};
    navigator.vibrate = () => { seen.buzzes += 1; };
    navigator.wakeLock.request = async () => { seen.locks += 1; };
    // The lobby has taken a real lock, which a hidden page gives back.
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  });
  await host.evaluate(() => delete document.hidden);
  const seen = () => host.evaluate(() => window.seen);
  await loadBoard(host, line(40));
  await host.getByTestId('start-game').click();
  await host.getByTestId('roll').click();
  await until('the title calls Bia', async () => /Your turn/.test(await guest.title()));
  assert.doesNotMatch(await host.title(), /Your turn/);

  const round = async () => {
    await until('Bia may roll', () => guest.getByTestId('roll').isEnabled());
    const before = await seen();
    await guest.getByTestId('roll').click();
    await until('the title calls Ana', async () => /Your turn/.test(await host.title()));
    const after = await seen();
    return { sounded: after.notes > before.notes, buzzes: after.buzzes - before.buzzes, awake: after.locks > 0 };
  };
  assert.deepEqual(await round(), { sounded: true, buzzes: 1, awake: true });
  await host.getByTestId('mute').click();
  await host.getByTestId('roll').click();
  assert.deepEqual(await round(), { sounded: false, buzzes: 1, awake: true });
  assertNoFaults(host, guest);
});

test('names of every kind stay distinct plain text in the lobby, the panel, the history and above the piece', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser);
  const family = '👨‍👩‍👧‍👦';
  const tables = [
    { typed: ['João', 'Joa\u0303o', '\u0410na', 'A\u200Bna', '<b>x</b>', '{1}'], shown: ['João', 'João 2', '\u0410na 2', 'Ana 3', '<b>x</b>', '{1}'] },
    { typed: ['★Luna★', '李明', 'محمد', family], shown: ['★Luna★', '李明', 'محمد', family] },
  ];
  for (const { typed, shown } of tables) {
    await createRoom(page, server.url, 'Ana');
    await loadBoard(page, line(20));
    for (const [index, name] of typed.entries()) {
      await page.getByTestId('add-local-player').click();
      await page.getByTestId('edit-player').nth(index + 1).click();
      await page.getByTestId('new-name').fill(name);
      await page.getByTestId('save-player').click();
    }
    const names = ['Ana', ...shown];
    assert.deepEqual(await texts(page.getByTestId('player-name')), names);
    await page.getByTestId('start-game').click();
    await play([page], names.length);
    assert.deepEqual((await players(page)).map(({ name }) => name), names);
    assert.deepEqual(await texts(page.getByTestId('piece-name')), names);
    assert.deepEqual(await texts(page.getByTestId('log').locator('li', { hasText: 'rolled' }).locator('bdi')), names);
    assert.equal(await page.locator('main b').count(), 0);
  }
  assertNoFaults(page);
});
