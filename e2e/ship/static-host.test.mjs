// The release's web folder on a plain file server, under a path, with signaling somewhere else.
import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertNoFaults, launch, scratchFolder, until } from '../harness/browser.mjs';
import { OWN_ADDRESS, needsOwnNetwork } from '../harness/network.mjs';
import { gather, playToEnd, players } from '../harness/room.mjs';
import { runBot, startServer } from '../harness/server.mjs';
import { startNginx } from './nginx.mjs';

test('two browsers and a bot finish a game from a static host under a sub-path', needsOwnNetwork, async (t) => {
  const signaling = await startServer(t);
  const root = scratchFolder(t);
  cpSync(join(process.env.GGBOARD_RELEASE, 'web'), join(root, 'school/games'), { recursive: true });
  writeFileSync(join(root, 'school/games/config.json'), JSON.stringify({ signaling: `ws://${OWN_ADDRESS}:${signaling.port}/` }));
  await startNginx(t, `server { listen 8090; root ${root}; }`, 8090);

  const site = `http://${OWN_ADDRESS}:8090/school/games/`;
  const device = { viewport: { width: 480, height: 480 } };
  const { host, pages, link } = await gather(await launch(t, { webgl: true }), site, ['Ana', 'Bia'], { view: '3d', device });
  assert.ok(link.startsWith(`${site}?room=`), link);
  const bot = runBot(t, link);
  await until('the bot is seated', async () => (await players(host)).length === 3);
  await host.getByTestId('start-game').click();
  await host.locator('[data-testid="board-view"][data-view="3d"]').waitFor();
  const winner = await playToEnd(pages);
  assert.deepEqual(JSON.parse((await bot).stdout), { winner });

  await host.goto(`${site}editor/`);
  await host.getByTestId('detect').waitFor({ state: 'attached' });
  assertNoFaults(...pages);
});
