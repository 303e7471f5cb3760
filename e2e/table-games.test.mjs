// Ludo, Ur and a board with cards, played between two browsers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { agreement, createRoom, gather, joinRoom, mySeat, play, playToEnd } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { stillness, watchWebGl } from './harness/stage.mjs';
import { cardBoard, chooseBoard, loadBoard, texts } from './harness/table.mjs';

/** Where all pieces stand, as a screen reader hears it. */
const positions = (page) => texts(page.getByTestId('positions').locator('li'));

/** Rolls until one of the pages has to choose, and returns that page. */
async function playUntilAsked(pages) {
  for (;;) {
    const due = await until('someone may act', async () => {
      const counts = await Promise.all(pages.map((page) => page.locator('[data-testid="roll"]:enabled, [data-testid="option"]').count()));
      return pages[counts.findIndex(Boolean)];
    });
    if (await due.getByTestId('option').count()) return due;
    await due.evaluate(() => document.querySelector('[data-testid="roll"]:enabled')?.click());
  }
}

/** Reloads a page that has to choose, which must then be asked the same. */
async function reloadWhileAsked(pages) {
  const page = await playUntilAsked(pages);
  const asked = async () => [await texts(page.getByTestId('option')), await page.getByTestId('die').getAttribute('aria-label')];
  const before = await asked();
  await page.reload();
  await page.getByTestId('option').first().waitFor();
  assert.deepEqual(await asked(), before);
}

for (const [id, name, pieces] of [['ludo', 'Ludo', 4], ['ur', 'Ur', 7]]) {
  test(`${name} is played to the end, with a reload while a piece is to be chosen`, async (t) => {
    const [server, browser] = [await startServer(t), await launch(t)];
    const { host, guests: [guest], pages } = await gather(browser, server.url, ['Ana', 'Bia'], { device: PHONE });
    await chooseBoard(host, id);
    await host.getByTestId('start-game').click();
    await guest.getByTestId('toast').filter({ hasText: `Bia, your side is ${id === 'ludo' ? 'green' : 'blue'}.` }).waitFor();
    assert.deepEqual(await texts(guest.getByTestId('piece-name')), ['Ana', 'Bia (you)']);
    assert.deepEqual(await texts(guest.getByTestId('pile-count')), [`${pieces}`, `${pieces}`]);

    await reloadWhileAsked(pages);
    const winner = await playToEnd(pages);
    const stood = await positions(host);
    assert.deepEqual(await positions(guest), stood);
    assert.deepEqual([...stood[winner].matchAll(/(\d) on tile/g)].map(([, count]) => Number(count)), id === 'ludo' ? [1, 1, 1, 1] : [7]);
    assertNoFaults(...pages);
  });
}

test('a board with cards, swaps and pushes is played to the end by three, with a reload while a die is to be kept', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest], pages } = await gather(browser, server.url, ['Ana', 'Bia']);
  const board = cardBoard();
  // Every tile draws, so that no game ends before the deck has been through.
  for (const tile of board.tiles.filter(({ type }) => !type)) tile.action = { type: 'DRAW_CARD', deck: 'luck' };
  await loadBoard(host, board);
  await guest.getByTestId('add-local-player').click();
  await host.getByTestId('player').nth(2).waitFor();
  await host.getByTestId('start-game').click();
  await reloadWhileAsked(pages);

  const told = new Set();
  while (!await host.getByTestId('winner').count()) {
    await play(pages, 5);
    for (const line of await texts(host.getByTestId('log').locator('li'))) told.add(line);
  }
  await playToEnd(pages);
  for (const { text } of board.decks.luck) assert.ok([...told].some((line) => line.includes(text.en)), text.en);
  for (const page of pages) assert.equal(await page.getByTestId('card').count(), 1);
  assertNoFaults(...pages);
});

test('in 3D, piles are counted, all options are in view, and a tap on a destination moves its piece', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t, { webgl: true })];
  const [page, guest] = [await newDevice(browser, { viewport: { width: 760, height: 440 } }), await newDevice(browser)];
  await page.addInitScript(watchWebGl);
  await joinRoom(guest, await createRoom(page, server.url, 'Ana', { view: '3d' }), 'Bia');
  await chooseBoard(page, 'ur');
  await page.getByTestId('start-game').click();
  await page.locator('[data-testid="board-view"][data-view="3d"]').waitFor();
  await until('both piles are counted', async () => `${await texts(page.getByTestId('pile-count').filter({ visible: true }))}` === '7,7');

  while (await playUntilAsked([page, guest]) !== page) await play([guest], 1);
  await stillness(page);
  const posts = page.locator('[data-testid="signpost"], [data-testid="destination"]');
  assert.equal(await posts.filter({ visible: true }).count(), await posts.count());
  const destination = page.getByTestId('destination').first();
  const [tile, { seat }] = [await destination.getAttribute('data-tile'), await mySeat(page)];
  const before = (await positions(page))[seat];
  await destination.click();
  await until(`a piece has gone to ${tile}`, async () => (await positions(guest))[seat] !== before);
  await agreement([page, guest]);
  assert.deepEqual(await positions(page), await positions(guest));
  assertNoFaults(page, guest);
});
