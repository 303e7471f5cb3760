// GGBoard behind the shipped nginx configuration, with only the certificate's place changed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, scratchFolder, until } from '../harness/browser.mjs';
import { OWN_ADDRESS, dropPackets, needsOwnNetwork } from '../harness/network.mjs';
import { agreement, awaitLink, gather, joinRoom, play, playToEnd } from '../harness/room.mjs';
import { metric, openSocket, startServer } from '../harness/server.mjs';
import { startNginx } from './nginx.mjs';

const SITE = `https://${OWN_ADDRESS}/`;
const ROOMS = 12;
const device = { ignoreHTTPSErrors: true, viewport: { width: 360, height: 640 } };

const startInstance = (t, port) => startServer(t, { port, env: { GGBOARD_STUN: 'off' } });

async function deploy(t, ports, options) {
  const folder = scratchFolder(t);
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=games.example',
    '-keyout', join(folder, 'privkey.pem'), '-out', join(folder, 'fullchain.pem')], { stdio: 'ignore' });
  const shipped = readFileSync(join(process.env.GGBOARD_RELEASE, 'deploy/nginx.conf'), 'utf8');
  const instances = await Promise.all(ports.map((port) => startInstance(t, port)));
  const logs = await startNginx(t, shipped.replaceAll('/etc/letsencrypt/live/games.example', folder), 443, options);
  return { instances, logs };
}

const roomsOn = (instance) => metric(instance, 'rooms');
const socketsOn = (instances) => Promise.all(instances.map((instance) => metric(instance, 'sockets')));
const sum = (numbers) => numbers.reduce((a, b) => a + b);
const codes = (count, first = 100_000) => Array.from({ length: count }, (_, index) => String(first + index));

/** Opens a socket through nginx for each code, and returns how many each instance has gained by it. */
async function enter(t, instances, rooms) {
  const before = await socketsOn(instances);
  for (const code of rooms) {
    const socket = await openSocket({ url: SITE }, { code });
    t.after(() => socket.destroy());
  }
  return until('all have arrived', async () => {
    const gained = (await socketsOn(instances)).map((sockets, index) => sockets - before[index]);
    return sum(gained) === rooms.length && gained;
  });
}

async function statusOf(path) {
  const [response] = await once(get(SITE + path, { agent: false, rejectUnauthorized: false }), 'response');
  return response.resume().statusCode;
}

test('a family plays on one server behind HTTPS, with no UDP at all', needsOwnNetwork, async (t) => {
  await deploy(t, [8081]);
  dropPackets(t, 'meta l4proto udp');
  const { host, pages, link } = await gather(await launch(t), SITE, ['Ana', 'Bia'], { device, link: 'relay' });
  assert.ok(link.startsWith(`${SITE}?room=`), link);
  await host.getByTestId('start-game').click();
  await playToEnd(pages);
  assertNoFaults(...pages);
});

test('when one of three instances dies, no game ends and every room can be joined again', needsOwnNetwork, async (t) => {
  const { instances } = await deploy(t, [8081, 8082, 8083]);
  const browser = await launch(t);
  const rooms = [];
  while (rooms.length < ROOMS) {
    const room = await gather(browser, SITE, ['Ana', 'Bia'], { device });
    await room.host.getByTestId('start-game').click();
    await play(room.pages, 2);
    rooms.push({ ...room, before: await agreement(room.pages) });
  }
  const spread = await Promise.all(instances.map(roomsOn));
  assert.equal(spread[0] + spread[1] + spread[2], ROOMS, 'each room is on one instance');
  assert.ok(Math.max(...spread) < ROOMS, `the rooms are spread: ${spread}`);

  const [busiest] = instances.splice(spread.indexOf(Math.max(...spread)), 1);
  await busiest.stop();
  for (const { pages, before } of rooms) {
    assert.deepEqual(await agreement(pages), before);
    await play(pages, 2);
  }
  await until('the others hold every room', async () => await roomsOn(instances[0]) + await roomsOn(instances[1]) === ROOMS);
  for (const { pages, link } of rooms) {
    const late = await newDevice(browser, device);
    await joinRoom(late, link, 'Caio');
    await awaitLink(late, 'direct');
    await playToEnd([...pages, late]);
    assertNoFaults(...pages, late);
    for (const page of [...pages, late]) await page.context().close();
  }
});

