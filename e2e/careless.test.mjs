// One tap destroys nothing, and the second of two does not hit what the first has put in its place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertNoFaults, until } from './harness/browser.mjs';
import { fromMenu, gather, play, players } from './harness/room.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { line, loadBoard, sitDown } from './harness/table.mjs';

const suite = sharedSuite();
const names = async (page) => (await players(page)).map(({ name }) => name);
const rolls = (page) => page.getByTestId('log').locator('li', { hasText: 'rolled' }).count();

function room(t, seated) {
  t.after(() => Promise.all(suite.browser.contexts().map((context) => context.close())));
  return gather(suite.browser, suite.url, seated, { device: PHONE });
}

/** Whether each of these controls is disabled at the moment at which `act` makes it appear. */
async function bornDisabled(page, ids, act) {
  await page.evaluate((wanted) => {
    window.born = {};
    new MutationObserver(() => {
      for (const id of wanted) window.born[id] ??= document.querySelector(`[data-testid="${id}"]`)?.disabled;
    }).observe(document.body, { subtree: true, childList: true });
  }, ids);
  await act();
  await page.getByTestId(ids[0]).waitFor();
  return page.evaluate(() => Object.values(window.born));
}

test('removing, watching and ending ask first, and those affected are told', async (t) => {
  const { host, guests: [guest], pages } = await room(t, ['Ana', 'Bia']);
  await guest.getByTestId('add-local-player').click();
  await until('three are seated', async () => (await names(host)).length === 3);
  await host.getByTestId('start-game').click();
  await play(pages, 3);
  const before = await players(host);

  await host.getByTestId('menu').click();
  for (const control of [host.getByTestId('watch'), host.getByTestId('end-game'), host.getByTestId('remove-player').first(), host.getByTestId('leave')]) {
    assert.deepEqual(await bornDisabled(host, ['confirm'], () => control.dblclick()), [true]);
    await host.getByTestId('cancel').click();
  }
  assert.deepEqual(await players(host), before);

  await host.getByTestId('remove-player').last().click();
  await host.getByTestId('confirm').dblclick();
  await guest.getByTestId('error').filter({ hasText: 'The host removed Player 3.' }).waitFor();
  await host.getByTestId('end-game').click();
  await host.getByTestId('confirm').click();
  await guest.getByTestId('error').filter({ hasText: 'The host ended the game.' }).waitFor();
  assert.deepEqual(await names(guest), ['Ana', 'Bia']);
  assertNoFaults(host, guest);
});

test('a double click on × removes one, and the next × waits a moment', async (t) => {
  const { host } = await room(t, ['Ana']);
  for (let bots = 0; bots < 4; bots += 1) await host.getByTestId('add-bot').click();
  await until('five are seated', async () => (await names(host)).length === 5);
  await host.getByTestId('remove-player').first().dblclick({ delay: 60 });
  await until('the crosses are ready', () => host.getByTestId('remove-player').first().isEnabled());
  assert.equal((await names(host)).length, 4);
  assert.ok(await host.evaluate(() => new Promise((resolve) => {
    const crosses = () => [...document.querySelectorAll('[data-testid="remove-player"]')];
    new MutationObserver(() => crosses().length === 2 && resolve(crosses().every((cross) => cross.disabled)))
      .observe(document.body, { subtree: true, childList: true });
    crosses()[0].click();
  })));
  assertNoFaults(host);
});

test("a double tap on Roll plays one player's turn, and cannot hit Rematch", async (t) => {
  const page = await sitDown(t, { board: line(20), others: 1, device: PHONE });
  await page.getByTestId('roll').dblclick({ delay: 60 });
  assert.equal(await rolls(page), 1);
  await page.getByTestId('roll').click();
  await until('a single tap counts at once', async () => await rolls(page) === 2);
  assert.deepEqual(await bornDisabled(page, ['rematch', 'change-board'], () => play([page])), [true, true]);
  assertNoFaults(page);
});

test('Back asks in a game, also after a reload, and leads home from a lobby that stays open', async (t) => {
  const { host } = await room(t, ['Ana']);
  const back = () => host.evaluate(() => history.back());
  await loadBoard(host, line(40));
  await back();
  await host.getByTestId('resume').click();
  await host.getByTestId('start-game').click();
  await play([host], 1);
  const [address, before] = [host.url(), await players(host)];

  for (const reloads of [false, false, true]) {
    if (reloads) await host.reload();
    await until('Ana may roll', () => host.getByTestId('roll').isEnabled());
    await back();
    await host.getByTestId('cancel').click();
    await until('the address is the room', () => host.url() === address);
    assert.deepEqual(await players(host), before);
  }
  await fromMenu(host, 'leave');
  await host.getByTestId('confirm').click();
  await host.getByTestId('resume').waitFor();
  await back();
  await until('Back leaves the site', () => host.url() === 'about:blank');
  assertNoFaults(host);
});

test("a host's leaving a full lobby asks first, and so does trading a piece that has moved for an away seat", async (t) => {
  const { host, guests: [bia, caio], pages } = await room(t, ['Ana', 'Bia', 'Caio']);
  await host.getByTestId('leave').click();
  await host.getByTestId('cancel').click();
  await loadBoard(host, line(40));
  await host.getByTestId('start-game').click();
  await play(pages, 3);
  await caio.close();
  await bia.getByTestId('menu').click();
  await bia.getByTestId('ask-for-seat').click();
  await bia.getByRole('alertdialog').filter({ hasText: 'Play as Caio instead?' }).waitFor();
  assert.equal(await host.getByTestId('seat-request').count(), 0);
  await bia.getByTestId('confirm').click();
  await host.getByTestId('seat-request').waitFor();
  assertNoFaults(host, bia);
});
