// GGBoard behind the shipped nginx configuration, with only the certificate's place changed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, scratchFolder, until } from '../harness/browser.mjs';
import { OWN_ADDRESS, dropPackets, needsOwnNetwork } from '../harness/network.mjs';
import { agreement, awaitLink, gather, joinRoom, play, playToEnd } from '../harness/room.mjs';
import { metric, startServer } from '../harness/server.mjs';
import { startNginx } from './nginx.mjs';

const SITE = `https://${OWN_ADDRESS}/`;
const ROOMS = 12;
const device = { ignoreHTTPSErrors: true, viewport: { width: 360, height: 640 } };

async function deploy(t, ports) {
  const folder = scratchFolder(t);
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-days', '1', '-subj', '/CN=games.example',
    '-keyout', join(folder, 'privkey.pem'), '-out', join(folder, 'fullchain.pem')], { stdio: 'ignore' });
  const shipped = readFileSync(join(process.env.GGBOARD_RELEASE, 'deploy/nginx.conf'), 'utf8');
  const instances = await Promise.all(ports.map((port) => startServer(t, { port, env: { GGBOARD_STUN: 'off' } })));
  await startNginx(t, shipped.replaceAll('/etc/letsencrypt/live/games.example', folder), 443);
  return instances;
}

const roomsOn = (instance) => metric(instance, 'rooms');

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
  const instances = await deploy(t, [8081, 8082, 8083]);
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
