// Runs the browser tests. Where Linux allows it each file has a network of its own, and two run at a time.
// Usage: node e2e/run.mjs [FILE…] [node's --test-… flags], with GGBOARD naming the binary and GGBOARD_PAGES the site.
//        node e2e/run.mjs --script FILE [ARGUMENT…] runs a plain script in such a network.
// With GGBOARD_NO_SKIPS set, a test that cannot run here fails the run.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runIsolated } from './harness/isolate.mjs';

const folder = fileURLToPath(new URL('.', import.meta.url));
const harness = (/** @type {string} */ name) => new URL(`harness/${name}`, import.meta.url).href;
const refusesSkips = Boolean(process.env.GGBOARD_NO_SKIPS);

const trial = runIsolated(['true'], 'pipe');
const isolated = trial.status === 0;
if (!isolated) {
  console.error(`No network namespaces here: ${trial.error?.message ?? trial.stderr.trim()}`);
  if (refusesSkips) {
    console.error('GGBOARD_NO_SKIPS is set, and the tests that break a network cannot run.');
    process.exit(1);
  }
  console.error('The tests use this machine\'s network, and skip those that break one.');
}

const words = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--'));
const named = words.filter((word) => !word.startsWith('--'));
const all = readdirSync(folder).filter((name) => name.endsWith('.test.mjs')).map((name) => join(folder, name));
const reporters = ['spec', ...(refusesSkips ? [harness('no-skips.mjs')] : [])]
  .flatMap((reporter) => [`--test-reporter=${reporter}`, '--test-reporter-destination=stdout']);
const job = words[0] === '--script'
  ? words.slice(1)
  : ['--test', `--test-concurrency=${isolated ? 2 : 1}`, ...reporters, ...flags, ...(named.length ? named : all)];

const { status } = spawnSync(process.execPath, [...(isolated ? [`--import=${harness('move-in.mjs')}`] : []), ...job], { stdio: 'inherit' });
process.exit(status ?? 1);
