// The runner keeps files apart, and skips what a machine cannot do, unless it is told that a skip is a failure.
import assert from 'node:assert/strict';
import { execSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './harness/browser.mjs';
import { needsOwnNetwork } from './harness/network.mjs';

const run = (files, env) => spawnSync(process.execPath, [fileURLToPath(new URL('run.mjs', import.meta.url)), ...files], { env, encoding: 'utf8' });

/** Runs one empty test with these options. The runner finds `unshare`, if given, before the real one. */
function runOne(t, options, { refuse, unshare }) {
  const folder = scratchFolder(t);
  const file = join(folder, 'one.test.mjs');
  writeFileSync(file, `import { test } from 'node:test'; test('the one', ${JSON.stringify(options)}, () => {});`);
  if (unshare) writeFileSync(join(folder, 'unshare'), `#!/bin/sh\n${unshare}`, { mode: 0o755 });
  return run([file], { PATH: `${folder}:${process.env.PATH}`, GGBOARD_NO_SKIPS: refuse ? '1' : '' });
}

test('each file has a network to itself', needsOwnNetwork, (t) => {
  const files = ['a', 'b'].map((name) => join(scratchFolder(t), `${name}.test.mjs`));
  // A table outlives the program that made it, and cannot be made twice.
  for (const file of files) writeFileSync(file, `import { execSync } from 'node:child_process'; execSync('nft create table inet mine');`);
  const { status, stdout } = run(files, { PATH: process.env.PATH });
  assert.equal(status, 0, stdout);
  assert.doesNotMatch(execSync('nft list tables', { encoding: 'utf8' }), /mine/);
});

test('a skipped test fails the run, with its reason, only where skips are refused', needsOwnNetwork, (t) => {
  assert.equal(runOne(t, {}, { refuse: true }).status, 0);
  assert.equal(runOne(t, { skip: 'no moon' }, { refuse: false }).status, 0);
  const { status, stdout } = runOne(t, { skip: 'no moon' }, { refuse: true });
  assert.equal(status, 1);
  assert.match(stdout, /were skipped:\n {2}the one: no moon/);
});

test('a machine without namespaces fails at once, with the cause, only where skips are refused', needsOwnNetwork, (t) => {
  const unshare = 'echo "not permitted" >&2; exit 1';
  assert.equal(runOne(t, {}, { refuse: false, unshare }).status, 0);
  const { status, stdout, stderr } = runOne(t, {}, { refuse: true, unshare });
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /No network namespaces here: not permitted/);
});
