// A site that is only files, whose players meet at a PeerJS broker. No `ggboard serve` runs here.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { startBroker } from './harness/broker.mjs';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, newTab, until } from './harness/browser.mjs';
import { watchConnections } from './harness/faults.mjs';
import { agreement, awaitLink, createRoom, gather, joinRoom, knock, mySeat, play, playToEnd, playToRoll, players } from './harness/room.mjs';
import { runBot } from './harness/server.mjs';
import { startStaticHost } from './harness/static-host.mjs';

const NAMES = ['Anabela', 'Bianca', 'Caetano'];
/** The keys of each kind's payload, as the PeerJS client sends them. */
const SHAPES = {
  OFFER: ['sdp', 'type', 'connectionId', 'label', 'reliable', 'serialization'],
  ANSWER: ['sdp', 'type', 'connectionId'],
  CANDIDATE: ['candidate', 'type', 'connectionId'],
  HEARTBEAT: [],
};

/** The home page of a site that names this broker. */
async function siteFor(t, peerjs, more = {}) {
  const host = Object.assign(await startStaticHost(t), { config: { peerjs, ...more } });
  return `${host.url}index.html`;
}

const positions = async (pages) => (await agreement(pages)).map(({ name, tile }) => ({ name, tile }));
const allAreBack = (pages) => until('all are back', async () => {
  const tables = await Promise.all(pages.map(players));
  return tables.every((table) => table.length && table.every((player) => player.connected)) && !await pages[0].getByTestId('connection').count();
});

test('a whole game is played through a reload of each side, a takeover and the return of the host', async (t) => {
  const broker = await startBroker(t);
  const { host, guests, pages, link } = await gather(await launch(t), await siteFor(t, broker.url), NAMES);
  const code = new URL(link).searchParams.get('room');
  assert.ok(broker.ids.includes(code));
  await host.getByTestId('start-game').click();
  await playToRoll(pages, 7);
  const before = await positions(pages);

  for (const page of [guests[0], host]) {
    await page.reload();
    await allAreBack(pages);
    assert.deepEqual([await positions(pages), (await mySeat(host)).host], [before, true]);
  }

  const address = host.url();
  await host.goto('about:blank');
  await until('both guests follow one of them', async () => {
    const hosts = await Promise.all(guests.map(async (guest) => (await players(guest)).findIndex((player) => player.host)));
    return hosts[0] === hosts[1] && hosts[0] > 0;
  });
  assert.deepEqual(await positions(guests), before);
  await play(guests, 4);

  await host.goto(address);
  await allAreBack(pages);
  await until('the first host hosts again', async () => (await mySeat(host)).host);
  await playToEnd(pages);
  assert.equal(new URL(host.url()).searchParams.get('room'), code);
  assertNoFaults(...pages);

  assert.deepEqual(new Set(broker.heard.map(({ type }) => type)), new Set(Object.keys(SHAPES)));
  for (const { type, payload = {} } of broker.heard) {
    assert.deepEqual(Object.keys(payload), SHAPES[type]);
    const note = Buffer.from(/a=ggboard-1:(\S+)/.exec(payload.sdp?.sdp)?.[1] ?? '', 'base64');
    assert.ok(note.length <= 128 && !NAMES.some((name) => `${JSON.stringify(payload)}${note}`.includes(name)), JSON.stringify(payload));
  }
  const notes = broker.heard.filter(({ type, payload }) => type === 'OFFER' && payload.sdp.sdp.includes('a=ggboard-1:'));
  await host.evaluate((offer) => new RTCPeerConnection().setRemoteDescription(offer), notes[0].payload.sdp);
});

test("a bot joins by the link, the site's ICE servers are the only ones, and the game outlasts the broker", async (t) => {
  const broker = await startBroker(t, { key: 'club' });
  const site = await siteFor(t, `${broker.url}?key=club`, { ice_servers: [{ urls: 'stun:127.0.0.1:9' }] });
  const host = await newDevice(await launch(t), PHONE);
  await watchConnections(host);
  const bot = runBot(t, await createRoom(host, site, 'Ana'));
  await until('the bot is seated', async () => (await players(host)).length === 2);
  assert.deepEqual(await host.evaluate(() => window.connections[0].getConfiguration().iceServers.flatMap(({ urls }) => urls)), ['stun:127.0.0.1:9']);

  await host.getByTestId('broker-note').click();
  assert.match(await host.getByTestId('broker-note').innerText(), /relay[^]*take over[^]*IP addresses/);
  await assertAccessible(host);

  await broker.stop();
  await host.getByTestId('connection').filter({ hasText: /nobody can join/ }).waitFor();
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host]);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });
  assertNoFaults(host);
});

test("a second tab of the host asks before it takes the room's code", async (t) => {
  const broker = await startBroker(t);
  const { host, guests: [guest], link } = await gather(await launch(t), await siteFor(t, broker.url), ['Ana', 'Bia']);
  const second = await newTab(host.context());
  await knock(second, link, 'Ana');
  await second.getByTestId('play-here').click();
  await host.locator('[data-testid="doorstep"][data-status="displaced"]').waitFor();
  await second.getByTestId('start-game').click();
  await awaitLink(guest, 'direct');
  await guest.getByTestId('roll').waitFor();
  assertNoFaults(host, second, guest);
});

test('a site whose ice_servers is no list of servers names that key', async (t) => {
  const page = await newDevice(await launch(t));
  await page.goto(await siteFor(t, (await startBroker(t)).url, { ice_servers: ['stun:127.0.0.1:9'] }));
  await page.getByTestId('create-room').click();
  assert.match(await page.getByTestId('error').innerText(), /“ice_servers” in its config.json/);
  assertNoFaults(page);
});

test('a broker that is down, full or silent, a wrong code and a network without direct links each get a plain message', async (t) => {
  const browser = await launch(t);
  const [gone, full, working] = [await startBroker(t), await startBroker(t, { concurrent_limit: 0 }), await startBroker(t)];
  await gone.stop();
  const mute = createServer((socket) => t.after(() => socket.on('error', () => {}).destroy())).listen(0, '127.0.0.1');
  await once(mute, 'listening');
  t.after(() => mute.close());

  const told = async (url, toGuest, toHost) => {
    const [site, guest] = [await siteFor(t, url), await newDevice(browser)];
    await knock(guest, `${site}?room=K7MPQ2`, 'Bia');
    assert.match(await guest.getByTestId('error').innerText(), toGuest);
    if (!toHost) return;
    await guest.getByTestId('create-room').click();
    assert.match(await guest.getByTestId('connection').innerText(), toHost);
    assertNoFaults(guest);
  };
  await Promise.all([
    told(gone.url, /unreachable/, /unreachable, so nobody can join/),
    told(full.url, /too busy/, /too busy, so nobody can join/),
    told(`ws://127.0.0.1:${mute.address().port}/`, /unreachable/, /unreachable, so nobody can join/),
    told(working.url, /No room answers to the code K7MPQ2/),
  ]);

  const [host, walled, other] = [await newDevice(browser), await newDevice(browser), await newDevice(browser)];
  const link = await createRoom(host, await siteFor(t, working.url), 'Ana');
  await walled.addInitScript(() => delete window.RTCPeerConnection);
  await knock(walled, link, 'Bia');
  assert.match(await walled.getByTestId('error').innerText(), /no direct link, and this site has no relay/);
  await joinRoom(other, link, 'Caio');
  assert.deepEqual((await players(host)).map(({ name }) => name), ['Ana', 'Caio']);
});
