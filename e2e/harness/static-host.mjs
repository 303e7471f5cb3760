// A file server as itch.io has it, on which downloads can be made to go wrong.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** @typedef {'busy' | 'cut' | 'stalled' | 'half stalled'} Fault */

const FOLDER = '/html/123/';
/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.wasm': 'application/wasm', '.svg': 'image/svg+xml' };

/**
 * Serves the pages of `server` in a folder, with that server for signaling; without one, the files of `site`. An address
 * that ends in `/` is refused. `fault` is asked about each file, by its path in the site. `asked` and `refused` gather those paths.
 * @param {import('node:test').TestContext} t
 * @param {{url: string}} [server]
 */
export async function startStaticHost(t, server) {
  const host = {
    url: '',
    /** @type {object | undefined} */
    config: { signaling: server?.url },
    site: process.env.GGBOARD_PAGES ?? '',
    /** Whether a browser's own cache may keep what is under `static/`. */
    cached: true,
    /** It hangs up on every request. */
    down: false,
    /** @type {(file: string) => Fault | false | undefined} */
    fault: () => undefined,
    asked: /** @type {string[]} */ ([]),
    refused: /** @type {string[]} */ ([]),
  };
  /** @param {string} file */
  const read = async (file) => {
    if (file === 'config.json') return host.config ? Response.json(host.config) : Response.error();
    if (server) return fetch(server.url + file);
    return new Response(await readFile(join(host.site, file)), { headers: { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' } });
  };
  const http = createServer(async (request, response) => {
    if (host.down) return response.destroy();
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
    const caching = host.cached && file.startsWith('static/') ? 'max-age=600' : 'no-cache';
    response.writeHead(200, { 'content-type': found.headers.get('content-type') ?? '', 'content-length': body.length, 'cache-control': caching });
    if (!fault) return response.end(body);
    return response.write(body.subarray(0, body.length / 2), () => fault === 'cut' && response.destroy());
  }).listen(0, '127.0.0.1');
  await once(http, 'listening');
  t.after(() => http.close().closeAllConnections());
  host.url = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (http.address()).port}${FOLDER}`;
  return host;
}
