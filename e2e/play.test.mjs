// Whole games, and the ways into a room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, until } from './harness/browser.mjs';
import { agreement, awaitLink, createRoom, gather, joinRoom, knock, mySeat, play, playToEnd, players, withView } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { glimpse, line, loadBoard, texts } from './harness/table.mjs';

test('two players play Mapa Urbano to a winner, each in their own language, and then a rematch', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const host = await newDevice(browser);
  const link = await createRoom(host, server.url, 'Ana');
  const guest = await newDevice(browser, { ...PHONE, locale: 'pt-BR' });
  await joinRoom(guest, link, 'João');
  await awaitLink(guest, 'direct');
  await guest.getByTestId('board-name').filter({ hasText: 'Mapa Urbano · 90 casas' }).waitFor();
  await assertAccessible(guest);
  await host.getByTestId('start-game').click();

  await until('Ana may roll', () => host.getByTestId('roll').isEnabled());
  assert.equal(await guest.getByTestId('roll').isEnabled(), false);
  await guest.getByTestId('react').click();
  assert.equal(await glimpse(host, 'reaction', () => guest.getByTestId('emoji').first().click()), '👍João');

  const winner = await playToEnd([host, guest]);
  const seats = await players(host);
  assert.equal(seats[winner].tile, '90');
  assert.equal((await texts(host.getByTestId('log').locator('li'))).at(-1), `${seats[winner].name} wins!`);
  assert.equal((await texts(guest.getByTestId('log').locator('li'))).at(-1), `${seats[winner].name} venceu!`);
  assert.deepEqual(await texts(host.getByTestId('standing').locator('bdi')), [seats[winner].name, seats[1 - winner].name]);
  assert.deepEqual(await texts(guest.getByTestId('dice-count')), await texts(host.getByTestId('dice-count')));
  await assertAccessible(host);

  await host.getByTestId('rematch').click();
  await until('João, the next seat, may roll', () => guest.getByTestId('roll').isEnabled());
  assert.deepEqual((await agreement([host, guest])).map(({ tile, active }) => [tile, active]), [['1', false], ['1', true]]);
  assertNoFaults(host, guest);
});

test('a host whose tab is hidden, with no frames and one timer a minute, keeps serving its guests', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests, link } = await gather(browser, server.url, ['Ana', 'Bia']);
  await loadBoard(host, line(30));
  await host.getByTestId('watch').click();
  await until('the host only watches', async () => (await players(host)).length === 1);
  await host.getByTestId('start-game').click();
  await host.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange'));
    window.requestAnimationFrame = () => 0;
    const { setTimeout } = window;
    window.setTimeout = (work, delay = 0, ...rest) => setTimeout(work, Math.max(delay, 60_000), ...rest);
  });

  const late = await newDevice(browser);
  await joinRoom(late, link, 'Caio');
  await playToEnd([...guests, late]);
  assert.equal((await agreement([host, ...guests, late])).length, 2);
  assert.deepEqual((await players(late)).map((seat) => seat.host), [false, false]);
  assertNoFaults(host, ...guests, late);
});

test('a wrong code, an empty name and a ninth player are each told the cause, and can go on', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await newDevice(browser), await newDevice(browser, PHONE)];
  const link = await createRoom(host, server.url, 'Ana');
  const code = await host.getByTestId('room-code').textContent();
  const refused = async (name, typed, cause) => {
    await guest.getByTestId('name').fill(name);
    await guest.getByTestId('join-code').fill(typed);
    await guest.getByTestId('join-room').click();
    await guest.getByTestId('error').filter({ hasText: cause }).waitFor();
  };

  await guest.goto(withView(server.url));
  await refused('\u200B ', code, 'at least one visible');
  await refused('Bia', 'K7M', 'six letters and digits');
  const wrong = code === 'K7MPQ2' ? 'K7MPQ3' : 'K7MPQ2';
  await refused('Bia', wrong, `no room with the code ${wrong}`);
  await assertAccessible(guest);

  for (let seats = 1; seats < 8; seats += 1) await host.getByTestId('add-bot').click();
  await until('the table is full', async () => (await players(host)).length === 8);
  await refused('Bia', `Come and play: ${link}, now!`, 'all 8 seats are taken');
  await guest.getByTestId('watch').click();
  await host.getByTestId('watcher').filter({ hasText: 'Bia' }).waitFor();

  await guest.getByTestId('leave').click();
  await host.getByTestId('remove-player').first().click();
  await guest.getByTestId('join-code').fill(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l'));
  await guest.getByTestId('join-room').click();
  assert.equal((await mySeat(guest)).seat, 7);
  assertNoFaults(host, guest);
});

