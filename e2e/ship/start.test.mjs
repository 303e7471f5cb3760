// The trial that `cargo xtask dist` gives its site, on the release's site and on broken copies of it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { scratchFolder } from '../harness/browser.mjs';

const site = join(process.env.GGBOARD_RELEASE, 'web');

function start(folder, env = {}) {
  return spawnSync(process.env.GGBOARD_XTASK, ['start', folder], { encoding: 'utf8', env: { ...process.env, ...env } });
}

/** Does to a module what wasm-opt 108 does: the export of its second table names the first. */
function exportWrongTable(file) {
  const wasm = readFileSync(file);
  const entry = Buffer.from('__wbindgen_externrefs\x01\x01');
  assert.ok(wasm.includes(entry), `${file} exports no second table`);
  wasm[wasm.indexOf(entry) + entry.length - 1] = 0;
  writeFileSync(file, wasm);
}

test('the release starts', () => {
  const { status, stderr } = start(site);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /every module .* starts/);
});

for (const name of ['play', 'editor', 'scene', 'reader', 'saves', 'hosting']) {
  test(`a site whose module ${name} cannot start fails, with the cause`, (t) => {
    const copy = scratchFolder(t);
    cpSync(site, copy, { recursive: true });
    const folder = readdirSync(join(copy, 'static')).find((part) => part.startsWith(`${name}-`));
    exportWrongTable(join(copy, 'static', folder, `${name}_bg.wasm`));
    const { status, stderr } = start(copy);
    assert.equal(status, 1, stderr);
    assert.match(stderr, new RegExp(`does not start: ${name}: .*WebAssembly.Table`));
  });
}

test('a browser that does not run is no fault of the site, and is told', () => {
  const { status, stderr } = start(site, { GGBOARD_CHROME: 'false' });
  assert.equal(status, 0, stderr);
  assert.match(stderr, /warning: the pages were NOT started, since false ended/);
});
