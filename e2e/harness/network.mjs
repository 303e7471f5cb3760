// The tests' own network: further machines on it, and faults. Only inside a namespace that isolate.mjs makes.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** @import { TestContext } from 'node:test' */

export const OWN_ADDRESS = '10.77.0.1';

// Chromium drops the requests that are under way whenever an interface gains an address or comes up. Both
// happen a second or so after it is made, unless these shell lines prevent the one and wait for the other.
export const WITHOUT_IPV6 = '[ ! -d /proc/sys/net/ipv6 ] || echo 1 > /proc/sys/net/ipv6/conf/default/disable_ipv6';

/** @param {string[]} interfaces */
export function awaitUp(...interfaces) {
  return interfaces.map((name) => `until ip link show ${name} | grep -q 'state UP'; do sleep 0.1; done`).join('\n');
}

/** Options for a test that changes the network, which must never be the machine's real one. */
export const needsOwnNetwork = { skip: process.env.GGBOARD_OWN_NETWORK ? false : 'needs Linux network namespaces' };

/**
 * @param {string} program
 * @param {string[]} args
 * @param {string} [input]
 */
function run(program, args, input) {
  if (needsOwnNetwork.skip) throw new Error('this changes the network, so it runs only in a namespace');
  execFileSync(program, args, { input });
}

let machines = 0;

/**
 * A second machine on the network until the test ends. Hand it to `launch` to run a browser there.
 * @param {TestContext} t
 */
export async function addMachine(t) {
  const holder = spawn('unshare', ['--net', 'sh', '-c', `${WITHOUT_IPV6}; echo ready; exec cat`]);
  t.after(() => holder.kill());
  await once(createInterface(holder.stdout), 'line');
  const cable = `m${holder.pid}`;
  const address = `10.77.0.${10 + machines++}`;
  const enter = ['nsenter', '--target', String(holder.pid), '--net'];
  run('ip', ['link', 'add', cable, 'type', 'veth', 'peer', 'name', 'eth0', 'netns', String(holder.pid)]);
  run('ip', ['link', 'set', cable, 'master', 'lan', 'up']);
  run(enter[0], [...enter.slice(1), 'ip', '-batch', '-'],
    `link set lo up\naddress add ${address}/24 dev eth0\nlink set eth0 up\nroute add default dev eth0\n`);
  run('sh', ['-c', awaitUp(cable)]);
  run(enter[0], [...enter.slice(1), 'sh', '-c', awaitUp('eth0')]);
  return { address, enter };
}

let tables = 0;

/**
 * Silently drops the packets, in or out, that match one of the nftables expressions.
 * Returns a function that lets them through again; the test's end does so too.
 * @param {TestContext} t
 * @param {string[]} matches
 */
export function dropPackets(t, ...matches) {
  const table = `inet fault${process.pid}_${tables++}`;
  const rules = matches.map((match) => `${match} drop;`).join(' ');
  const chain = (/** @type {string} */ hook) => `chain ${hook} { type filter hook ${hook} priority 0; ${rules} }`;
  run('nft', ['-f', '-'], `table ${table} {\n${chain('input')}\n${chain('output')}\n}\n`);
  let dropping = true;
  const restore = () => {
    if (dropping) run('nft', ['delete', 'table', ...table.split(' ')]);
    dropping = false;
  };
  t.after(restore);
  return restore;
}