test('a game whose instance is restarted goes on, and can still be joined', needsOwnNetwork, async (t) => {
  const { instances } = await deploy(t, [8081, 8082, 8083]);
  const browser = await launch(t);
  const { host, pages, link } = await gather(browser, SITE, ['Ana', 'Bia'], { device });
  await host.getByTestId('start-game').click();
  await play(pages, 2);

  const [home] = instances.splice((await socketsOn(instances)).indexOf(2), 1);
  await home.stop('SIGTERM');
  await until('another stands in', async () => sum(await Promise.all(instances.map(roomsOn))) === 1);
  const returned = await startInstance(t, home.port);
  const late = await newDevice(browser, device);
  await joinRoom(late, link, 'Caio');
  await pages[1].reload();
  await playToEnd([...pages, late]);
  assert.deepEqual(await socketsOn([returned]), [0]);
  assertNoFaults(...pages, late);
});

for (const ports of [[8081], [8081, 8083]]) {
  test(`rooms stay together when ${ports.length} of three instances come back, and new ones go there again`, needsOwnNetwork, async (t) => {
    const { instances } = await deploy(t, [8081, 8082, 8083].filter((port) => !ports.includes(port)));
    const hosts = await enter(t, instances, codes(40));
    for (const port of ports) instances.push(await startInstance(t, port));
    assert.deepEqual(await enter(t, instances, codes(40)), [...hosts, ...ports.map(() => 0)]);
    assert.ok(!(await enter(t, instances, codes(40, 200_000))).includes(0));
  });
}

test('an instance that hangs keeps no room from opening on the others', needsOwnNetwork, async (t) => {
  const { instances } = await deploy(t, [8081, 8082, 8083]);
  const socket = await openSocket({ url: SITE });
  const [home] = instances.splice((await socketsOn(instances)).indexOf(1), 1);
  socket.destroy();
  await until('the room has gone', async () => await metric(home, 'sockets') === 0);
  instances[0].process.kill('SIGSTOP');
  assert.deepEqual(await enter(t, [home], ['K7MPQ2']), [1]);
});

test("nginx's own question is not answered to the public", needsOwnNetwork, async (t) => {
  const { instances } = await deploy(t, [8081]);
  await enter(t, instances, ['K7MPQ2']);
  assert.equal(await statusOf('rooms/K7MPQ2'), 404);
});

test('no log holds a room code, whatever fails', needsOwnNetwork, async (t) => {
  const { instances: [instance], logs } = await deploy(t, [8081]);
  assert.equal((await fetch(`http://${OWN_ADDRESS}/?room=K7MPQ2`, { redirect: 'manual' })).status, 308);
  await enter(t, [instance], ['K7MPQ2']);
  await instance.stop();
  await assert.rejects(openSocket({ url: SITE }), /502/);
  assert.equal(await statusOf('?room=K7MPQ2'), 502);
  assert.doesNotMatch(logs() + instance.log(), /K7MPQ2/);
});

test('a worker holds a player for every two connections, as the manual says', needsOwnNetwork, async (t) => {
  const { instances, logs } = await deploy(t, [8081]);
  await enter(t, instances, codes(380));
  await assert.rejects(enter(t, instances, codes(4, 200_000)));
  t.diagnostic(`768 connections hold ${await socketsOn(instances)} players`);
  assert.doesNotMatch(logs(), /20000\d/);
});

test('a worker with more connections holds more players', needsOwnNetwork, async (t) => {
  const { instances } = await deploy(t, [8081], { connections: 1000 });
  assert.deepEqual(await enter(t, instances, codes(450)), [450]);
});
