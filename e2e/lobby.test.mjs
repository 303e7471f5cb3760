// What a room is set up to play, and what it keeps of its games: house rules, sides, bots, wins and records.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, scratchFolder, until } from './harness/browser.mjs';
import { createRoom, gather, knock, mySeat, play, players, playToEnd } from './harness/room.mjs';
import { ggboard, startServer } from './harness/server.mjs';
import { line, loadBoard, texts } from './harness/table.mjs';

/** Two starts that lead into one short track, with two pieces each and dice that are added up. */
const DUEL = {
  version: 2,
  name: 'Duel',
  rules: { dice: [2, 2], pieces: 2 },
  tiles: [
    ...[0, 1].map((side) => ({ id: 100 + side, x: 100, y: 100 + 200 * side, type: 'start', side, connections: [1] })),
    ...line(6).tiles.slice(1),
  ],
};

async function alone(t, options) {
  const [server, host] = [await startServer(t), await newDevice(await launch(t), PHONE)];
  return { host, link: await createRoom(host, server.url, 'Ana', options) };
}

function minutes(page, unlike) {
  return until('the minutes are worked out', async () => {
    const figure = Number(await page.getByTestId('expected-minutes').getAttribute('data-minutes'));
    return figure !== unlike && figure;
  });
}

function rulesInForce(page, text) {
  return page.getByTestId('rules-in-force').filter({ hasText: text }).waitFor();
}

test('house rules are seen by guests, outlast a reload and their host, and are in the record', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [bia, caio] } = await gather(browser, server.url, ['Ana', 'Bia', 'Caio']);
  await loadBoard(host, line(12));
  assert.equal(await host.getByTestId('keep-one').isVisible(), false);
  await host.getByTestId('house-rules').click();
  await host.getByTestId('keep-one').check();
  await rulesInForce(host, 'Keep one');
  await host.getByTestId('captures').check();
  await rulesInForce(host, 'Captures');
  await host.getByTestId('pieces').selectOption('2');
  const all = 'Keep one of two dice · Captures · Pieces each: 2';
  await rulesInForce(bia, all);
  assert.equal(await bia.getByTestId('captures').isDisabled(), true);
  await assertAccessible(host);

  await host.reload();
  await rulesInForce(host, all);
  await until('all are back', async () => (await players(host)).every((player) => player.connected));
  await host.getByTestId('start-game').click();
  await play([host, bia, caio], 6);
  await host.close();
  await caio.reload();
  const winner = await playToEnd([bia, caio]);
  assert.equal(await bia.getByTestId('standing').first().locator('td').nth(1).textContent(), '2/2');

  const [download] = await Promise.all([caio.waitForEvent('download'), caio.getByTestId('save-record').click()]);
  await caio.getByTestId('record-note').filter({ hasText: "board's file too" }).waitFor();
  const board = join(scratchFolder(t), 'line.json');
  writeFileSync(board, JSON.stringify(line(12)));
  const end = JSON.parse(execFileSync(ggboard, ['replay', board, '--record', await download.path(), '--json']));
  assert.deepEqual([end.winner, end.pieces[winner]], [winner, [12, 12]]);
  assertNoFaults(host, bia, caio);
});

test('a house rule that the board does not allow is disabled, with the reason', async (t) => {
  const { host } = await alone(t);
  const jailed = { ...line(9), version: 2, rules: { dice: [6, 6] } };
  jailed.tiles[3].action = { type: 'JAIL' };
  await loadBoard(host, jailed);
  await host.getByTestId('house-rules').click();
  for (const [id, reason] of [['keep-one', 'adds its dice up'], ['pieces', 'jails, swaps and pushes']]) {
    await host.locator('label', { has: host.locator(`[data-testid="${id}"]:disabled`), hasText: reason }).waitFor();
  }
  assert.equal(await host.getByTestId('captures').isEnabled(), true);
  assertNoFaults(host);
});

test('the expected minutes grow with the players and a slower pace, for guests too', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest] } = await gather(browser, server.url, ['Ana', 'Bia']);
  await loadBoard(host, line(200));
  await guest.getByTestId('board-name').filter({ hasText: 'Line' }).waitFor();
  // The winner of two takes about 56 rolls, so there are 111 in all, of 2 s each.
  assert.equal(await minutes(guest), 4);
  await host.getByTestId('pace').selectOption('normal');
  const slower = await minutes(guest, 4);
  await host.getByTestId('add-local-player').click();
  assert.ok(slower > 4 && await minutes(guest, slower) > slower);
  assertNoFaults(host, guest);
});

