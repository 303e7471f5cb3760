// Challenges in a room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, assertAccessible, assertNoFaults, newDevice, screenshot, until } from './harness/browser.mjs';
import { BY_KEYS, BY_POINTER, GAMES, challengeBoard, hasRole, isDue, noteResults, playGo, playUntil, results, shownScore } from './harness/challenge.mjs';
import { agreement, createRoom, fromMenu, joinRoom, mySeat, play, players } from './harness/room.mjs';
import { runBot } from './harness/server.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { chooseBoard, loadBoard, loadedLine, sitDown } from './harness/table.mjs';

const suite = sharedSuite();

async function device(t, options) {
  const page = await newDevice(suite.browser, options);
  t.after(() => page.context().close());
  return page;
}

/** Ana at a desk, and Bia on a phone. `prepare` gets Bia's page before it opens. */
async function pair(t, board, prepare) {
  const [host, guest] = [await device(t, DESKTOP), await device(t, { ...PHONE, locale: 'pt-BR' })];
  await prepare?.(guest);
  const link = await createRoom(host, suite.url, 'Ana');
  await joinRoom(guest, link, 'Bia');
  await loadBoard(host, board);
  return { host, guest, link };
}

async function landOnChallenge(host, ...others) {
  await Promise.all([host, ...others].map(noteResults));
  await host.getByTestId('start-game').click();
  await host.getByTestId('roll').click();
  await Promise.all([host, ...others].map((page) => page.getByTestId('challenge').waitFor()));
}

const liveScore = async (page, seat) => Number(await page.locator(`[data-testid="challenge-score"][data-seat="${seat}"]`).getAttribute('data-score'));

for (const game of GAMES) {
  test(`two browsers play ${game} at once, one by keys and one by pointer, and the prize is paid`, async (t) => {
    const { host, guest } = await pair(t, challengeBoard(game));
    await landOnChallenge(host, guest);
    assert.equal(await guest.getByTestId('challenge').getAttribute('data-game'), game);
    await guest.getByTestId('challenge-briefing').filter({ hasText: '+5, +2' }).waitFor();
    await assertAccessible(guest);
    await Promise.all([screenshot(host, `challenge-${game}-reads-desktop`), screenshot(guest, `challenge-${game}-reads-phone`)]);

    const moves = [0, 0];
    const counted = (seat, move) => async (page) => {
      if (moves[seat] === 1) await screenshot(page, `challenge-${game}-${seat ? 'phone' : 'desktop'}`);
      await move(page);
      moves[seat] += 1;
    };
    await Promise.all([playGo(host, counted(0, BY_KEYS[game])), playGo(guest, counted(1, BY_POINTER[game]))]);
    const outcome = await results(host);
    assert.deepEqual(await results(guest), outcome);
    assert.ok(moves.every((count) => count >= 3), `they made ${moves} moves`);
    if (game === 'gems') assert.ok(outcome.every(({ score }) => score >= 90));
    const [ana, bia] = outcome.map(({ score }) => score);
    assert.deepEqual(outcome.map(({ steps }) => steps), [5 * (ana > bia), 5 * (bia > ana)]);
    await until('the prize is paid', async () => {
      assert.deepEqual((await agreement([host, guest])).map(({ tile }) => Number(tile)), [1 + outcome[0].steps, outcome[1].steps]);
      return true;
    });
    await guest.locator('[data-testid="roll"]:enabled').waitFor();
    assertNoFaults(host, guest);
  });
}