test('an invalid board shows its problems as text and leaves the room as it was', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const host = await newDevice(browser, PHONE);
  await createRoom(host, server.url, 'Ana');
  await host.getByTestId('board-thumbnail').nth(2).click();
  await until('the list follows the thumbnails', async () => await host.getByTestId('board-select').inputValue() === 'goose');

  const broken = line(5);
  broken.tiles[2].connections = [77];
  broken.tiles[3].type = '<i>odd</i>';
  await host.getByTestId('board-file').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(broken)) });
  await host.getByTestId('error').waitFor();
  const problems = (await texts(host.getByTestId('error').locator('li'))).join('\n');
  assert.match(problems, /tile 2: .*77/);
  assert.match(problems, /tile 3: .*<i>odd<\/i>/);
  await assertAccessible(host);

  assert.equal(await host.getByTestId('board-select').inputValue(), 'goose');
  await host.getByTestId('start-game').click();
  await host.locator('[data-testid="board-view"] image[href$="goose.webp"]').waitFor();
  assertNoFaults(host);
});

test('a large picture beside a board is shrunk, and keeps the size that aligns its tiles', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const { host, guests: [guest] } = await gather(browser, server.url, ['Ana', 'Bia']);
  const photo = await host.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 1000 });
    canvas.getContext('2d').fillRect(0, 0, 2000, 1000);
    return canvas.toDataURL('image/png').split(',')[1];
  });
  await host.getByTestId('board-file').setInputFiles([
    { name: 'photo.png', mimeType: 'image/png', buffer: Buffer.from(photo, 'base64') },
    { name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify({ ...line(9), image: 'photo.png' })) },
  ]);
  await until('the guest has the picture', async () => await guest.locator('img[src^="blob:"]').evaluate((image) => image.naturalWidth) === 2048);
  await host.getByTestId('start-game').click();
  assert.equal(await guest.getByTestId('board-view').locator('svg').getAttribute('viewBox'), '0 0 4000 1000');
  assertNoFaults(host, guest);
});

test('one person is playing in three clicks, with the server gone and storage blocked', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser, PHONE);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, { get() { throw new DOMException('blocked', 'SecurityError'); } });
    }
  });
  const boardFetched = page.waitForResponse(/mapa-urbano\.webp/).then((response) => response.finished());
  await page.goto(withView(server.url));
  await boardFetched;
  await server.stop();

  for (const button of ['create-room', 'add-bot', 'start-game']) await page.getByTestId(button).click();
  await play([page], 1);
  await page.getByTestId('log').filter({ hasText: /rolled a \d/ }).waitFor();
  assertNoFaults(page);
});

test('the invitation can be copied and scanned, and says how far it reaches', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const host = await newDevice(browser, { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });
  await host.addInitScript(() => { navigator.share = async (data) => { window.shared = data.url; }; });
  const link = await createRoom(host, server.url, 'Ana');
  assert.doesNotMatch(link, /localhost|view=/);
  assert.match(await host.getByTestId('link-reach').textContent(), /this network only/);
  await host.getByTestId('copy-link').click();
  await until('the link is on the clipboard', async () => await host.evaluate(() => navigator.clipboard.readText()) === link);
  await host.getByTestId('share-link').click();
  assert.equal(await host.evaluate(() => window.shared), link);
  await host.getByTestId('show-qr').click();
  const { width, height, data } = PNG.sync.read(await host.getByTestId('qr-code').screenshot());
  assert.equal(jsQR(data, width, height).data, link);
  await assertAccessible(host);

  const guest = await newDevice(browser);
  await knock(guest, link, 'Bia');
  // Pieces are dealt at random, so the guest may first be told that hers was taken.
  await glimpse(guest, 'toast', () => guest.getByTestId('copy-link').click(), /Link copied/);
  const picture = await guest.locator('meta[property="og:image"]').getAttribute('content');
  assert.equal((await fetch(picture)).headers.get('content-type'), 'image/jpeg');
  assertNoFaults(host, guest);
});

test('name, character, language and mute are remembered', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const page = await newDevice(browser);
  await page.goto(withView(server.url));
  await assertAccessible(page);
  await page.getByTestId('name').fill('  Ana   Lúcia ');
  await page.getByTestId('character').nth(4).click();
  await page.getByTestId('mute').click();
  await page.getByTestId('language').click();
  await page.getByTestId('create-room').click();
  await mySeat(page);

  await page.goto(withView(server.url));
  assert.equal(await page.getByTestId('name').inputValue(), 'Ana Lúcia');
  assert.equal(await page.getByTestId('character').nth(4).isChecked(), true);
  assert.equal(await page.getByTestId('mute').getAttribute('aria-pressed'), 'true');
  assert.equal(await page.getByTestId('create-room').textContent(), 'Criar uma sala');
  assert.equal(await page.locator('html').getAttribute('lang'), 'pt-BR');
  await page.goto(withView(`${server.url}?lang=en`));
  assert.equal(await page.getByTestId('create-room').textContent(), 'Create a room');
  assertNoFaults(page);
});
