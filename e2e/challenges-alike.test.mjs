// The challenges give in Chromium and in Firefox what they give natively, in `ggboard-challenges/tests/digests.rs`.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { PATIENCE_MS, findBrowser, launch, newDevice } from './harness/browser.mjs';
import { withView } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';

const NATIVE = JSON.parse(readFileSync(new URL('../crates/ggboard-challenges/tests/digests.json', import.meta.url), 'utf8'));

/** It runs in the page. */
async function digest(game) {
  const module = await import(new URL(`${document.body.dataset[game]}/${game}.js`, location.href).href);
  await module.default();
  let hash = 0;
  const add = (number) => {
    const mixed = Math.imul(hash ^ number, 0x01000193);
    return hash = (((mixed << 13) | (mixed >>> 19)) + 1) >>> 0;
  };
  for (let seed = 0; seed < 1000; seed += 1) {
    const go = module.Go.begin(game, seed, [1, 2][seed % 100] ?? 0);
    for (let luck = add(seed); go.due() !== 'over';) {
      const input = go.due() === 'player' ? go.bot(seed % 3 > 0, luck) : luck;
      if (!go.apply(input)) throw new Error(`${game} ${seed}: ${input} is refused`);
      luck = add(input);
    }
    add(go.score());
    new TextEncoder().encode(go.scene()).forEach(add);
    go.free();
    // Or the browser takes the page for hung.
    if (seed % 50 === 0) await new Promise((resolve) => { setTimeout(resolve); });
  }
  return hash;
}

async function digests(t, page) {
  await page.goto(withView((await startServer(t)).url));
  const found = {};
  for (const game of ['marbles', 'gems', 'duel']) found[game] = await page.evaluate(digest, game);
  return found;
}

test('a thousand games of each end in Chromium as they do natively', async (t) => {
  assert.deepEqual(await digests(t, await newDevice(await launch(t))), NATIVE);
});

test('a thousand games of each end in Firefox as they do natively', async (t) => {
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: findBrowser('firefox'), timeout: PATIENCE_MS, protocolTimeout: 5 * PATIENCE_MS });
  t.after(() => firefox.close());
  assert.deepEqual(await digests(t, await firefox.newPage()), NATIVE);
});
