// Serves the three.js + PeerJS page as it would ship: one bundle, shaken, minified and compressed with brotli.
import { once } from 'node:events';
import { readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { build } from 'esbuild';
import { builtInLayout, piecesOn } from '../../e2e/harness/stage.mjs';

/** Where the eight pieces stand on Mapa Urbano, in both pages. */
export const TILES = [48, 5, 17, 28, 41, 58, 70, 84];

/** @typedef {{layout: import('../../e2e/harness/stage.mjs').Layout, pieces: import('../../e2e/harness/stage.mjs').Piece[]}} Table */

/** @type {Table} */
export const CITY = { layout: builtInLayout('.'), pieces: piecesOn(TILES) };

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png', '.webp': 'image/webp' };

/** @param {string} path From the repository's root. */
const local = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export async function servePeerPage(table = CITY) {
  const bundle = await build({ entryPoints: [local('bench/three/page.js')], bundle: true, minify: true, format: 'esm', write: false, define: { 'globalThis.WORLD': String(Boolean(table.layout.scenery)) } });
  const board = table.layout.scenery ? ['boards/ilha', 'assets/models/props'] : ['boards/mapa-urbano'];
  const art = [...board, ...table.pieces.map(({ character }) => `assets/models/${character}`)]
    .flatMap((folder) => readdirSync(local(folder)).map((name) => `${folder}/${name}`));
  const files = new Map(Object.entries({
    'index.html': readFileSync(local('bench/three/index.html')),
    'page.js': bundle.outputFiles[0].contents,
    'table.json': JSON.stringify(table),
    ...Object.fromEntries(art.map((path) => [path, readFileSync(local(path))])),
  }).map(([path, bytes]) => [path, brotliCompressSync(bytes)]));

  const server = createServer((request, response) => {
    const path = String(request.url).split('?')[0].slice(1) || 'index.html';
    const headers = { 'content-type': TYPES[extname(path)] ?? 'text/plain', 'content-encoding': 'br' };
    response.writeHead(files.has(path) ? 200 : 404, headers).end(files.get(path));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  return { port, bundleBytes: Number(files.get('page.js')?.length) };
}
