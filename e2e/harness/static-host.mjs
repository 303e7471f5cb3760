// A file server as itch.io has it, on which downloads can be made to go wrong.
import { once } from 'node:events';
import { createServer } from 'node:http';

/** @typedef {'busy' | 'cut' | 'stalled' | 'half stalled'} Fault */

const FOLDER = '/html/123/';

/**
 * Serves the pages of `server` in a folder, with that server for signaling. An address that ends in `/` is refused.
 * `fault` is asked about each file, by its path in the site. `asked` and `refused` gather those paths.
 * @param {import('node:test').TestContext} t
 * @param {{url: string}} server
 */
export async function startStaticHost(t, server) {
  const host = {
    url: '',
    /** @type {object | undefined} */
    config: { signaling: server.url },
    /** @type {(file: string) => Fault | false | undefined} */
    fault: () => undefined,
    asked: /** @type {string[]} */ ([]),
    refused: /** @type {string[]} */ ([]),
  };
  /** @param {string} file */
  const read = async (file) => {
    if (file !== 'config.json') return fetch(server.url + file);
    return host.config ? Response.json(host.config) : Response.error();
  };
  const http = createServer(async (request, response) => {
    const path = new URL(request.url ?? '', host.url).pathname;
    const file = path.slice(FOLDER.length);
    const found = path.startsWith(FOLDER) && !path.endsWith('/') && await read(file).catch(() => undefined);
    if (!found || !found.ok) {
      if (path !== '/favicon.ico') host.refused.push(path);
      return response.writeHead(403).end();
    }
    const body = Buffer.from(await found.arrayBuffer());
    host.asked.push(file);
    const fault = host.fault(file);
    if (fault === 'stalled') return undefined;
    if (fault === 'busy') return response.writeHead(503).end();
    const caching = file.startsWith('static/') ? 'max-age=600' : 'no-cache';
    response.writeHead(200, { 'content-type': found.headers.get('content-type') ?? '', 'content-length': body.length, 'cache-control': caching });
    if (!fault) return response.end(body);
    return response.write(body.subarray(0, body.length / 2), () => fault === 'cut' && response.destroy());
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  t.after(() => http.close().closeAllConnections());
  host.url = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (http.address()).port}${FOLDER}`;
  return host;
}
