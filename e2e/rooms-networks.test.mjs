// Games on networks that are cut, closed to UDP, or open only to a TURN server; and a peer that talks nonsense.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, scratchFolder, until } from './harness/browser.mjs';
import { watchConnections } from './harness/faults.mjs';
import { OWN_ADDRESS, addMachine, dropPackets, needsOwnNetwork } from './harness/network.mjs';
import { agreement, awaitLink, createRoom, gather, joinRoom, mySeat, play, playToEnd, players } from './harness/room.mjs';
import { listens, startServer, stopProcess } from './harness/server.mjs';

/** A host on this machine, and a guest on `machine`. */
async function twoMachines(t, server, machine) {
  const host = await newDevice(await launch(t));
  const link = await createRoom(host, server.url, 'Ana');
  const guest = await newDevice(await launch(t, { machine }));
  await watchConnections(guest);
  await joinRoom(guest, link, 'Bia');
  await awaitLink(guest, 'direct');
  await host.getByTestId('start-game').click();
  return [host, guest];
}

test('a cut link shows on both sides, and play resumes when packets flow again', needsOwnNetwork, async (t) => {
  const machine = await addMachine(t);
  const pages = await twoMachines(t, await startServer(t), machine);
  const [host, guest] = pages;
  await play(pages, 5);
  const { tile } = (await agreement(pages))[1];

  const restore = dropPackets(t, `ip saddr ${machine.address}`, `ip daddr ${machine.address}`);
  await until('the host shows the guest as away', async () => !(await players(host))[1].connected);
  await guest.getByText(/reconnecting/i).first().waitFor();

  restore();
  await until('the host shows the guest as back', async () => (await players(host))[1].connected);
  await awaitLink(guest, 'direct');
  const back = await mySeat(guest);
  assert.deepEqual([back.seat, back.tile], [1, tile]);
  await playToEnd(pages);
  assertNoFaults(...pages);
});

test('with UDP blocked the game is played through the relay, and the page says so', needsOwnNetwork, async (t) => {
  const server = await startServer(t);
  dropPackets(t, 'meta l4proto udp');
  const { host, guests: [guest], pages } = await gather(await launch(t), server.url, ['Ana', 'Bia'], { link: 'relay' });
  await guest.getByText(/through the server/i).first().waitFor();
  await host.getByTestId('start-game').click();
  await playToEnd(pages);
  assert.equal((await mySeat(guest)).link, 'relay');
  assertNoFaults(...pages);
});

test('a guest who can reach nothing but coturn plays over a data channel', needsOwnNetwork, async (t) => {
  const secret = 'a-secret-for-this-test';
  const folder = scratchFolder(t);
  const shipped = readFileSync(new URL('../deploy/turnserver.conf', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'turnserver.conf'), shipped.replace('CHANGE-ME', secret));
  const coturn = spawn('turnserver', [
    '-c', join(folder, 'turnserver.conf'), '--listening-ip', OWN_ADDRESS, '--relay-ip', OWN_ADDRESS,
    '--allowed-peer-ip', OWN_ADDRESS, '--pidfile', join(folder, 'pid'), '--db', join(folder, 'db'),
  ], { stdio: 'ignore' });
  t.after(() => stopProcess(coturn));
  await until('coturn listens', () => listens(3478, OWN_ADDRESS));

  const machine = await addMachine(t);
  dropPackets(t, `ip saddr ${machine.address} udp dport != 3478`, `ip daddr ${machine.address} udp sport != 3478`);
  const server = await startServer(t, { args: ['--turn-url', `turn:${OWN_ADDRESS}:3478`], env: { GGBOARD_TURN_SECRET: secret } });
  const pages = await twoMachines(t, server, machine);
  await playToEnd(pages);

  await awaitLink(pages[1], 'direct');
  const ownEnd = await pages[1].evaluate(async () => {
    const report = await RTCPeerConnection.prototype.getStats.call(window.connections.findLast((c) => c.connectionState === 'connected'));
    const transport = [...report.values()].find(({ type }) => type === 'transport');
    return report.get(report.get(transport.selectedCandidatePairId).localCandidateId);
  });
  assert.equal(ownEnd.relayProtocol, 'udp');
  assert.ok(!server.log().includes(secret));
  assertNoFaults(...pages);
});

test('an SDP that the browser rejects costs only its sender the data channel', async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const { host, guests: [guest], pages, link } = await gather(browser, server.url, ['Ana', 'Bia']);
  const odd = await newDevice(browser);
  await odd.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(RTCPeerConnection.prototype, 'localDescription');
    Object.defineProperty(RTCPeerConnection.prototype, 'localDescription', {
      get() {
        const { type, sdp } = get.call(this);
        return { type, sdp: sdp.replace(/a=ice-pwd:.*/, 'a=ice-pwd:short') };
      },
    });
  });
  await joinRoom(odd, link, 'Caio');
  assert.equal((await mySeat(odd)).link, 'relay');
  await host.getByTestId('start-game').click();
  await playToEnd([...pages, odd]);
  await awaitLink(guest, 'direct');
  assertNoFaults(...pages);
});

test('a browser without WebRTC plays through the relay', async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const { host, link } = await gather(browser, server.url, ['Ana']);
  const guest = await newDevice(browser);
  await guest.addInitScript(() => { delete window.RTCPeerConnection; });
  await joinRoom(guest, link, 'Bia');
  assert.equal((await mySeat(guest)).link, 'relay');
  assertNoFaults(host, guest);
});
