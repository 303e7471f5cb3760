// What version 2 brings to the table: dice, options, captures, cards, piles and the rules. Loaded dice fix what comes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, until } from './harness/browser.mjs';
import { gather, players } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { boxes, loadBoard, loadedLine, overlap, sitDown, texts } from './harness/table.mjs';

const attributes = (locator, name) => locator.evaluateAll((all, wanted) => all.map((one) => one.getAttribute(wanted)), name);
const lastLines = async (page, count) => (await texts(page.getByTestId('log').locator('li'))).slice(-count);
const post = (page, id, tile) => page.locator(`[data-testid="${id}"][data-tile="${tile}"]`);

async function options(page) {
  await page.getByTestId('option').first().waitFor();
  return (await texts(page.getByTestId('option'))).map((text) => text.replaceAll('\u00a0', ' '));
}

test('every die is shown with the sum', async (t) => {
  const board = loadedLine(60, 0, { dice: [[0, 0], [1, 1], [6, 6], [20, 20]] });
  const page = await sitDown(t, { board, device: PHONE });
  await page.getByTestId('roll').click();
  await page.locator('[data-testid="die"][data-value="27"]').waitFor();
  assert.deepEqual(await attributes(page.getByTestId('die-face'), 'data-value'), ['0', '1', '6', '20']);
  assert.equal(await page.getByTestId('die').getAttribute('aria-label'), 'The dice show 27 (0 + 1 + 6 + 20)');
  assert.deepEqual(await lastLines(page, 2), ['Ana rolled 27 (0 + 1 + 6 + 20).', 'Ana landed on 27.']);
  assert.ok(!overlap([...await boxes(page.getByTestId('die-face')), ...await boxes(page.getByTestId('roll'))]));
  assertNoFaults(page);
});

test('each die to keep says where it ends and whom it captures, and everyone notices the capture', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest], pages } = await gather(browser, server.url, ['Ana', 'Bia'], { device: PHONE });
  await loadBoard(host, loadedLine(20, 0, { dice: [[5, 5], [2, 2]], keep_one: true, meet: 'capture' }));
  await host.getByTestId('start-game').click();
  const [first, second] = await until('someone may roll', async () => {
    const may = await Promise.all(pages.map((page) => page.getByTestId('roll').isEnabled()));
    return may.includes(true) && (may[0] ? [host, guest] : [guest, host]);
  });
  const [victim, captor] = first === host ? ['Ana', 'Bia'] : ['Bia', 'Ana'];
  await first.getByTestId('roll').click();
  assert.deepEqual(await options(first), ['1Keep the 2Ends on 2 · 18 to go', '2Keep the 5Ends on 5 · 15 to go']);
  assert.deepEqual(await attributes(first.getByTestId('option'), 'data-move'), ['k2', 'k5']);
  assert.equal(await first.getByTestId('die').getAttribute('data-value'), null);
  assert.ok(await post(second, 'destination', 5).isDisabled());
  assert.equal(await second.getByTestId('option').count(), 0);
  await first.keyboard.press('2');
  await second.locator('[data-testid="die"][data-value="5"]').waitFor();
  assert.deepEqual(await attributes(second.getByTestId('die-face'), 'data-kept'), ['true', 'false']);

  await second.getByTestId('roll').click();
  assert.equal((await options(second))[1], `2Keep the 5Ends on 5, captures ${victim} · 15 to go`);
  assert.deepEqual(await attributes(second.getByTestId('destination'), 'data-captures'), ['false', 'true']);
  await assertAccessible(second);
  await post(second, 'destination', 5).tap();
  await Promise.all(pages.map((page) => page.getByTestId('blow').filter({ hasText: `${captor} captured ${victim}!` }).waitFor()));
  for (const page of pages) {
    assert.ok((await lastLines(page, 2)).includes(`${captor} captured ${victim}!`));
    assert.equal(await page.getByTestId('capture').count(), 1);
    assert.equal((await players(page)).find(({ name }) => name === victim).tile, '0');
  }
  assertNoFaults(...pages);
});

