// Players, hosts and servers go and come back, and the game goes on.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { freeze, kill } from './harness/faults.mjs';
import { agreement, awaitLink, createRoom, gather, joinRoom, knock, mySeat, play, playToEnd, playToRoll, players } from './harness/room.mjs';
import { metric, startServer } from './harness/server.mjs';

const positions = async (pages) => (await agreement(pages)).map(({ name, tile }) => ({ name, tile }));
const everyoneIsPresent = (page) => until('everyone is present', async () => (await players(page)).every((player) => player.connected));

/** A game some turns in. */
async function midGame(t, names) {
  const server = await startServer(t);
  const browser = await launch(t);
  const room = await gather(browser, server.url, names);
  await room.host.getByTestId('start-game').click();
  await playToRoll(room.pages, 7);
  return { ...room, server, browser, before: await positions(room.pages) };
}

test('eight players finish a game over data channels', async (t) => {
  const server = await startServer(t);
  const { host, guests, pages } = await gather(await launch(t), server.url, ['Ana', 'Bia', 'Caio', 'Duda', 'Eli', 'Fê', 'Gil', 'Hugo']);
  await host.getByTestId('start-game').click();
  assert.ok(await playToEnd(pages) < 8);
  assert.equal((await players(host)).length, 8);
  for (const guest of guests) await awaitLink(guest, 'direct');
  assertNoFaults(...pages);
});

test('a guest who reloads is back in the same seat, under the same name, without a click', async (t) => {
  const { guests: [guest], pages, before } = await midGame(t, ['Ana', 'Sam']);
  await guest.reload();
  await awaitLink(guest, 'direct');
  assert.equal((await mySeat(guest)).seat, 1);
  assert.deepEqual(await positions(pages), before);
  await playToEnd(pages);
  assertNoFaults(...pages);
});

test('a host who reloads keeps the code, the link and the state', async (t) => {
  const { browser, host, pages, link, before } = await midGame(t, ['Ana', 'Bia']);
  await host.reload();
  assert.equal((await mySeat(host)).seat, 0);
  await everyoneIsPresent(host);
  assert.deepEqual(await positions(pages), before);

  const late = await newDevice(browser);
  await joinRoom(late, link, 'Caio');
  await playToEnd([...pages, late]);
  for (const page of [...pages, late]) {
    if (!(await mySeat(page)).host) await awaitLink(page, 'direct');
  }
  assertNoFaults(...pages, late);
});

test('when the host is killed without a goodbye a guest takes over, and the old host has the room back on returning', async (t) => {
  const server = await startServer(t);
  const [doomed, browser] = [await launch(t), await launch(t)];
  const host = await newDevice(doomed);
  const link = await createRoom(host, server.url, 'Ana');
  const guests = [await newDevice(browser), await newDevice(browser)];
  for (const [index, guest] of guests.entries()) {
    await joinRoom(guest, link, ['Bia', 'Caio'][index]);
    await awaitLink(guest, 'direct');
  }
  await host.getByTestId('start-game').click();
  await playToRoll([host, ...guests], 7);
  const before = await positions([host, ...guests]);
  const address = host.url();
  const storageState = await host.context().storageState({ indexedDB: true });
  const tabState = await host.evaluate(() => ({ ...sessionStorage }));

  await kill(doomed);
  const heir = await until('both guests follow one of them', async () => {
    const hosts = await Promise.all(guests.map(async (guest) => (await players(guest)).findIndex((player) => player.host)));
    return hosts[0] === hosts[1] && hosts[0] > 0 && hosts[0];
  });
  await awaitLink(guests[2 - heir], 'direct');
  assert.deepEqual(await positions(guests), before);
  await play(guests, 4);

  // As a browser restores a tab after a crash.
  const returned = await newDevice(browser, { storageState });
  await returned.addInitScript((state) => Object.assign(sessionStorage, state), tabState);
  await returned.goto(address);
  await until('Ana hosts again', async () => (await mySeat(returned)).host);
  assert.equal((await mySeat(returned)).seat, 0);
  await playToEnd([returned, ...guests]);
  assertNoFaults(returned, ...guests);
});

test('a host frozen in the lobby keeps the room, and a joiner waits for it', async (t) => {
  const server = await startServer(t);
  const phone = await launch(t);
  const host = await newDevice(phone);
  const link = await createRoom(host, server.url, 'Ana');
  await until('the room is registered', async () => (await metric(server, 'rooms')) === 1);
  const guest = await newDevice(await launch(t));

  const wake = await freeze(phone);
  try {
    await knock(guest, link, 'Bia');
    await guest.getByText(/waiting for the host/i).first().waitFor();
    assert.deepEqual(await players(guest), []);
  } finally {
    wake();
  }
  await awaitLink(guest, 'direct');
  assert.deepEqual((await agreement([host, guest])).map(({ name }) => name), ['Ana', 'Bia']);
  assertNoFaults(host, guest);
});

test('a game goes on while the server is dead, and can be joined once it is back', async (t) => {
  const { server, browser, guests: [guest], pages, link } = await midGame(t, ['Ana', 'Bia']);
  await server.stop();
  await play(pages, 4);
  await agreement(pages);
  await awaitLink(guest, 'direct');

  await startServer(t, { port: server.port });
  const late = await newDevice(browser);
  await joinRoom(late, link, 'Caio');
  await awaitLink(late, 'direct');
  await playToEnd([...pages, late]);
  assertNoFaults(...pages, late);
});
