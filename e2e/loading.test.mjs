// Both pages, when a download fails or stalls while they load, and in browsers that are too old for them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, newDevice, until } from './harness/browser.mjs';
import { drawPicture } from './harness/editor.mjs';
import { startStaticHost } from './harness/static-host.mjs';
import { sharedSuite } from './harness/suite.mjs';

const suite = sharedSuite();
const PLAY = { path: 'index.html?view=2d', control: 'create-room' };
const EDITOR = { path: 'editor/index.html?view=2d', control: 'export' };
const STALL_MS = 15_000;

/** Opens a page on a new device, and waits only until its HTML has come. */
async function open(t, host, { path }, prepare) {
  const page = await newDevice(suite.browser, PHONE);
  t.after(() => page.context().close());
  await prepare?.(page);
  await page.goto(host.url + path, { waitUntil: 'commit' });
  return page;
}

/** Waits until the page has its program and all its styles. */
async function started(page, { control }) {
  await page.getByTestId(control).waitFor();
  const unstyled = () => [...document.styleSheets].filter((sheet) => !sheet.cssRules.length).map((sheet) => sheet.href);
  assert.deepEqual(await page.evaluate(unstyled), []);
  assert.deepEqual([await page.getByRole('alert').count(), await page.evaluate(() => history.state?.tries)], [0, undefined]);
  await page.context().close();
}

async function says(page, english, portuguese) {
  const text = await page.getByRole('alert').innerText();
  assert.match(text, english);
  assert.match(text, portuguese);
}

/** A fault for the first request of each file that has this ending. */
function once(ending, fault) {
  const seen = new Set();
  return (file) => file.endsWith(ending) && !seen.has(file) && seen.add(file) && fault;
}

/** Lets a stall's time pass on the page's clock, once the page is waiting for the file. */
async function waitOut(page, host, ending) {
  await until(`${ending} is asked for`, () => host.asked.some((file) => file.endsWith(ending)));
  const isWaiting = (file) => window.startup && (!file.endsWith('.json') || window.fetched.some((url) => url.endsWith(file)));
  await until('the page is waiting', () => page.evaluate(isWaiting, ending));
  await page.clock.fastForward(STALL_MS);
}

async function withClock(page) {
  await page.clock.install();
  await page.addInitScript(() => {
    const { fetch } = Object.assign(window, { fetched: [] });
    window.fetch = (url, options) => window.fetched.push(String(url)) && fetch(url, options);
  });
}

