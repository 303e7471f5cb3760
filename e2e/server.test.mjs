// `ggboard serve` as an operator meets it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { connect } from 'node:net';
import { test } from 'node:test';
import { until } from './harness/browser.mjs';
import { OWN_ADDRESS, needsOwnNetwork } from './harness/network.mjs';
import { ggboard, metric, openSocket, startServer } from './harness/server.mjs';

const json = async (url) => (await fetch(url)).json();
const onUnix = { skip: process.platform === 'win32' };

/** Opens sockets one after the other, each to a room of its own. */
async function openSockets(t, server, count) {
  const sockets = [];
  t.after(() => sockets.forEach((socket) => socket.destroy()));
  while (sockets.length < count) sockets.push(await openSocket(server, { code: String(100_000 + sockets.length) }));
  return sockets;
}

test('pages come under a strict policy, beside health and metrics', async (t) => {
  const server = await startServer(t);
  const policy = (await fetch(server.url)).headers.get('content-security-policy');
  assert.match(policy, /default-src 'none'/);
  assert.doesNotMatch(policy, /'unsafe-|\*|https?:/);
  assert.equal(await (await fetch(`${server.url}healthz`)).text(), 'ok\n');
  assert.equal(await metric(server, 'rooms'), 0);
});

test('a page on localhost is told the address that others can reach', needsOwnNetwork, async (t) => {
  const server = await startServer(t);
  assert.equal((await json(`${server.url}config.json`)).public_url, `http://${OWN_ADDRESS}:${server.port}/`);
  const named = await startServer(t, { env: { GGBOARD_PUBLIC_URL: 'https://games.example/play' } });
  assert.equal((await json(`${named.url}config.json`)).public_url, 'https://games.example/play/');
});

test('STUN is answered on the port of the pages', async (t) => {
  const server = await startServer(t);
  const socket = createSocket('udp4');
  t.after(() => socket.close());
  socket.send(Buffer.from('\x00\x01\x00\x00\x21\x12\xa4\x42twelve bytes', 'latin1'), server.port, '127.0.0.1');
  const [answer] = await once(socket, 'message');
  assert.equal(answer.readUInt16BE(26) ^ 0x2112, socket.address().port);
});

test('a taken port is named, with what to do', async (t) => {
  const { port } = await startServer(t);
  const { status, stderr } = spawnSync(ggboard, ['serve', '--bind', `0.0.0.0:${port}`], { encoding: 'utf8' });
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`port ${port} is taken.*--bind 0.0.0.0:${port + 1}`));
});

test('sockets are limited for each address, as a proxy on this machine reports it', async (t) => {
  const server = await startServer(t, { args: ['--max-sockets-per-address', '1'] });
  const from = (address) => openSocket(server, { headers: { 'x-forwarded-for': address } });
  await from('192.0.2.1');
  await from('192.0.2.2');
  await from('192.0.2.1');
  await until('one socket is refused', async () => await metric(server, 'refused_sockets_total') === 1);
});

test('a message that claims to be huge ends its socket and no other', async (t) => {
  const server = await startServer(t);
  const [quiet, loud] = [await openSocket(server), await openSocket(server)];
  loud.write(Buffer.from([0x82, 0xff, 0, 0, 0, 0, 0x40, 0, 0, 0, 1, 2, 3, 4]));
  await until('the socket is closed', () => loud.destroyed);
  assert.equal(quiet.destroyed, false);
});

test('SIGTERM closes the sockets and ends the server with status 0', onUnix, async (t) => {
  const server = await startServer(t);
  const socket = await openSocket(server);
  await server.stop('SIGTERM');
  assert.equal(server.process.exitCode, 0);
  await until('the socket is closed', () => socket.destroyed);
  assert.doesNotMatch(server.log(), /K7MPQ2/);
});

test('the soft limit on open files is raised', onUnix, async (t) => {
  const server = await startServer(t, { ulimit: '-S -n 64' });
  await openSockets(t, server, 100);
  await until('all are in', async () => await metric(server, 'sockets') === 100);
  assert.doesNotMatch(server.log(), /WARN/);
});

test('at the hard limit sockets are refused, the log says why, and pages are still served', onUnix, async (t) => {
  const server = await startServer(t, { ulimit: '-n 64' });
  const sockets = await openSockets(t, server, 100);
  await until('the others are refused', async () => await metric(server, 'refused_sockets_total') === 68);
  assert.equal(await metric(server, 'sockets'), 32);
  await until('the log says why', () => /files for 32 sockets.*ulimit -Hn/.test(server.log()));

  sockets.forEach((socket) => socket.destroy());
  await until('they have gone', async () => await metric(server, 'sockets') === 0);
  await openSockets(t, server, 1);
  await until('there is room again', async () => await metric(server, 'sockets') === 1);
});

test('idle connections that take every file give way to a request, and cost no room its socket', onUnix, async (t) => {
  const server = await startServer(t, { ulimit: '-n 64' });
  await openSockets(t, server, 1);
  const idle = Array.from({ length: 100 }, () => connect(server.port, '127.0.0.1').on('error', () => {}).resume());
  t.after(() => idle.forEach((connection) => connection.destroy()));
  await Promise.all(idle.map((connection) => once(connection, 'connect')));
  assert.equal(await metric(server, 'sockets'), 1);
  await until('the log says why', () => /closing idle connections.*ulimit -Hn/.test(server.log()));
  assert.equal(server.log().match(/closing idle connections/g).length, 1);
});

test('only a proxy that asks for itself is told that a room meets here', async (t) => {
  const server = await startServer(t);
  const ask = async (code, headers) => (await fetch(`${server.url}rooms/${code}`, { headers, redirect: 'manual' })).status;
  await openSocket(server);
  await until('the room is here', async () => await ask('K7MPQ2') === 303);
  assert.deepEqual([await ask('K7MPQ3'), await ask('K7MPQ2', { 'x-forwarded-for': '192.0.2.1' })], [404, 404]);
});
