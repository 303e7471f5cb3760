// Who may sit where: second tabs, other devices, watchers, and what the host can do about them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, newDevice, newTab, until } from './harness/browser.mjs';
import { agreement, awaitLink, gather, joinRoom, knock, mySeat, play, playToEnd, players, withView } from './harness/room.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { glimpse } from './harness/table.mjs';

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

test('an away seat is skipped, and goes to another device when the host approves, even from the menu', async (t) => {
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
  await host.getByTestId('menu').click();
  await shown(laptop, 'ask-for-seat').click();
  await host.getByTestId('grant-seat').click();
  await host.getByTestId('close-menu').click();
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

test('a locked room turns newcomers away, and a removed browser needs the host to come back', async (t) => {
  const { host, guests: [guest], link } = await room(t, ['Ana', 'Bia']);
  await shown(host, 'lock-room').check();
  const stranger = await newDevice(suite.browser);
  await knock(stranger, link, 'Caio');
  await told(stranger, /locked/i);

  await host.getByTestId('player').nth(1).getByTestId('remove-player').click();
  await host.getByTestId('confirm').click();
  await told(guest, /removed/i);
  await shown(host, 'lock-room').uncheck();
  await stranger.getByTestId('join-room').click();
  await awaitLink(stranger, 'direct');

  await guest.getByTestId('join-room').click();
  await host.getByTestId('deny-entry').click();
  await told(guest, /did not let you back/);
  await knock(guest, link, 'Someone else');
  await guest.locator('[data-testid="doorstep"][data-status="awaiting-consent"]').waitFor();
  assert.deepEqual(await names(host), ['Ana', 'Caio']);
  await host.getByTestId('entry-request').filter({ hasText: 'Someone else' }).getByTestId('grant-entry').click();
  assert.equal((await mySeat(guest)).seat, 2);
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

test('a newcomer whose piece is taken gets another, and is told', async (t) => {
  const { host, link } = await room(t, ['Ana']);
  const portraits = () => host.getByTestId('player').locator('img').evaluateAll((images) => images.map((image) => image.src));
  const taken = (await portraits())[0].split('/').at(-2);
  const guest = await newDevice(suite.browser);
  await guest.goto(withView(link));
  await guest.locator(`[data-testid="character"][value="${taken}"]`).check();
  assert.match(await glimpse(guest, 'toast', () => guest.getByTestId('join-room').click()), /piece was taken/);
  await until('the two look different', async () => new Set(await portraits()).size === 2);
  assertNoFaults(host, guest);
});