for (const kind of [PLAY, EDITOR]) {
  test(`${kind.path} starts though any one of its downloads fails once, or all of them do`, async (t) => {
    const host = await startStaticHost(t, suite);
    await started(await open(t, host, kind), kind);
    const files = [...new Set(host.asked)].filter((file) => /\.(js|css|wasm|json)$/.test(file) && !file.endsWith('print.css'));
    assert.ok(files.length >= 7, String(files));
    for (const [index, file] of files.entries()) {
      host.fault = once(file, index % 2 ? 'busy' : 'cut');
      await t.test(file, async () => started(await open(t, host, kind), kind));
    }
    const all = once('', 'cut');
    host.fault = (file) => !file.endsWith('.html') && all(file);
    await started(await open(t, host, kind), kind);
  });

  test(`${kind.path} starts though a style, a script or the program stalls once`, async (t) => {
    const host = await startStaticHost(t, suite);
    const stalls = [['page.css', 'stalled'], ['start.js', 'half stalled'], ['_bg.wasm', 'half stalled'], ['_bg.wasm', 'stalled']];
    for (const [ending, fault] of [...stalls, ...(kind === PLAY ? [['guard.js', 'stalled'], ['index.json', 'stalled']] : [])]) {
      Object.assign(host, { asked: [], fault: once(ending, fault) });
      await t.test(`${ending} is ${fault}`, async () => {
        const page = await open(t, host, kind, withClock);
        await waitOut(page, host, ending);
        await started(page, kind);
      });
    }
  });

  test(`${kind.path} says so when a download keeps failing, and starts at the press of a button`, async (t) => {
    const host = await startStaticHost(t, suite);
    for (const ending of ['style.css', '_bg.wasm', ...(kind === PLAY ? ['device.js', 'config.json'] : [])]) {
      Object.assign(host, { asked: [], fault: (file) => file.endsWith(ending) && 'busy' });
      const page = await open(t, host, kind);
      await page.getByTestId('error').waitFor();
      await says(page, /Check your connection/, /Confira a conexão/);
      assert.ok(host.asked.filter((file) => file.endsWith(ending)).length > 1, `${ending} was tried again`);
      if (ending !== 'style.css') await assertAccessible(page);
      host.fault = () => undefined;
      await page.getByRole('button', { name: 'Reload' }).press('Enter');
      await started(page, kind);
    }
  });

  test(`${kind.path} says so without any script, if the one that watches never comes`, async (t) => {
    const host = await startStaticHost(t, suite);
    host.fault = (file) => file.endsWith('startup.js') && 'busy';
    const page = await open(t, host, kind, (device) => device.emulateMedia({ reducedMotion: 'reduce' }));
    await page.waitForLoadState();
    assert.equal(await page.getByRole('alert').count(), 0);
    await page.locator('#unloaded').evaluate((message) => message.getAnimations()[0].finish());
    await says(page, /Check your connection/, /Confira a conexão/);
    host.fault = () => undefined;
    await page.getByRole('link', { name: 'reload' }).click();
    await started(page, kind);
  });

  test(`${kind.path} tells an old browser that it is too old, and does not blame the connection`, async (t) => {
    const host = await startStaticHost(t, suite);
    const lacks = {
      'Safari 16.3': () => { delete window.OffscreenCanvas; },
      'Firefox 120': () => { CSS.supports = (condition) => !condition.includes(':has'); },
      'Chrome 107': () => { CSS.supports = (condition) => !condition.includes('dvh'); },
      'a browser of 2015': () => ['WebAssembly', 'CSS', 'fetch', 'Reflect', 'AbortSignal'].forEach((name) => delete window[name]),
      'one that cannot compile the program': () => {
        WebAssembly.instantiateStreaming = () => Promise.reject(new WebAssembly.CompileError('unknown type'));
      },
    };
    for (const [browser, lack] of Object.entries(lacks)) {
      const page = await open(t, host, kind, (device) => device.addInitScript(lack));
      await page.getByTestId('error').waitFor();
      await says(page, /too old.*iOS 16\.4/, /muito antigo.*iOS 16\.4/);
      assert.doesNotMatch(await page.locator('body').innerText(), /connection/, browser);
      assert.deepEqual(page.faults, [], browser);
      await page.context().close();
    }
  });
}

test('a style that always stalls does not keep the message from being drawn', async (t) => {
  const host = await startStaticHost(t, suite);
  host.fault = (file) => file.endsWith('table.css') && 'stalled';
  const page = await open(t, host, PLAY, withClock);
  await until('the page gives up', async () => {
    await page.clock.fastForward(STALL_MS);
    return page.getByTestId('error').isVisible();
  });
  host.fault = () => undefined;
  await page.getByRole('button', { name: 'Reload' }).click();
  await started(page, PLAY);
});

test('a page that has lost the network stays, says so, and starts by itself when the network is back', async (t) => {
  const host = await startStaticHost(t, suite);
  const page = await open(t, host, PLAY, (device) => device.route('**/play.js', async (route) => {
    await until('the watcher runs', () => device.evaluate(() => Boolean(window.startup)));
    await device.context().setOffline(true);
    await route.abort();
  }, { times: 1 }));
  await page.getByTestId('error').waitFor();
  await page.context().setOffline(false);
  await started(page, PLAY);
});

test('a site without a config.json starts', async (t) => {
  const host = Object.assign(await startStaticHost(t, suite), { config: undefined });
  await started(await open(t, host, PLAY), PLAY);
  assert.equal(host.asked.filter((file) => file === 'index.html').length, 1);
});

test("the editor finds tiles though its Worker's script fails or stalls once", async (t) => {
  const host = await startStaticHost(t, suite);
  for (const fault of ['busy', 'stalled']) {
    Object.assign(host, { asked: [], fault: once('worker.js', fault) });
    const page = await open(t, host, EDITOR, withClock);
    await page.getByTestId('image-file').first().setInputFiles(await drawPicture(page));
    await page.getByTestId('detect').click();
    if (fault === 'stalled') await waitOut(page, host, 'worker.js');
    await page.getByTestId('tile').nth(10).waitFor();
    await started(page, EDITOR);
  }
});