test('a board with sides says how many it seats, and whoever comes after that watches', async (t) => {
  const { host, link } = await alone(t);
  for (const button of ['add-local-player', 'add-bot']) await host.getByTestId(button).click();
  await loadBoard(host, DUEL);
  await host.getByTestId('seat-limit').filter({ hasText: 'seats 2, but 3 are seated' }).waitFor();
  await host.getByTestId('start-game').click();
  await host.getByTestId('error').filter({ hasText: 'seats 2, but 3 are seated' }).waitFor();
  await host.getByTestId('remove-player').last().click();
  await host.getByTestId('seat-limit').filter({ hasText: 'Anyone else watches' }).waitFor();
  assert.equal(await host.getByTestId('add-bot').isDisabled(), true);
  await host.getByTestId('start-game').click();

  const late = await newDevice(host.context().browser());
  await knock(late, link, 'Bia');
  await late.getByTestId('toast').filter({ hasText: 'This board seats 2' }).waitFor();
  assert.deepEqual(await texts(late.getByTestId('player').locator('.tile-name')), ['0 of 2 home', '0 of 2 home']);
  await playToEnd([host, late]);
  assert.equal(await late.getByTestId('dice-count').count(), 0, 'these dice have no faces from 1 to 6 to count');
  assertNoFaults(host, late);
});

test("a room's first opener is drawn, and the seats keep their order", async (t) => {
  const [server, page] = [await startServer(t), await newDevice(await launch(t))];
  await page.goto(`${server.url}?view=2d`);
  // Twenty rooms of three have the same opener once in a billion runs.
  const openers = new Set();
  for (let room = 0; room < 20 && openers.size < 2; room += 1) {
    for (const id of ['create-room', 'add-local-player', 'add-local-player', 'start-game']) await page.getByTestId(id).click();
    const { seat } = await until('someone opens', async () => (await players(page)).find((player) => player.active));
    assert.deepEqual((await players(page)).slice(1).map(({ name }) => name), ['Player 2', 'Player 3']);
    openers.add(seat);
    for (const id of ['menu', 'leave', 'leave-for-good']) await page.getByTestId(id).click();
  }
  assert.equal(openers.size, 2);
  assertNoFaults(page);
});

test('wins are tallied across rematches and a reload', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest], pages } = await gather(browser, server.url, ['Ana', 'Bia']);
  await loadBoard(host, line(5));
  const wins = [0, 0];
  for (const start of ['start-game', 'rematch', 'rematch']) {
    await host.getByTestId(start).click();
    for (const page of pages) await page.getByTestId('winner').waitFor({ state: 'detached' });
    const winner = await playToEnd(pages);
    wins[winner] += 1;
    assert.deepEqual(await texts(guest.getByTestId('wins')), [wins[winner], wins[1 - winner]].map(String));
  }
  await host.getByTestId('change-board').click();
  await guest.getByTestId('board-name').waitFor();
  await guest.reload();
  await mySeat(guest);
  assert.deepEqual(await guest.getByTestId('player').evaluateAll((all) => all.map((it) => Number(it.dataset.wins))), wins);
  await guest.getByRole('img', { name: `Wins: ${Math.max(...wins)}` }).waitFor();
  assertNoFaults(...pages);
});

test('an expert bot thinks in a worker, and a game goes on where none can start', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  for (const blocked of [false, true]) {
    const host = await newDevice(browser);
    await host.addInitScript((blocked) => {
      window.answers = 0;
      window.Worker = class extends Worker {
        constructor(script, options) {
          super(blocked ? `${script}.missing` : script, options);
          this.addEventListener('message', ({ data }) => { window.answers += Number(data?.length > 0); });
        }
      };
    }, blocked);
    await createRoom(host, server.url, 'Ana');
    await loadBoard(host, { ...line(30), version: 2, rules: { dice: [6, 6], keep_one: true, pieces: 2, meet: 'capture' } });
    await host.getByTestId('add-bot').click();
    await host.getByTestId('bot-level').selectOption('expert');
    await host.getByTestId('player').filter({ hasText: 'Expert bot' }).waitFor();
    await host.getByTestId('start-game').click();
    await until('Ana may roll', () => host.getByTestId('roll').isEnabled());
    const before = await host.evaluate(() => window.answers);
    await playToEnd([host]);
    const answers = await host.evaluate(() => window.answers) - before;
    assert.ok(blocked ? answers === 0 : answers >= 4, `${answers} answers`);
    assertNoFaults(host);
  }
});
