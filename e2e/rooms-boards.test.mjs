// A host's own board reaches every guest.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { watchConnections } from './harness/faults.mjs';
import { awaitLink, gather, joinRoom, play, playToEnd } from './harness/room.mjs';
import { metric, startServer } from './harness/server.mjs';

/** A line of tiles with the ids 500 and up, which no built-in board has. */
function line(count, extra = () => ({})) {
  return Array.from({ length: count }, (_, index) => ({
    id: 500 + index,
    x: 50 + 100 * (index % 10),
    y: 50 + 100 * Math.floor(index / 10),
    type: ['start', ...Array(count - 2).fill('normal'), 'finish'][index],
    connections: index + 1 < count ? [501 + index] : [],
    ...extra(),
  }));
}

const jsonFile = (board) => ({ name: 'board.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(board)) });
const named = (page, name) => page.getByTestId('board-name').filter({ hasText: name }).waitFor();

test('a board of 5 MB reaches a late joiner whole, with its progress shown', async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const { host, link } = await gather(browser, server.url, ['Ana']);
  // The weight is in text, since a picture would be shrunk before it is sent.
  const message = () => Object.fromEntries(Array.from({ length: 170 }, (_, index) => [`x-${index}`, randomBytes(250).toString('hex')]));
  const file = jsonFile({ name: 'Babel', tiles: line(60, () => ({ message: message() })) });
  assert.ok(file.buffer.length > 5_000_000);
  await host.getByTestId('board-file').setInputFiles(file);
  await named(host, 'Babel');
  await host.getByTestId('start-game').click();
  await play([host], 2);

  const late = await newDevice(browser);
  await watchConnections(late);
  await late.addInitScript(() => new MutationObserver(() => {
    window.sawProgress ||= document.querySelector('[data-testid="board-progress"], [data-testid="connection"][data-kind="board"]') !== null;
  }).observe(document, { childList: true, subtree: true }));
  await joinRoom(late, link, 'Bia');
  await awaitLink(late, 'direct');
  await playToEnd([host, late]);
  assert.ok(await late.evaluate(() => window.sawProgress));
  // On a slow machine the first chunks may have taken the relay.
  const relayed = await metric(server, 'relayed_bytes_total');
  assert.ok(await late.evaluate(() => window.bytesReceived) + relayed > 5_000_000);
  assertNoFaults(host, late);
});

test('a large picture beside its JSON is shrunk before it is sent', async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const { host, link } = await gather(browser, server.url, ['Ana']);
  const picture = new PNG({ width: 3000, height: 1000 });
  randomBytes(picture.data.length).copy(picture.data);
  const png = { name: 'noise.png', mimeType: 'image/png', buffer: PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateLevel: 0 }) };
  const guest = await newDevice(browser);
  await watchConnections(guest);
  await joinRoom(guest, link, 'Bia');
  await awaitLink(guest, 'direct');

  await host.getByTestId('board-file').setInputFiles([jsonFile({ name: 'Noise', image: 'noise.png', tiles: line(10) }), png]);
  await named(guest, 'Noise');
  await host.getByTestId('start-game').click();
  const width = await until('the guest draws the picture', () => guest.getByTestId('board-view').locator('image[href^="blob:"]').first().evaluate(async (ground) => {
    const image = new Image();
    image.src = ground.getAttribute('href');
    await image.decode();
    return image.naturalWidth;
  }));
  assert.ok(width <= 2048, `the picture is ${width} wide`);
  assert.ok(await guest.evaluate(() => window.bytesReceived) < png.buffer.length / 2);
  assertNoFaults(host, guest);
});
