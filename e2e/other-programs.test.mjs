// Chromium at one table with programs that share none of its WebRTC code.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { PATIENCE_MS, assertNoFaults, findBrowser, launch, newDevice, scratchFolder, until } from './harness/browser.mjs';
import { watchConnections } from './harness/faults.mjs';
import { dropPackets, needsOwnNetwork } from './harness/network.mjs';
import { createRoom, gather, play, playToEnd, players, withView } from './harness/room.mjs';
import { runBot, startServer } from './harness/server.mjs';
import { chooseBoard } from './harness/table.mjs';

/** Node cannot send these signals on Windows. */
const onUnix = { skip: process.platform === 'win32' };

/** A host, and a bot that has sat down beside it. */
async function seatBot(t, ...args) {
  const server = await startServer(t);
  const host = await newDevice(await launch(t));
  await watchConnections(host);
  const bot = runBot(t, await createRoom(host, server.url, 'Ana'), ...args);
  await until('the bot is seated', async () => (await players(host)).length === 2);
  return { server, host, bot };
}

/** A seat comes over the relay. */
const movesToChannel = (host) => until('the bot is on a data channel', () => host.evaluate(() => window.bytesReceived > 0));

const seatIsFree = (host) => until('the seat is gone', async () => (await players(host)).length === 1);

test('browsers are found where macOS and Windows keep them', (t) => {
  for (const [browser, variable, place] of [
    ['chrome', 'HOME', 'Applications/Chromium.app/Contents/MacOS/Chromium'],
    ['firefox', 'HOME', 'Applications/Firefox.app/Contents/MacOS/firefox'],
    ['firefox', 'PATH', 'firefox.exe'],
    // A Mac's own browsers would come before these.
    ...process.platform === 'darwin' ? [] : [
      ['chrome', 'LOCALAPPDATA', 'Google/Chrome/Application/chrome.exe'],
      ['chrome', 'ProgramFiles(x86)', 'Microsoft/Edge/Application/msedge.exe'],
      ['firefox', 'ProgramFiles', 'Mozilla Firefox/firefox.exe'],
    ],
  ]) {
    const folder = scratchFolder(t);
    mkdirSync(dirname(join(folder, place)), { recursive: true });
    writeFileSync(join(folder, place), '');
    assert.equal(findBrowser(browser, { [variable]: folder }), join(folder, place));
  }
});

test('Firefox and Chromium finish a game over a data channel', async (t) => {
  const server = await startServer(t);
  const { host, link } = await gather(await launch(t), server.url, ['Ana']);
  // Playwright drives only a Firefox of its own making.
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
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
  const { server, host, bot } = await seatBot(t, '--name', 'Robô', '--json');
  assert.equal((await players(host))[1].name, 'Robô');
  await movesToChannel(host);
  await server.stop();
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host]);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });
  assert.notEqual((await players(host))[1].tile, (await players(host))[0].tile);
  assertNoFaults(host);
});

for (const [what, script, warning] of [
  ['plays Ur at a real table', new URL('../crates/ggboard-rules/examples/greedy_bot.py', import.meta.url), /^$/],
  ['that stalls for longer than a silent guest is waited for keeps its seat, and is named', null, /gave no answer in 15 s/],
]) {
  test(`a Python program ${what}`, async (t) => {
    const command = script ? `'${fileURLToPath(script)}'` : '-c "import sys; sys.stdin.read()"';
    const { host, bot } = await seatBot(t, '--json', '--timeout', '15', '--policy', `exec:python3 ${command}`);
    await chooseBoard(host, 'ur');
    await host.getByTestId('start-game').click();
    await host.evaluate(() => new MutationObserver(() => {
      const has = (selector) => Boolean(document.querySelector(selector));
      window.wentAway ||= has('[data-testid="player"][data-connected="false"]') && !has('[data-testid="winner"]');
    }).observe(document.body, { subtree: true, childList: true, attributes: true }));
    const winner = await playToEnd([host]);
    assert.deepEqual(JSON.parse((await bot).stdout), { winner });
    assert.match((await bot).stderr, warning);
    assert.equal(await host.evaluate(() => window.wentAway), false);
    assertNoFaults(host);
  });
}

test('`ggboard bot` plays through the relay where UDP is blocked', needsOwnNetwork, async (t) => {
  dropPackets(t, 'meta l4proto udp');
  const { host, bot } = await seatBot(t);
  await host.getByTestId('start-game').click();
  const winner = await playToEnd([host]);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });
});

test('`ggboard bot` leaves a game for good on Ctrl-C', onUnix, async (t) => {
  const { host, bot } = await seatBot(t);
  await host.getByTestId('start-game').click();
  await play([host], 2);
  bot.child.kill('SIGINT');
  await assert.rejects(bot, { code: 130, stdout: '', stderr: /Left\.\n$/ });
  await seatIsFree(host);
  assertNoFaults(host);
});

test('`ggboard bot` leaves a lobby on SIGTERM, through the relay too', needsOwnNetwork, async (t) => {
  dropPackets(t, 'meta l4proto udp');
  const { host, bot } = await seatBot(t, '--json');
  bot.child.kill('SIGTERM');
  await assert.rejects(bot, { code: 143, stdout: '', stderr: '' });
  await seatIsFree(host);
});

test('`ggboard bot` does not wait to be heard when it is told twice to stop', onUnix, async (t) => {
  const { host, bot } = await seatBot(t);
  await movesToChannel(host);
  // Held, so that it finds both at once.
  for (const signal of ['SIGSTOP', 'SIGINT', 'SIGTERM', 'SIGCONT']) bot.child.kill(signal);
  await assert.rejects(bot, { stderr: /Ctrl-C ends at once\.\n$/ });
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
