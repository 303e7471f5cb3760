// An installed `ggboard` needs nothing from the checkout.
import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, scratchFolder, until } from '../harness/browser.mjs';
import { gather, playToEnd } from '../harness/room.mjs';
import { ggboard, startServer } from '../harness/server.mjs';

process.chdir(tmpdir());

test('two browsers finish a game in 3D on the pages inside the binary', async (t) => {
  assert.equal(process.env.GGBOARD_PAGES, undefined);
  const server = await startServer(t);
  const device = { viewport: { width: 480, height: 480 } };
  const { host, pages } = await gather(await launch(t, { webgl: true }), server.url, ['Ana', 'Bia'], { view: '3d', device });
  await host.getByTestId('start-game').click();
  for (const page of pages) await page.locator('[data-testid="board-view"][data-view="3d"]').waitFor();
  await playToEnd(pages);
  await host.goto(`${server.url}editor`);
  await host.getByTestId('detect').waitFor({ state: 'attached' });
  assertNoFaults(...pages);
});

test('the built-in boards and the shell completions are inside too', () => {
  assert.equal(JSON.parse(execFileSync(ggboard, ['check', 'mapa-urbano', '--json'])).tiles, 90);
  assert.match(execFileSync(ggboard, ['completions', 'bash'], { encoding: 'utf8' }), /--public-url/);
});

test("the archive's launcher serves the game and opens it in the browser, and the bare command does neither", async (t) => {
  const bin = scratchFolder(t);
  const stand = (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  stand('x-terminal-emulator', 'shift; exec "$@"');
  stand('xdg-open', `echo "$1" > ${bin}/opened`);
  const env = { ...process.env, PATH: `${bin}:${process.env.PATH}`, GGBOARD_BIND: '127.0.0.1:0' };
  const launcher = spawn(join(process.env.GGBOARD_RELEASE, 'play.sh'), { env, detached: true, stdio: 'ignore' });
  t.after(() => process.kill(-launcher.pid));
  const opened = await until('the browser is started', () => readFileSync(join(bin, 'opened'), 'utf8').trim());
  assert.match(await (await fetch(opened)).text(), /<title>GGBoard/);

  const bare = spawnSync(ggboard, { env, encoding: 'utf8' });
  assert.deepEqual([bare.status, /Usage:/.test(bare.stderr)], [2, true]);
});
