// Chromium at one table with programs that share none of its WebRTC code.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { PATIENCE_MS, assertNoFaults, findProgram, launch, until } from './harness/browser.mjs';
import { dropPackets, needsOwnNetwork } from './harness/network.mjs';
import { gather, play, playToEnd, players, withView } from './harness/room.mjs';
import { runBot, startServer } from './harness/server.mjs';

test('Firefox and Chromium finish a game over a data channel', async (t) => {
  const server = await startServer(t);
  const { host, link } = await gather(await launch(t), server.url, ['Ana']);
  // Playwright drives only a Firefox of its own making.
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.GGBOARD_FIREFOX ?? findProgram('firefox-esr', 'firefox'),
    timeout: PATIENCE_MS,
    extraPrefsFirefox: { 'media.peerconnection.ice.obfuscate_host_addresses': false },
  });
  t.after(() => firefox.close());
  const guest = await firefox.newPage();
  guest.setDefaultTimeout(PATIENCE_MS);
  guest.faults = [];
  guest.on('pageerror', (error) => guest.faults.push(error.message));
  await guest.goto(withView(link));
  await guest.locator('[data-testid="name"]').fill('Bia');
  await guest.locator('[data-testid="join-room"]').click();
  await guest.waitForSelector('[data-testid="player"][data-me="true"][data-link="direct"]');

  await host.getByTestId('start-game').click();
  await play([host, guest]);
  const outcome = () => [...document.querySelectorAll('[data-testid="player"], [data-testid="winner"]')].map(({ dataset }) => `${dataset.seat} ${dataset.tile}`).sort();
  assert.deepEqual(await guest.evaluate(outcome), await host.evaluate(outcome));
  assertNoFaults(host, guest);
});

test('`ggboard bot` plays a browser to the end, with no server left to relay for it', async (t) => {
  const server = await startServer(t);
  const { host, link } = await gather(await launch(t), server.url, ['Ana']);
  const bot = runBot(t, link, '--name', 'Robô', '--json');
  await until('the bot is seated', async () => (await players(host))[1]?.name === 'Robô');
  await server.stop();
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host]);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });
  assert.notEqual((await players(host))[1].tile, (await players(host))[0].tile);
  assertNoFaults(host);
});

test('`ggboard bot` plays through the relay where UDP is blocked', needsOwnNetwork, async (t) => {
  const server = await startServer(t);
  dropPackets(t, 'meta l4proto udp');
  const { host, link } = await gather(await launch(t), server.url, ['Ana']);
  const bot = runBot(t, link);
  await until('the bot is seated', async () => (await players(host)).length === 2);
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host]);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });
});

test('`ggboard bot` says so when a secure connection cannot be made', async (t) => {
  const server = await startServer(t);
  const link = `https://localhost:${server.port}/?room=K7MPQ2`;
  await assert.rejects(runBot(t, link, '--json'), { code: 1, stderr: 'error: the server cannot be reached\n' });
});

test('`ggboard bot` says so when there is no such room', async (t) => {
  const server = await startServer(t);
  await assert.rejects(runBot(t, `${server.url}?room=K7MPQ2`), { code: 1, stdout: '', stderr: /no room with this code/ });
});
