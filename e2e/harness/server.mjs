// Starts the `ggboard` under test.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { get as getPlain } from 'node:http';
import { get as getSecure } from 'node:https';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

/** @import { TestContext } from 'node:test' */

/** The binary under test. */
export const ggboard = process.env.GGBOARD ?? 'ggboard';

/** Far longer than any game of a test, so that one that goes wrong fails and does not hang. */
const BOT_MS = 600_000;

/** A WebSocket frame with version 1 of signaling, under a mask of zeros. */
const GREETING = Buffer.from([0x82, 0x82, 0, 0, 0, 0, 1, 0]);

/**
 * Ends a process and waits until it has gone.
 * @param {import('node:child_process').ChildProcess} child
 * @param {NodeJS.Signals} [signal]
 */
export async function stopProcess(child, signal = 'SIGKILL') {
  if (child.exitCode !== null || child.signalCode !== null) return;
  const ended = once(child, 'exit');
  child.kill(signal);
  await ended;
}

/**
 * Runs `ggboard serve` until the test ends; with `t` null, until `stop` is called.
 * The pages are those in GGBOARD_PAGES, or else the ones inside the binary. `ulimit` is what that command is told first.
 * @param {TestContext | null} t
 * @param {{port?: number, args?: string[], env?: Record<string, string>, ulimit?: string}} [options]
 */
export async function startServer(t, { port = 0, args = [], env = {}, ulimit } = {}) {
  const limited = ulimit ? ['sh', '-c', `ulimit ${ulimit} && exec "$@"`, 'sh'] : [];
  const [program, ...words] = [...limited, ggboard, 'serve', '--bind', `0.0.0.0:${port}`, ...args];
  const child = spawn(program, words, { env: { ...process.env, ...env } });
  const stop = (/** @type {NodeJS.Signals | undefined} */ signal = undefined) => stopProcess(child, signal);
  t?.after(() => stop());
  let log = '';
  child.stderr.on('data', (text) => { log += text; });
  const line = await new Promise((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve);
    child.once('error', reject).once('close', () => reject(new Error(`the server ended: ${log}`)));
  });
  const url = line.match(/http:\/\/\S+/)[0];
  return { url, port: Number(new URL(url).port), process: child, stop, log: () => log };
}

/**
 * A figure of the server's `/metrics`.
 * @param {{url: string}} server
 * @param {string} name Without `ggboard_`.
 */
export async function metric(server, name) {
  const value = new RegExp(`^ggboard_${name} (\\d+)$`, 'm').exec(await (await fetch(`${server.url}metrics`)).text());
  if (!value) throw new Error(`the server has no metric ${name}`);
  return Number(value[1]);
}

/**
 * The raw connection of a signaling socket. It greets the server, and answers nothing.
 * @param {{url: string}} server
 * @param {{code?: string, headers?: Record<string, string>}} [options]
 * @returns {Promise<import('node:stream').Duplex>}
 */
export function openSocket({ url }, { code = 'K7MPQ2', headers = {} } = {}) {
  const request = (url.startsWith('https:') ? getSecure : getPlain)(`${url}signal/${code}`, {
    agent: false,
    rejectUnauthorized: false,
    headers: { connection: 'upgrade', upgrade: 'websocket', 'sec-websocket-version': '13', 'sec-websocket-key': 'c2l4dGVlbiBieXRlcyEhIQ==', ...headers },
  });
  return new Promise((resolve, reject) => {
    request.on('error', reject).on('response', (response) => reject(new Error(`the answer is ${response.resume().statusCode}`)));
    request.on('upgrade', (_, socket) => {
      socket.on('error', () => {}).resume().write(GREETING);
      resolve(socket);
    });
  });
}

/**
 * Resolves if something listens there.
 * @param {number} port
 * @param {string} address
 */
export async function listens(port, address) {
  const probe = connect(port, address);
  await once(probe, 'connect');
  return probe.destroy();
}

/**
 * Runs `ggboard bot` until it ends or the test does.
 * @param {TestContext} t
 * @param {string[]} args
 */
export function runBot(t, ...args) {
  const bot = promisify(execFile)(ggboard, ['bot', ...args], { timeout: BOT_MS, killSignal: 'SIGKILL' });
  t.after(() => bot.child.kill('SIGKILL'));
  return bot;
}
