// Small boards on which a test knows what comes next, and a table for one device.
import { launch, newDevice, settle, until } from './browser.mjs';
import { createRoom, players } from './room.mjs';
import { startServer } from './server.mjs';

/** Tiles 0 to `last` in rows of ten, each between the ends with `fields`. */
export function line(last, fields = {}) {
  const tile = (id) => ({ id, x: 100 + 80 * (id % 10), y: 200 + 80 * Math.floor(id / 10) });
  const between = Array.from({ length: last - 1 }, (_, index) => ({ ...tile(index + 1), connections: [index + 2], ...fields }));
  return { name: 'Line', tiles: [{ ...tile(0), type: 'start', connections: [1] }, ...between, { ...tile(last), type: 'finish' }] };
}

/** Loads `board` in the host's lobby, and waits until the room has it. */
export async function loadBoard(host, board) {
  await host.getByTestId('board-file').setInputFiles({ name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) });
  await host.getByTestId('board-name').filter({ hasText: board.name }).waitFor();
}

/** Chooses a built-in board in the host's lobby, and waits until the room has it. */
export async function chooseBoard(host, id) {
  await host.getByTestId('board-select').selectOption(id);
  await host.locator(`[data-testid="board-thumbnail"][value="${id}"]:checked`).waitFor({ state: 'attached' });
}

/** Ana's page at the start of a game, with `others` more players on her device. `prepare` runs in the page first. */
export async function sitDown(t, { board, others = 0, device, prepare, webgl, ...room } = {}) {
  const [server, browser] = [await startServer(t), await launch(t, { webgl })];
  const page = await newDevice(browser, device);
  if (prepare) await page.addInitScript(prepare);
  await createRoom(page, server.url, 'Ana', room);
  if (board) await loadBoard(page, board);
  for (let added = 0; added < others; added += 1) await page.getByTestId('add-local-player').click();
  await until('all are seated', async () => (await players(page)).length === others + 1);
  await page.getByTestId('start-game').click();
  await until('Ana may roll', () => page.getByTestId('roll').isEnabled());
  return page;
}

/** The first text to match `pattern` in the element that `act` makes appear, however briefly. */
export async function glimpse(page, id, act, pattern = /^/) {
  await page.evaluate(([hook, wanted]) => new MutationObserver(() => {
    const text = document.querySelector(`[data-testid="${hook}"]`)?.textContent;
    if (text !== undefined && wanted.test(text)) window.glimpsed ??= text;
  }).observe(document.body, { subtree: true, childList: true, characterData: true }), [id, pattern]);
  await act();
  return until(`${id} has appeared`, () => page.evaluate(() => window.glimpsed));
}

export function texts(locator) {
  return locator.evaluateAll((elements) => elements.map((element) => element.textContent));
}

/** Where they come to rest: a card that is turning over is larger. */
export async function boxes(locator) {
  await settle(locator.page());
  return locator.evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
}

/** Whether any two of the boxes cover each other by more than `slack` pixels. */
export function overlap(all, slack = 1) {
  const cover = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  return all.some((a, index) => all.slice(0, index).some((b) => cover(a, b)));
}

/** A board of version 2 on which every die is worth a thought: each third tile draws a card, and pieces capture. */
export function cardBoard() {
  const board = line(29);
  for (const tile of board.tiles.filter(({ id, type }) => !type && id % 3 === 0)) {
    Object.assign(tile, { type: 'special', action: { type: 'DRAW_CARD', deck: 'luck' } });
  }
  const luck = [
    { text: { en: 'A whirlwind!', pt: 'Um redemoinho!' }, action: { type: 'SWAP_PLACES' } },
    { text: { en: 'A banana skin for a friend.', pt: 'Uma casca de banana para um amigo.' }, action: { type: 'PUSH_BACK', steps: 2 } },
    { text: { en: 'A tail wind!', pt: 'Vento a favor!' }, action: { type: 'MOVE_FORWARD', steps: 2 } },
    { text: { en: 'A <b>fine</b> view.', pt: 'Uma <b>bela</b> vista.' } },
  ];
  return { ...board, version: 2, name: 'Cards', rules: { dice: [6, 6], keep_one: true, meet: 'capture' }, decks: { luck } };
}

/** Tiles in a line under these `rules`, with a die that always shows `face` unless they name others. */
export function loadedLine(last, face, rules, fields) {
  return { ...line(last, fields), version: 2, rules: { dice: [[face, face]], ...rules } };
}
