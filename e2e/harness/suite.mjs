// One server and one browser for all the tests of a file.
import { after, before } from 'node:test';
import { launch } from './browser.mjs';
import { startServer } from './server.mjs';

export function sharedSuite() {
  /** @type {Awaited<ReturnType<typeof startServer>>} */
  let server;
  /** @type {import('playwright-core').Browser} */
  let browser;
  before(async () => {
    server = await startServer(null);
    browser = await launch(null);
  });
  after(async () => {
    await browser?.close();
    await server?.stop();
  });
  return {
    get url() { return server.url; },
    get browser() { return browser; },
  };
}
