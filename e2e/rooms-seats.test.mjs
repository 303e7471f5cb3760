// Who may sit where: second tabs, other devices, watchers, and what the host can do about them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, newDevice, newTab, until } from './harness/browser.mjs';
import { agreement, awaitLink, gather, joinRoom, knock, mySeat, play, playToEnd, players } from './harness/room.mjs';
import { sharedSuite } from './harness/suite.mjs';

const suite = sharedSuite();

function room(t, names) {
  t.after(() => Promise.all(suite.browser.contexts().map((context) => context.close())));
  return gather(suite.browser, suite.url, names);
}

const shown = (page, id) => page.getByTestId(id).filter({ visible: true }).first();
const names = async (page) => (await players(page)).map(({ name }) => name);
const told = (page, words) => page.getByTestId('error').filter({ hasText: words }).waitFor();

test('a second tab asks before it takes the seat, and the first says so and stops', async (t) => {
  const { host, guests: [first], link } = await room(t, ['Ana', 'Bia']);
  const second = await newTab(first.context());
  await knock(second, link, 'Bia');
  await shown(second, 'play-here').waitFor();
  assert.equal((await mySeat(first)).seat, 1);

  await shown(second, 'play-here').click();
  await first.locator('[data-testid="doorstep"][data-status="displaced"]').waitFor();
  await awaitLink(second, 'direct');
  await host.getByTestId('start-game').click();
  await play([host, second], 4);
  assert.deepEqual(await names(host), ['Ana', 'Bia']);
  assert.equal(await first.getByTestId('doorstep').getAttribute('data-status'), 'displaced');
  assertNoFaults(host, first, second);
});

test('two tabs of one browser can play against each other', async (t) => {
  const { host } = await room(t, ['Ana']);
  const second = await newTab(host.context());
  // Not the invite link: that names the network's address, whose storage is apart from localhost's.
  await knock(second, host.url(), 'Ana');
  await second.locator('[data-testid="doorstep"][data-status="in-use"]').waitFor();
  await shown(second, 'join-as-another').click();
  await awaitLink(second, 'direct');
  await host.getByTestId('start-game').click();
  await playToEnd([host, second]);
  assert.deepEqual(await names(host), ['Ana', 'Ana 2']);
  assertNoFaults(host, second);
});

test('a player who closed the tab opens the link again and has the same seat and tile', async (t) => {
  const { host, guests: [guest], pages, link } = await room(t, ['Ana', 'Bia']);
  await host.getByTestId('start-game').click();
  await play(pages, 5);
  const { tile } = (await agreement(pages))[1];
  const again = await newTab(guest.context());
  await guest.close();
  await joinRoom(again, link, 'Bia');
  await awaitLink(again, 'direct');
  assert.equal((await mySeat(again)).seat, 1);
  assert.equal((await agreement([host, again]))[1].tile, tile);
  assertNoFaults(host, again);
});

test('an away seat is skipped, and goes to another device when the host approves', async (t) => {
  const { host, guests: [guest], pages, link } = await room(t, ['Ana', 'Bia']);
  await host.getByTestId('start-game').click();
  await play(pages, 3);
  await guest.context().close();
  await until('Bia is away', async () => !(await players(host))[1].connected);
  await play([host], 4);
  const { tile } = (await players(host))[1];

  const laptop = await newDevice(suite.browser);
  await joinRoom(laptop, link, 'Bia');
  assert.notEqual((await mySeat(laptop)).seat, 1, 'a name alone takes no seat');
  await shown(laptop, 'ask-for-seat').click();
  await shown(host, 'grant-seat').click();
  await until('the seat is handed over', async () => (await mySeat(laptop)).seat === 1);
  const table = await agreement([host, laptop]);
  assert.deepEqual([table.length, table[1].tile], [2, tile]);
  await awaitLink(laptop, 'direct');
  assertNoFaults(host, laptop);
});

test('a host who only watches runs the game for the others', async (t) => {
  const { host, guests, pages } = await room(t, ['Teacher', 'Ana', 'Bia']);
  await shown(host, 'watch').click();
  await until('the host has no seat', async () => (await names(guests[0])).join() === 'Ana,Bia');
  await host.getByTestId('start-game').click();
  await playToEnd(pages);
  assertNoFaults(...pages);
});

test('a locked room turns newcomers away, and a removed player stays out', async (t) => {
  const { host, guests: [guest], link } = await room(t, ['Ana', 'Bia']);
  await shown(host, 'lock-room').check();
  const stranger = await newDevice(suite.browser);
  await knock(stranger, link, 'Caio');
  await told(stranger, /locked/i);

  await host.getByTestId('player').nth(1).getByTestId('remove-player').click();
  await told(guest, /removed/i);
  await shown(host, 'lock-room').uncheck();
  await stranger.getByTestId('join-room').click();
  await awaitLink(stranger, 'direct');
  assert.deepEqual(await names(host), ['Ana', 'Caio']);
  assertNoFaults(host, guest, stranger);
});

test('a bot plays for an away seat, and the turn timer for an idle one', async (t) => {
  const { host, guests: [guest] } = await room(t, ['Ana', 'Bia']);
  await shown(host, 'bots-for-away').check();
  await shown(host, 'turn-timer').selectOption('10');
  await host.getByTestId('start-game').click();
  const start = (await players(host))[0].tile;
  await guest.context().close();
  for (const seat of [0, 1]) await until(`seat ${seat} has moved`, async () => (await players(host))[seat].tile !== start);
  assertNoFaults(host);
});

test('when everyone has left, the last host is offered the saved game', async (t) => {
  const { host, guests: [guest], pages, link } = await room(t, ['Ana', 'Bia']);
  await host.getByTestId('start-game').click();
  await play(pages, 6);
  const tiles = (await agreement(pages)).map(({ tile }) => tile);
  const [hostAgain, guestAgain] = [await newTab(host.context()), await newTab(guest.context())];
  await guest.close();
  await host.close();

  await hostAgain.goto(`${suite.url}?view=2d`);
  await shown(hostAgain, 'resume').click();
  await mySeat(hostAgain);
  await joinRoom(guestAgain, link, 'Bia');
  assert.deepEqual((await agreement([hostAgain, guestAgain])).map(({ tile }) => tile), tiles);
  await playToEnd([hostAgain, guestAgain]);
  assertNoFaults(hostAgain, guestAgain);
});
