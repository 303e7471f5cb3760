// An installed `ggboard` needs nothing from the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { assertNoFaults, launch } from '../harness/browser.mjs';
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