test('piles are counted, and a piece is picked by its button, its tile or its destination', async (t) => {
  const page = await sitDown(t, { board: loadedLine(9, 2, { pieces: 4 }), device: { ...PHONE, reducedMotion: 'reduce' } });
  const stand = (where) => until(`the pieces stand ${where}`, async () => await page.getByTestId('positions').textContent() === `Ana: ${where}`);
  const roll = () => page.getByTestId('roll').click();
  assert.deepEqual(await texts(page.getByTestId('pile-count')), ['4']);
  await roll();
  await roll();
  assert.deepEqual(await options(page), ['1New pieceEnds on 2 · 7 to go', '2Piece on 2Ends on 4 · 5 to go']);
  await assertAccessible(page);
  await post(page, 'signpost', 0).tap();
  await stand('2 on tile 0, 2 on tile 2');
  assert.deepEqual(await texts(page.getByTestId('pile-count')), ['2', '2']);
  await roll();
  await post(page, 'destination', 4).tap();
  await stand('2 on tile 0, 1 on tile 2, 1 on tile 4');
  await roll();
  await page.locator('[data-testid="option"][data-move="m4"]').click();
  await stand('2 on tile 0, 1 on tile 2, 1 on tile 6');
  assertNoFaults(page);
});

test('a card stays until it is put away, even across a reload, and hides neither the board nor the options', async (t) => {
  const board = loadedLine(20, 3, {}, { action: { type: 'DRAW_CARD', deck: 'luck' } });
  board.decks = { luck: [{ text: 'A <b>banana</b> skin. '.repeat(20).trim(), action: { type: 'PUSH_BACK', steps: 1 } }] };
  const page = await sitDown(t, { board, others: 2, device: PHONE });
  const [card, roll] = [page.getByTestId('card'), page.getByTestId('roll')];
  const draw = async () => {
    await roll.click();
    await roll.filter({ hasText: 'Draw a card' }).click();
    await page.getByTestId('option').first().waitFor();
  };
  await draw();
  assert.match(await card.textContent(), /drew from “luck”A <b>banana<\/b> skin/);
  assert.match((await lastLines(page, 1))[0], /drew a card\. A <b>banana<\/b> skin/);
  const parts = await boxes(page.locator('[data-testid="card"], [data-testid="board-view"], [data-testid="option"]'));
  assert.ok(!overlap(parts) && parts.every(({ bottom }) => bottom <= 640), JSON.stringify(parts));
  await assertAccessible(page);
  const drawer = await card.locator('bdi').textContent();
  await page.keyboard.press('1');
  await draw();
  await page.locator('[data-testid="option"]', { hasText: `${drawer} goes to 2` }).click();
  await page.getByTestId('blow').filter({ hasText: `${drawer} was pushed back to 2!` }).waitFor();

  await page.getByTestId('dismiss-card').tap();
  await page.reload();
  assert.equal(await card.locator('bdi').textContent(), drawer);
  await page.keyboard.press('Escape');
  assert.equal(await card.count(), 0);
  assertNoFaults(page);
});

test('hints speak of rolls, and the rules are one tap away in either language', async (t) => {
  const outcomes = [{ faces: [2, 3, 4, 5], target: 14 }, { faces: [12], target: 15 }];
  const board = loadedLine(20, 0, { dice: [6, 6] }, { action: { type: 'ROLL_FOR_PATH', outcomes } });
  for (const tile of board.tiles.slice(13, 20)) delete tile.action;
  const page = await sitDown(t, { board, device: PHONE });
  await page.getByTestId('roll').click();
  await page.getByTestId('faces').waitFor();
  assert.deepEqual(await texts(page.getByTestId('faces').locator('li')), ['2–5to 14', '6–11stay put', '12to 15']);

  const rules = async () => {
    await page.getByTestId('rules').tap();
    const told = await until('the rules show', async () => (await texts(page.getByTestId('rules-text').locator('li'))).join(' '));
    await assertAccessible(page);
    await page.keyboard.press('Escape');
    return told;
  };
  assert.match(await rules(), /dice/);
  await page.getByTestId('menu').tap();
  await page.getByTestId('language').tap();
  assert.match(await rules(), /dados/);
  assertNoFaults(page);
});
