// The site as an app: kept after one visit, used with no network, and replaced by the next release.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, scratchFolder, until } from './harness/browser.mjs';
import { drawPicture, lineBoard } from './harness/editor.mjs';
import { agreement, createRoom, joinRoom, play, playToEnd, playToRoll } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { startStaticHost } from './harness/static-host.mjs';
import { chooseBoard } from './harness/table.mjs';

const WITH_WORKER = { serviceWorkers: 'allow' };
const releaseOf = (page) => page.locator('body').getAttribute('data-release');
const cachedReleases = (page) => page.evaluate(async () => (await caches.keys()).flatMap((name) => name.split('/release/').slice(1)));

/** Waits until this release is kept, and its worker is the one in charge. */
function kept(page, release) {
  return until(`${release} is kept`, () => page.evaluate(async (name) => {
    const { scope, installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active.state === 'activated' && Boolean(await caches.match(`${scope}index.html`, { cacheName: `${scope}release/${name}` }));
  }, release));
}

/** A device that has been to the home page once. The browser's own cache keeps nothing for it. */
async function afterOneVisit(t, query = '?view=2d') {
  const host = Object.assign(await startStaticHost(t), { cached: false });
  const page = await newDevice(await launch(t), WITH_WORKER);
  const home = `${host.url}index.html`;
  await page.goto(home + query);
  await kept(page, await releaseOf(page));
  return { host, page, home };
}

/** A copy of a site as a later build leaves it: another release, without the earlier one's play page. */
function laterBuild(t, site, release) {
  const next = scratchFolder(t);
  cpSync(site, next, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  const play = readdirSync(join(next, 'static')).find((name) => name.startsWith('play-'));
  const [, old] = /data-release="(\w+)"/.exec(readFileSync(join(next, 'index.html'), 'utf8'));
  renameSync(join(next, 'static', play), join(next, 'static', `play-${release}`));
  for (const file of ['index.html', 'editor/index.html', 'sw.js'].map((name) => join(next, name))) {
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(play, `play-${release}`).replaceAll(`"${old}"`, `"${release}"`));
  }
  return next;
}

async function startAlone(page, home) {
  await createRoom(page, home, 'Ana');
  await page.getByTestId('add-local-player').click();
  await page.getByTestId('start-game').click();
  await playToRoll([page], 4);
}

test('after one visit a second downloads no code, and games, practice and the editor work with no network', async (t) => {
  const { host, page, home } = await afterOneVisit(t, '');
  assert.ok(host.asked.some((file) => file.endsWith('scene_bg.wasm')));
  host.asked = [];
  await createRoom(page, home, 'Ana');
  assert.deepEqual(host.asked.filter((file) => file.startsWith('static/')), []);

  host.down = true;
  await page.context().setOffline(true);
  await createRoom(page, home, 'Ana');
  await chooseBoard(page, 'snakes-and-ladders');
  await page.getByTestId('add-bot').click();
  await page.getByTestId('start-game').click();
  await play([page], 2);
  await page.reload();
  await playToEnd([page]);

  await page.goto(`${host.url}?view=2d`);
  await page.locator('[data-testid="practice"][data-game="gems"]').click();
  await page.getByRole('dialog').waitFor();

  await page.goto(`${host.url}editor/?view=2d`);
  await page.getByTestId('image-file').first().setInputFiles(await drawPicture(page));
  await page.getByTestId('detect').click();
  await page.getByTestId('tile').nth(10).waitFor();
  await page.getByTestId('play-board').click();
  await page.getByTestId('start-game').click();
  await page.getByTestId('roll').waitFor();
  assertNoFaults(page);
});

test('a game stays on its release through reloads, and its save goes on in the next', async (t) => {
  const { host, page, home } = await afterOneVisit(t);
  assert.deepEqual(host.asked.filter((file) => file.startsWith('static/scene-')), []);
  const first = await releaseOf(page);
  await startAlone(page, home);
  const before = await agreement([page]);

  for (const release of ['second', 'third', 'fourth']) {
    host.site = laterBuild(t, host.site, release);
    await page.evaluate(async () => void await (await navigator.serviceWorker.getRegistration()).update());
    await kept(page, release);
    await page.reload();
    assert.deepEqual([await agreement([page]), await releaseOf(page)], [before, first]);
  }
  assert.deepEqual(await cachedReleases(page), [first, 'third', 'fourth']);

  await page.goto(`${home}?view=2d`);
  assert.equal(await releaseOf(page), 'fourth');
  host.down = true;
  await page.reload();
  await page.getByTestId('resume').click();
  assert.deepEqual([(await agreement([page])).map(({ tile }) => tile), await releaseOf(page)], [before.map(({ tile }) => tile), 'fourth']);
  await page.getByTestId('continue').click();
  await playToEnd([page]);
  assertNoFaults(page);
});

test('a release that arrives damaged is never kept, and a site that is silent or failing gives way to the kept one', async (t) => {
  const { host, page, home } = await afterOneVisit(t);
  const first = await releaseOf(page);
  host.site = laterBuild(t, host.site, 'second');
  const damaged = join(host.site, 'static/play-second/split_class.wasm');
  const sound = readFileSync(damaged);
  writeFileSync(damaged, '<p>Sign in to use this network</p>');
  await page.reload();
  assert.equal(await releaseOf(page), 'second');
  await until('the install has failed', async () => host.asked.some((file) => damaged.endsWith(file))
    && page.evaluate(async () => !(await navigator.serviceWorker.getRegistration()).installing));

  for (const fault of ['stalled', 'busy']) {
    host.fault = (file) => ['index.html', 'config.json'].includes(file) && fault;
    await page.goto(`${home}?view=2d&${fault}`);
    await page.getByTestId('create-room').waitFor();
    assert.equal(await releaseOf(page), first);
  }

  host.fault = () => undefined;
  writeFileSync(damaged, sound);
  await until('an update keeps it', async () => {
    await page.evaluate(async () => void await (await navigator.serviceWorker.getRegistration()).update());
    return page.evaluate(() => caches.match(new URL('static/play-second/split_class.wasm', location.href)).then(Boolean));
  });
  await kept(page, 'second');
});

test('under `ggboard serve` the site can be installed, a guest keeps only the table, and a shared file opens', async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const [host, guest] = [await newDevice(browser), await newDevice(browser, WITH_WORKER)];
  const { search } = new URL(await createRoom(host, server.url, 'Ana'));
  await joinRoom(guest, server.url + search, 'Bia');
  const release = await releaseOf(guest);
  await kept(guest, release);
  const parts = await guest.evaluate(async (name) => (await (await caches.open(`${location.origin}/release/${name}`)).keys())
    .flatMap(({ url }) => /static\/(\w+)-/.exec(url)?.[1] ?? []), release);
  assert.deepEqual([...new Set(parts)].sort(), ['art', 'play', 'saves', 'style']);

  const devtools = await guest.context().newCDPSession(guest);
  assert.deepEqual((await devtools.send('Page.getAppManifest')).errors, []);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'), []);

  // As the system posts it, from outside the site.
  const { share_target: { action, method, enctype, params } } = await (await fetch(`${server.url}manifest.json`)).json();
  await guest.goto(`${server.url}healthz`);
  await guest.evaluate(([form, name, text]) => {
    const files = new DataTransfer();
    files.items.add(new File([text], 'line.json.txt', { type: 'text/plain' }));
    const element = Object.assign(document.body.appendChild(document.createElement('form')), form);
    element.append(Object.assign(document.createElement('input'), { type: 'file', name, files: files.files }));
    element.submit();
  }, [{ action, method, enctype }, params.files[0].name, JSON.stringify(lineBoard(7))]);
  await guest.getByTestId('tile').nth(6).waitFor();
  assertNoFaults(host, guest);
});
