// An invite link on a slow line, where the form and the socket come before the program.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, PHONE, assertAccessible, assertNoFaults, newDevice, until } from './harness/browser.mjs';
import { createRoom, mySeat, withView } from './harness/room.mjs';
import { metric } from './harness/server.mjs';
import { sharedSuite } from './harness/suite.mjs';

const suite = sharedSuite();

/** A guest at a new room's link, whose program comes only at `deliver`. */
async function arrive(t, device) {
  const [host, guest] = [await newDevice(suite.browser), await newDevice(suite.browser, device)];
  t.after(() => Promise.all([host, guest].map((page) => page.context().close())));
  const link = await createRoom(host, suite.url, 'Ana');
  let deliver;
  const delivered = new Promise((resolve) => { deliver = resolve; });
  await guest.route('**/play_bg.wasm', (route) => delivered.then((fault) => (fault ? route.abort() : route.continue())));
  const sockets = [];
  guest.on('websocket', (socket) => sockets.push(socket));
  await guest.goto(withView(link), { waitUntil: 'commit' });
  await guest.getByTestId('name').waitFor();
  return { host, guest, sockets, deliver };
}

test('a guest joins before the program has come, over the socket that was opened meanwhile', async (t) => {
  const { guest, sockets, deliver } = await arrive(t, { ...PHONE, locale: 'pt-BR' });
  await assertAccessible(guest);
  await guest.getByLabel('Seu nome').fill('<b>Bia</b>');
  await guest.getByTestId('join-room').dblclick();
  assert.match(await guest.getByRole('status').innerText(), /assim que o jogo carregar/);
  await until('the socket is open', async () => await metric(suite, 'sockets') === 2);
  deliver();
  assert.deepEqual([(await mySeat(guest)).name, sockets.length], ['<b>Bia</b>', 1]);
  assertNoFaults(guest);
});

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${size}, the program's form takes over what is being typed, and nothing moves`, async (t) => {
    const { guest, deliver } = await arrive(t, device);
    const places = () => Promise.all(['name', 'join-room'].map((id) => guest.getByTestId(id).boundingBox()));
    const before = await places();
    await guest.getByTestId('name').pressSequentially('Bi');
    deliver();
    await guest.getByTestId('character').first().waitFor();
    await guest.getByTestId('practice').first().waitFor();
    (await places()).forEach(({ x, y }, index) => assert.ok(Math.hypot(x - before[index].x, y - before[index].y) < 12, `${x}, ${y} was ${JSON.stringify(before[index])}`));
    await guest.keyboard.type('anca\n');
    assert.equal((await mySeat(guest)).name, 'Bianca');
    assertNoFaults(guest);
  });
}

test('a name that is too long is refused once the program has come, and a program that never comes is told of', async (t) => {
  const { guest, deliver } = await arrive(t);
  await guest.getByTestId('name').fill('A name of far too many letters');
  await guest.keyboard.press('Enter');
  deliver();
  assert.match(await guest.getByTestId('error').innerText(), /too long/);
  assert.equal(await guest.getByTestId('name').inputValue(), 'A name of far too many letters');

  const unlucky = await arrive(t);
  unlucky.deliver('never');
  await unlucky.guest.getByRole('button', { name: 'Reload' }).waitFor();
  assert.equal(await unlucky.guest.getByTestId('name').isVisible(), false);
});

test("the lobby's warning leads to the manual's tunnel recipe, in the page's language", async (t) => {
  const host = await newDevice(suite.browser, { ...PHONE, locale: 'pt-BR' });
  t.after(() => host.context().close());
  await createRoom(host, suite.url, 'Ana');
  const [recipe] = await Promise.all([host.context().waitForEvent('page'), host.getByTestId('link-reach').getByRole('link').click()]);
  assert.equal(await recipe.getByRole('heading').innerText(), 'Convidar amigos de longe');
  const manual = readFileSync(new URL('../docs/self-hosting.md', import.meta.url), 'utf8');
  for (const command of await recipe.locator('code').allTextContents()) assert.ok(manual.includes(`\n${command}\n`), command);
  await assertAccessible(recipe);
});
