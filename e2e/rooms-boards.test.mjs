// A host's own board reaches every guest.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { PHONE, assertNoFaults, launch, newDevice, screenshot, until } from './harness/browser.mjs';
import { watchConnections } from './harness/faults.mjs';
import { LONG_LABELS, labelsOffTheirTiles } from './harness/labels.mjs';
import { examine, photo, upright } from './harness/photos.mjs';
import { awaitLink, createRoom, gather, joinRoom, play, playToEnd } from './harness/room.mjs';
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

test('a photo of any format and orientation reaches a guest upright, without metadata, and gives the board its size', async (t) => {
  const server = await startServer(t);
  const { host, guests: [guest] } = await gather(await launch(t), server.url, ['Ana', 'Bia']);
  const tiles = line(2);
  for (const type of ['image/jpeg', 'image/png', 'image/webp']) {
    for (const orientation of [undefined, 1, 2, 3, 4, 5, 7, 8, 6]) {
      const [file, name] = [await photo(host, type, orientation), `${type}, orientation ${orientation}`];
      const inside = [jsonFile({ name, image: `data:${type};base64,${file.buffer.toString('base64')}`, tiles })];
      await host.getByTestId('board-file').setInputFiles(orientation % 2 ? inside : [jsonFile({ name, image: file.name, tiles }), file]);
      await named(guest, name);
      assert.deepEqual(await examine(guest, await guest.locator('.board-picture').getAttribute('src')), upright(orientation), name);
    }
  }
  await host.getByTestId('start-game').click();
  const ground = guest.getByTestId('board-view').locator('image[href^="blob:"]').first();
  assert.deepEqual([await ground.getAttribute('width'), await ground.getAttribute('height')], ['200', '400']);
  assertNoFaults(host, guest);
});

test('long labels and a long name reach a guest short, and the labels stay on their tiles', async (t) => {
  const server = await startServer(t);
  const browser = await launch(t);
  const { host, link } = await gather(browser, server.url, ['Ana']);
  const guest = await newDevice(browser, PHONE);
  await watchConnections(guest);
  await joinRoom(guest, link, 'Bia');
  await awaitLink(guest, 'direct');
  const tiles = line(LONG_LABELS.length).map((tile, index) => ({ ...tile, label: LONG_LABELS[index] }));
  await host.getByTestId('board-file').setInputFiles(jsonFile({ name: 'N'.repeat(5_000_000), tiles }));
  await named(guest, new RegExp(`^${'N'.repeat(79)}…`));
  await host.getByTestId('start-game').click();
  await guest.getByTestId('board-view').getByText('Biblioteca…').waitFor();
  assert.deepEqual(await labelsOffTheirTiles(guest.getByTestId('board-view')), []);
  await screenshot(host, 'table-long-labels');
  await playToEnd([host, guest]);
  await screenshot(guest, 'table-long-labels-phone');
  assert.ok(await guest.evaluate(() => window.bytesReceived) < 100_000);
  assert.equal(await guest.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  assertNoFaults(host, guest);
});

test('in Portuguese, the lobby explains the problems of a board in Portuguese', async (t) => {
  const server = await startServer(t);
  const host = await newDevice(await launch(t), { ...PHONE, locale: 'pt-BR' });
  await createRoom(host, server.url, 'Ana');
  const tiles = line(4);
  Object.assign(tiles[1], { type: 'especial', connections: [77] });
  await host.getByTestId('board-file').setInputFiles(jsonFile({ tiles }));
  await host.getByTestId('error').waitFor();
  assert.deepEqual(await host.getByTestId('error').getByRole('listitem').allInnerTexts(), [
    'linha 1, casa 501: o tipo de casa "especial" não existe; você quis dizer "special"?',
    'linha 1, casa 501: a ligação 77 não leva a casa nenhuma; use um id que exista, ou crie a casa 77',
  ]);
  await screenshot(host, 'lobby-problems-pt');
  assertNoFaults(host);
});
