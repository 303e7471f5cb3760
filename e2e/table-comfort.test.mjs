// The table stays readable and playable: after stray drags and clicks, on tiny screens, and on other people's computers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { createRoom, mySeat, play, withView } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { boxes, line, sitDown, texts } from './harness/table.mjs';

const STILL_PHONE = { viewport: PHONE.viewport, reducedMotion: 'reduce' };
const rolls = (page) => page.getByTestId('log').locator('li', { hasText: 'rolled' }).count();

/** Whether a finger on the middle of an element would touch it. */
function uncovered(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

test('in 2D a slip of the finger moves nothing, and after a drag the camera follows again', async (t) => {
  const page = await sitDown(t, { board: line(99), device: STILL_PHONE });
  const drawing = async () => (await boxes(page.getByTestId('board-view').locator('svg')))[0];
  const drag = async (pixels) => {
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(300 - pixels, 300);
    await page.mouse.up();
  };
  const before = await until('the board is drawn', drawing);
  await drag(3);
  assert.deepEqual(await drawing(), before);
  for (let moves = 1; moves < 6; moves += 1) {
    await drag(moves % 2 ? 280 : -50);
    await play([page], 1);
    const [piece] = await boxes(page.getByTestId('piece'));
    assert.ok(piece.left >= 0 && piece.right <= 360, JSON.stringify(piece));
  }
  assertNoFaults(page);
});

test('a turn that is missed says so', async (t) => {
  const page = await sitDown(t, { board: line(20, { action: { type: 'SKIP_TURN' } }), pace: 'normal' });
  const said = await page.evaluate(() => new Promise((resolve) => {
    const find = (id) => document.querySelector(`[data-testid="${id}"]`);
    new MutationObserver(() => {
      if (/missed a turn/.test(find('log').textContent)) resolve(find('status').textContent);
    }).observe(document.body, { subtree: true, childList: true });
    find('roll').click();
  }));
  assert.equal(said, 'You miss this turn');
  await page.getByTestId('status').filter({ hasText: 'Your turn!' }).waitFor();
  assertNoFaults(page);
});

test('Space and Enter roll after a click on any tool, Tab still reaches the tools, and Esc closes things', async (t) => {
  const page = await sitDown(t, { board: line(99), device: STILL_PHONE });
  for (const [index, tool] of ['camera', 'mute', 'menu', 'react', 'open-history', 'follow'].entries()) {
    await page.getByTestId(tool).click();
    await page.keyboard.press('Escape');
    await page.keyboard.press(index % 2 ? 'Enter' : 'Space');
    await until(`the key has rolled after ${tool}`, async () => await rolls(page) === index + 1);
    assert.equal(await page.locator('[aria-expanded="true"], dialog[open]').count(), 0);
  }
  await page.keyboard.press('Tab');
  await page.getByTestId('mute').press('Space');
  assert.deepEqual([await page.getByTestId('mute').getAttribute('aria-pressed'), await rolls(page)], ['false', 6]);

  await page.evaluate(() => document.dispatchEvent(new KeyboardEvent('keydown', { key: 'к', code: 'KeyR' })));
  await until('R rolls on a Russian layout', async () => await rolls(page) === 7);
  await play([page]);
  await page.keyboard.press('Escape');
  assert.equal(await page.getByTestId('winner').isVisible(), false);
  await page.keyboard.press('Enter');
  await page.getByTestId('winner').waitFor();
  assertNoFaults(page);
});

test('long messages leave the board in view, can be dismissed, and are whole in the opened history', async (t) => {
  const message = 'A long message. '.repeat(31).trim();
  const page = await sitDown(t, { board: line(40, { message }), device: PHONE });
  await play([page], 3);
  const [[stage], shown] = [await boxes(page.getByTestId('board-view')), await boxes(page.getByTestId('message').filter({ visible: true }))];
  assert.equal(shown.length, 2);
  assert.ok(shown[0].top > stage.top + stage.height / 2, JSON.stringify(shown));
  await assertAccessible(page);
  await page.getByTestId('dismiss-message').last().tap();
  assert.equal(await page.getByTestId('message').count(), 2);
  await page.keyboard.press('Escape');
  assert.equal(await page.getByTestId('message').count(), 0);

  await page.getByTestId('open-history').tap();
  const [[log], [last]] = [await boxes(page.getByRole('log')), await boxes(page.getByTestId('log').locator('li').last())];
  assert.ok(last.top >= log.top && last.bottom <= log.bottom + 1 && log.height > 300, JSON.stringify([log, last]));
  assertNoFaults(page);
});

test('held sideways or zoomed in, a fork leaves the latest line and every tool in view', async (t) => {
  const board = line(40);
  board.tiles[0].connections = [1, 2, 3, 4];
  const page = await sitDown(t, { board, others: 5, device: PHONE });
  await page.getByTestId('roll').click();
  await page.getByTestId('path-option').first().waitFor();
  for (const [width, height] of [[640, 360], [568, 320], [455, 217], [320, 256]]) {
    await page.setViewportSize({ width, height });
    const wanted = [page.getByTestId('log').locator('li').last(), page.getByTestId('path-option').first()];
    for (const locator of [...wanted, ...['menu', 'camera', 'follow', 'view-switch', 'mute', 'react'].map((id) => page.getByTestId(id))]) {
      await until(`${locator} is in view at ${width} by ${height}`, () => uncovered(locator), 10_000);
    }
  }
  assertNoFaults(page);
});

test('a roll for the way says what each face does', async (t) => {
  const board = line(20, { action: { type: 'ROLL_FOR_PATH', outcomes: [{ faces: [1, 2], target: 10 }, { faces: [5], target: 12 }] } });
  for (const tile of board.tiles.slice(7, 20)) delete tile.action;
  const page = await sitDown(t, { board, device: PHONE });
  await page.getByTestId('roll').click();
  const ways = await page.getByTestId('faces').locator('li').evaluateAll((items) => items.map((item) => (
    `${[...item.querySelectorAll('svg')].map((die) => die.dataset.value)} ${item.textContent}`)));
  assert.deepEqual(ways, ['1,2 to 10', '3,4,6 stay put', '5 to 12']);
  await assertAccessible(page);
  assertNoFaults(page);
});

test("page translation freezes nothing and leaves names alone, and a message runs in its own direction", async (t) => {
  const page = await sitDown(t, { board: line(40, { message: 'שלום!' }), device: { viewport: { width: 1200, height: 800 } } });
  // As Chromium does: each text that may be translated gives way to an element.
  await page.evaluate(() => {
    const [walker, found] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) found.push(walker.currentNode);
    for (const text of found.filter((node) => node.parentElement.translate && node.data.trim())) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    }
  });
  await play([page], 1);
  const seat = await mySeat(page);
  assert.deepEqual([seat.name, ...await texts(page.getByTestId('piece-name'))], ['Ana', 'Ana']);
  assert.match(await page.getByTestId('player').textContent(), new RegExp(`Tile ${seat.tile}`));
  assert.doesNotMatch(await page.getByTestId('player').textContent(), /Tile 0/);

  for (const id of ['message', 'log']) {
    const [first, mark] = await page.getByTestId(id).getByText('שלום!').evaluate((element) => [0, 4].map((index) => {
      const range = new Range();
      range.setStart(element.firstChild, index);
      range.setEnd(element.firstChild, index + 1);
      return range.getBoundingClientRect().x;
    }));
    assert.ok(mark < first, `in the ${id}, the mark ends the text on the left`);
  }
  assertNoFaults(page);
});

test("an input method's Enter joins no room, and forced colours still mark the chosen piece", async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const link = await createRoom(await newDevice(browser), server.url, 'Ana');
  const page = await newDevice(browser, { forcedColors: 'active' });
  await page.goto(withView(link));
  await page.getByTestId('character').nth(2).check();
  const borders = await page.getByTestId('character').evaluateAll((radios) => radios.map((radio) => getComputedStyle(radio.parentElement).border));
  assert.deepEqual(borders.map((border) => border === borders[2]), borders.map((_, index) => index === 2));

  await page.getByTestId('name').dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  assert.equal(await page.getByTestId('join-room').count(), 1);
  await page.getByTestId('name').press('Enter');
  await mySeat(page);
  assertNoFaults(page);
});