test('a reload returns to the go, who is done watches the leader, and the host can end it', async (t) => {
  const { host, guest } = await pair(t, challengeBoard('gems'));
  await landOnChallenge(host, guest);
  await until('the go has begun', () => isDue(guest));
  await BY_POINTER.gems(guest);
  await until('the swap has been judged', async () => await isDue(guest) && await shownScore(guest) > 0 && await shownScore(guest) === await liveScore(host, 1));
  // The clock stands still, so that a slow machine does not run out of time.
  await fromMenu(host, 'pause');
  await until('the game is paused', async () => !await isDue(guest));
  const score = await shownScore(guest);
  for (const page of [guest, host]) {
    await page.reload();
    await until('the go is back', async () => await hasRole(page, 'plays') && await liveScore(page, 1) === score);
  }
  await until('the grid is as it was', async () => await shownScore(guest) === score);
  await Promise.all([host, guest].map(noteResults));
  await host.getByTestId('paused').getByRole('button').click();

  await playGo(host, BY_POINTER.gems);
  await host.getByTestId('challenge-status').filter({ hasText: 'Watching Bia' }).waitFor();
  await until("the host sees Bia's grid", async () => await shownScore(host) === score);
  await screenshot(host, 'challenge-watching-desktop');
  await host.getByTestId('end-challenge').click();
  await host.getByTestId('confirm').click();
  await guest.getByTestId('challenge-results').waitFor();
  await Promise.all([screenshot(guest, 'challenge-results-phone', { animations: 'disabled' }), screenshot(host, 'challenge-results-desktop', { animations: 'disabled' })]);
  assert.equal((await results(guest))[1].score, score);
  assertNoFaults(host, guest);
});

test('a guest whose game does not load is told, scores nothing and holds nobody up', async (t) => {
  const { host, guest } = await pair(t, challengeBoard('gems'), (page) => page.route('**/gems_bg.wasm', (route) => route.abort()));
  await landOnChallenge(host, guest);
  await guest.locator('[data-testid="challenge-loading"][data-failed="true"]').waitFor();
  await playGo(host, BY_KEYS.gems);
  const [ana, bia] = await results(guest);
  assert.deepEqual([ana.steps, bia], [5, { score: 0, steps: 0 }]);
  assertNoFaults(host, guest);
});

test('a new host begins the challenge again', async (t) => {
  const { host, guest } = await pair(t, challengeBoard('gems'));
  await landOnChallenge(host, guest);
  await playUntil(guest, BY_POINTER.gems, async () => await liveScore(guest, 1) > 0);
  await host.close();
  await until('Bia hosts, and starts from nothing', async () => (await players(guest))[1].host && await hasRole(guest, 'reads') && await liveScore(guest, 1) === 0);
  await playGo(guest, BY_POINTER.gems);
  assert.ok((await results(guest))[1].score >= 90);
  assertNoFaults(guest);
});

test('`ggboard bot`, a bot of the room and two who share a device all get their go', async (t) => {
  const host = await device(t, { viewport: { width: 320, height: 568 } });
  const link = await createRoom(host, suite.url, 'Ana');
  await loadBoard(host, challengeBoard('gems'));
  await host.getByTestId('add-local-player').click();
  await host.getByTestId('add-bot').click();
  runBot(t, link, '--name', 'Robô').catch(() => {});
  await until('all are seated', async () => (await players(host)).length === 4);
  await landOnChallenge(host);
  await playGo(host, BY_POINTER.gems);
  await host.getByTestId('challenge-status').filter({ hasText: `Next: ${(await players(host))[1].name}` }).waitFor();
  await until('the second go has begun', () => isDue(host));
  await screenshot(host, 'challenge-gems-320');
  await playGo(host, BY_POINTER.gems);
  assert.deepEqual((await results(host)).map(({ score }) => score >= 90), [true, true, true, true]);
  assertNoFaults(host);
});

