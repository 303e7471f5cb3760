// Makes the tests' own network, in a namespace of Linux.
import { spawnSync } from 'node:child_process';
import { OWN_ADDRESS, WITHOUT_IPV6, awaitUp } from './network.mjs';

// WebRTC needs an interface that is not loopback, and a default route. This one leads nowhere,
// which also proves that nothing needs the outside.
const NETWORK = `set -e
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

/**
 * Runs a command to its end in a new network.
 * @param {string[]} command
 * @param {'inherit' | 'pipe'} stdio
 */
export function runIsolated(command, stdio) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin`, GGBOARD_OWN_NETWORK: '1' };
  return spawnSync('unshare', ['--map-root-user', '--net', 'sh', '-c', NETWORK, 'sh', ...command], { env, stdio, encoding: 'utf8' });
}
