// Addresses: invite links as they come out of a chat, and hosts that refuse an address that ends in `/`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNoFaults, newDevice, until } from './harness/browser.mjs';
import { createRoom, joinRoom, mySeat, players } from './harness/room.mjs';
import { runBot } from './harness/server.mjs';
import { startStaticHost } from './harness/static-host.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { line } from './harness/table.mjs';

const suite = sharedSuite();

async function device(t) {
  const page = await newDevice(suite.browser);
  t.after(() => page.context().close());
  return page;
}

test('a mangled invite link fills in the code, and keeps its language', async (t) => {
  const page = await device(t);
  for (const query of [
    '?view=2d&lang=pt&room=K7MPQ2/',
    '?room=k7m%20pq2&view=2d&lang=pt).',
    '?view=2d&amp;lang=pt&amp;ROOM=K7MPQ2?utm_source=chat#top',
    '?room%3DK7MPQ2%26lang%3Dpt%26view%3D2d',
  ]) {
    await page.goto(suite.url + query);
    assert.equal(await page.getByTestId('join-code').inputValue(), 'K7MPQ2', query);
    assert.equal(await page.locator('html').getAttribute('lang'), 'pt-BR', query);
    assert.equal(page.url(), `${suite.url}?room=K7MPQ2&lang=pt&view=2d`);
  }
  assertNoFaults(page);
});

test('a mangled link seats whoever opens it, pastes it or gives it to the bot, and a reload keeps the seat', async (t) => {
  const [host, opener, paster] = [await device(t), await device(t), await device(t)];
  const link = await createRoom(host, suite.url, 'Ana');
  await joinRoom(opener, `${link}/`, 'Bia');
  await opener.reload();
  assert.equal((await mySeat(opener)).name, 'Bia');

  const wrapped = `https://chat.example/out?to=${encodeURIComponent(link)}&amp;h=A1B2C3`;
  await paster.goto(`${suite.url}?view=2d`);
  await paster.getByTestId('name').fill('Caio');
  await paster.getByTestId('join-code').fill(wrapped);
  await paster.getByTestId('join-room').click();
  await mySeat(paster);

  runBot(t, `Come and play: <${link.toLowerCase()}/>!`).catch(() => {});
  await until('the bot is seated', async () => (await players(host)).length === 4);
  assertNoFaults(host, opener, paster);
});

test('on a host that refuses folders, the way leads to the editor, back, into a room and to a guest', async (t) => {
  const site = await startStaticHost(t, suite);
  assert.equal((await fetch(site.url)).status, 403);
  site.refused = [];
  const [host, guest] = [await device(t), await device(t)];
  await host.goto(`${site.url}index.html?v=1700000000`);
  await host.getByRole('link', { name: 'Make your own board' }).click();
  await host.locator('header a').click();
  await host.getByRole('link', { name: 'Make your own board' }).click();
  await host.getByTestId('board-file').first().setInputFiles({ name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(line(9))) });
  await host.getByTestId('tile').first().waitFor();
  await host.getByTestId('play-board').click();

  const link = await until('there is an invite link', () => host.getByTestId('invite-link').inputValue());
  assert.equal(link, `${site.url}index.html?room=${await host.getByTestId('room-code').textContent()}`);
  await joinRoom(guest, link, 'Bia');
  runBot(t, link).catch(() => {});
  await until('the bot is seated', async () => (await players(host)).length === 3);
  await host.getByTestId('board-select').selectOption('goose');
  await guest.getByTestId('board-name').filter({ hasText: 'Goose' }).waitFor();
  assert.deepEqual(site.refused, []);
  assertNoFaults(host, guest);
});