test('in a class each pupil plays, a team scores their mean, and the projector shows the leader', async (t) => {
  const teacher = await device(t, DESKTOP);
  const link = await createRoom(teacher, suite.url, 'Teacher');
  await loadBoard(teacher, challengeBoard('gems'));
  await teacher.getByTestId('teams').selectOption('2');
  await until('there are two teams', async () => (await players(teacher)).length === 2);
  const pupils = [];
  for (const name of ['Ana', 'Bia', 'Caio']) {
    pupils.push(await device(t, PHONE));
    await joinRoom(pupils.at(-1), link, name);
  }
  await noteResults(teacher);
  await teacher.getByTestId('start-game').click();
  await play(pupils, 1);
  await until('the projector shows a go', async () => await hasRole(teacher, 'watches') && teacher.getByRole('grid', { includeHidden: true }).isVisible());
  const scores = await Promise.all(pupils.map(async (pupil, index) => {
    await playUntil(pupil, BY_POINTER.gems, async () => await isDue(pupil) && Number(await pupil.getByTestId('swaps-left').textContent()) <= 9 - index);
    return { seat: (await mySeat(pupil)).seat, score: await shownScore(pupil) };
  }));
  const means = [0, 1].map((seat) => scores.filter((own) => own.seat === seat)).map((own) => Math.round(own.reduce((sum, { score }) => sum + score, 0) / own.length));
  await until('the means show', async () => await liveScore(teacher, 0) === means[0] && await liveScore(teacher, 1) === means[1]);
  await screenshot(teacher, 'challenge-projector');
  await teacher.getByTestId('end-challenge').click();
  await teacher.getByTestId('confirm').click();
  assert.deepEqual((await results(teacher)).map(({ score }) => score), means);
  assertNoFaults(teacher, ...pupils);
});

test('the 3D view is there again after a challenge', async (t) => {
  const page = await sitDown(t, { board: challengeBoard('duel'), others: 1, webgl: true, view: '3d', device: { viewport: { width: 800, height: 500 } } });
  const solid = page.locator('[data-testid="board-view"][data-view="3d"]');
  await solid.waitFor();
  await page.getByTestId('roll').click();
  for (let go = 0; go < 2; go += 1) await playGo(page, BY_KEYS.duel);
  await page.locator('[data-testid="roll"]:enabled').waitFor();
  await page.getByTestId('challenge-results').waitFor({ state: 'detached' });
  await solid.waitFor();
  await screenshot(page, 'challenge-tile-3d');
  assertNoFaults(page);
});

test('the lobby puts a challenge on any board with one piece each, and only then are the games fetched', async (t) => {
  const [host, fetched] = [await device(t, PHONE), new Set()];
  host.on('request', (request) => fetched.add(/static\/(marbles|gems|duel)-|$/.exec(request.url())[1]));
  await createRoom(host, suite.url, 'Ana');
  await host.getByTestId('add-local-player').click();
  await host.getByTestId('house-rules').click();
  await chooseBoard(host, 'ludo');
  await host.locator('label:has([data-testid="challenge-every"]:disabled)').filter({ hasText: 'one piece each' }).waitFor();
  await loadBoard(host, loadedLine(20, 1));
  assert.deepEqual(GAMES.filter((game) => fetched.has(game)), []);
  await host.getByTestId('challenge-every').selectOption('2');
  await host.getByTestId('rules-in-force').filter({ hasText: 'Challenges: every 2 rounds' }).waitFor();
  await until('the games are fetched ahead', () => GAMES.every((game) => fetched.has(game)));
  await host.getByTestId('challenge-every').scrollIntoViewIfNeeded();
  await screenshot(host, 'challenge-lobby-phone');
  await host.getByTestId('start-game').click();
  await play([host], 4);
  await host.getByTestId('challenge').waitFor();
  assert.deepEqual((await players(host)).map(({ tile }) => tile), ['2', '2']);
  assertNoFaults(host);
});

test('Festa is expected to last about a quarter of an hour for four', async (t) => {
  const host = await device(t, DESKTOP);
  await createRoom(host, suite.url, 'Ana', { pace: 'normal' });
  await chooseBoard(host, 'festa');
  for (let added = 0; added < 3; added += 1) await host.getByTestId('add-local-player').click();
  const expected = host.getByTestId('expected-minutes').filter({ hasText: '4 players' });
  const minutes = Number(await expected.getAttribute('data-minutes'));
  await screenshot(host, 'festa-lobby');
  assert.ok(minutes >= 13 && minutes <= 17, `${minutes} minutes`);
  assertNoFaults(host);
});
