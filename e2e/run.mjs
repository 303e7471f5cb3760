// Runs the browser tests, one file at a time, in a network of their own where Linux allows it.
// Usage: node e2e/run.mjs [FILE…] [node's --test-… flags], with GGBOARD naming the binary and GGBOARD_PAGES the site.
//        node e2e/run.mjs --script FILE [ARGUMENT…] runs a plain script in that network.
// With GGBOARD_NO_SKIPS set, a test that cannot run here fails the run.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OWN_ADDRESS, WITHOUT_IPV6, awaitUp } from './harness/network.mjs';

const folder = fileURLToPath(new URL('.', import.meta.url));
const words = process.argv.slice(2);
const flags = words.filter((word) => word.startsWith('--'));
const named = words.filter((word) => !word.startsWith('--'));
const all = readdirSync(folder).filter((name) => name.endsWith('.test.mjs')).map((name) => join(folder, name));
const refusesSkips = Boolean(process.env.GGBOARD_NO_SKIPS);
const reporters = ['spec', ...(refusesSkips ? [new URL('harness/no-skips.mjs', import.meta.url).href] : [])]
  .flatMap((reporter) => [`--test-reporter=${reporter}`, '--test-reporter-destination=stdout']);
const node = words[0] === '--script'
  ? [process.execPath, ...words.slice(1)]
  : [process.execPath, '--test', '--test-concurrency=1', ...reporters, ...flags, ...(named.length ? named : all)];

// WebRTC needs an interface that is not loopback, and a default route. This one leads nowhere,
// which also proves that nothing needs the outside.
const network = `set -e
  ${WITHOUT_IPV6}
  ip link set lo up
  ip link add lan type bridge
  ip link add near type veth peer name far
  ip link set near master lan up
  ip link set far up
  ip address add ${OWN_ADDRESS}/24 dev lan
  ip link set lan up
  ip route add default dev lan
  ${awaitUp('far', 'near', 'lan')}
  exec "$@"`;
const env = { ...process.env, PATH: process.platform === 'linux' ? `${process.env.PATH}:/usr/sbin:/sbin` : process.env.PATH };
const isolate = ['--map-root-user', '--net', 'sh', '-c', network, 'sh'];
const trial = spawnSync('unshare', [...isolate, 'true'], { env, encoding: 'utf8' });
const isolated = trial.status === 0;
if (!isolated) {
  console.error(`No network namespaces here: ${trial.error?.message ?? trial.stderr.trim()}`);
  if (refusesSkips) {
    console.error('GGBOARD_NO_SKIPS is set, and the tests that break a network cannot run.');
    process.exit(1);
  }
  console.error('The tests use this machine\'s network, and skip those that break one.');
}

const { status } = isolated
  ? spawnSync('unshare', [...isolate, ...node], { stdio: 'inherit', env: { ...env, GGBOARD_OWN_NETWORK: '1' } })
  : spawnSync(node[0], node.slice(1), { stdio: 'inherit', env });
process.exit(status ?? 1);
