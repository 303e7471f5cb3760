// The real PeerServer, in a thread of its own, since its timers have no way to stop.
import { once } from 'node:events';
import { Worker, isMainThread, parentPort, workerData } from 'node:worker_threads';

/**
 * Runs one until the test ends. `heard` gathers what its clients send, and `ids` those that it has given out.
 * @param {import('node:test').TestContext} t
 * @param {object} [options] PeerServer's own.
 */
export async function startBroker(t, options = {}) {
  const thread = new Worker(new URL(import.meta.url), { workerData: options });
  t.after(() => thread.terminate());
  const [port] = await once(thread, 'message');
  const broker = { url: `ws://127.0.0.1:${port}/games/`, heard: [], ids: [], stop: () => thread.terminate() };
  thread.on('message', ([list, item]) => broker[list].push(item));
  return broker;
}

if (!isMainThread) {
  const { PeerServer } = await import('peer');
  PeerServer({ host: '127.0.0.1', port: 0, path: '/games', ...workerData }, (http) => parentPort.postMessage(http.address().port))
    .on('connection', (client) => parentPort.postMessage(['ids', client.getId()]))
    .on('message', (_, message) => parentPort.postMessage(['heard', message]));
}
