// Real browsers, and pages that fail their test on an uncaught error.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/** @import { TestContext } from 'node:test' */
/** @import { Browser, BrowserContext, BrowserContextOptions, LaunchOptions, Page, PageScreenshotOptions } from 'playwright-core' */
/** @typedef {Page & {faults: string[]}} WatchedPage */

/** How long any one condition may take. Generous, since a busy machine draws 3D in software. */
export const PATIENCE_MS = 120_000;

/** This list replaces Playwright's own. */
const DISABLED_FEATURES = [
  // The tests' network has no mDNS.
  'WebRtcHideLocalIpsWithMdns',
  // These call home, or change the addresses that a test opens.
  'NetworkTimeServiceQuerying', 'OptimizationHints', 'MediaRouter', 'PreconnectToSearch', 'AimEnabled', 'HttpsUpgrades',
  // Pages for an address bar that nobody sees, which cost more than a game does.
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI', 'PreloadTopChromeWebUI', 'WebUIReloadButton',
];

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/**
 * The browser that GGBOARD_CHROME or GGBOARD_FIREFOX names, or else one on the PATH, or where macOS and Windows
 * install them. xtask looks in the same way.
 * @param {'chrome' | 'firefox'} browser
 */
export function findBrowser(browser, env = process.env) {
  /** @type {{names: string[], installed: string[]}} */
  const { names, installed } = JSON.parse(readFileSync(new URL('browsers.json', import.meta.url), 'utf8'))[browser];
  const among = (/** @type {string[]} */ files, /** @type {(string | undefined)[]} */ folders) =>
    files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : []))).find(existsSync);
  const variable = `GGBOARD_${browser.toUpperCase()}`;
  const found = env[variable]
    || among(names.flatMap((name) => [name, `${name}.exe`]), (env.PATH ?? '').split(delimiter))
    || among(installed, [env.LOCALAPPDATA, env.ProgramFiles, env['ProgramFiles(x86)'], env.HOME && join(env.HOME, 'Applications'), '/Applications']);
  assert.ok(found, `${names[0]} is not installed: ${variable} can name it`);
  return found;
}

/**
 * A folder that is removed when the test ends.
 * @param {TestContext | null} t
 */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'ggboard-'));
  t?.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * Chromium, until the test ends; with `t` null, until it is closed.
 * `webgl` turns software GL on, which is costly. `machine` is one from `addMachine`.
 * @param {TestContext | null} t
 * @param {LaunchOptions & {webgl?: boolean, machine?: {enter: string[]}}} [options]
 */
export async function launch(t, { webgl = false, machine, args = [], ...options } = {}) {
  let executablePath = findBrowser('chrome');
  if (machine) {
    const script = join(scratchFolder(t), 'chromium');
    writeFileSync(script, `#!/bin/sh\nexec ${machine.enter.join(' ')} '${executablePath}' "$@"\n`, { mode: 0o755 });
    executablePath = script;
  }
  const browser = await chromium.launch({
    executablePath,
    timeout: PATIENCE_MS,
    args: [
      '--disable-background-networking',
      `--disable-features=${DISABLED_FEATURES}`,
      ...(webgl ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] : ['--disable-gpu', '--disable-3d-apis']),
      ...args,
    ],
    ...options,
  });
  t?.after(() => browser.close());
  return browser;
}

/**
 * A page with storage of its own, as on another device. The options are those of Playwright's `newContext`.
 * Unless they allow it, it has no service worker, which would copy the whole site for each device of each test.
 * @param {Browser} browser
 * @param {BrowserContextOptions} [options]
 */
export async function newDevice(browser, options = {}) {
  const context = await browser.newContext({ viewport: { width: 900, height: 640 }, locale: 'en-US', serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  return newTab(context);
}

/**
 * One more tab of a device. `page.faults` gathers its uncaught errors, panics and breaches of the policy.
 * @param {BrowserContext} context
 */
export async function newTab(context) {
  /** @type {WatchedPage} */
  const page = Object.assign(await context.newPage(), { faults: [] });
  page.on('pageerror', (error) => page.faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (/panicked|Content.Security.Policy/.test(message.text())) page.faults.push(message.text());
  });
  return page;
}

/** @param {WatchedPage[]} pages */
export function assertNoFaults(...pages) {
  assert.deepEqual(pages.flatMap((page) => page.faults), []);
}

/**
 * Waits until `check` returns something truthy without throwing, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} check
 * @returns {Promise<Exclude<T, false | undefined>>}
 */
export async function until(what, check, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience;
  for (;;) {
    let cause;
    try {
      const value = await check();
      if (value) return /** @type {Exclude<T, false | undefined>} */ (value);
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`gave up waiting until ${what}`, { cause });
    await sleep(100);
  }
}

/**
 * Saves a picture of the page in e2e/results, and returns its bytes.
 * @param {Page} page
 * @param {string} name
 * @param {PageScreenshotOptions} [options]
 */
export function screenshot(page, name, options = {}) {
  const folder = fileURLToPath(new URL('../results', import.meta.url));
  mkdirSync(folder, { recursive: true });
  return page.screenshot({ path: join(folder, `${name}.png`), ...options });
}

/**
 * Waits for the brief animations that are under way.
 * @param {Page} page
 */
export async function settle(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations()
    .filter((animation) => Number(animation.effect?.getComputedTiming().endTime) < 1000).map((animation) => animation.finished)));
}

/**
 * Fails on what axe-core calls serious or critical.
 * @param {Page} page
 */
export async function assertAccessible(page) {
  // What is fading in has less contrast.
  await settle(page);
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  /** @type {import('axe-core').AxeResults} */
  const { violations } = await page.evaluate(() => Reflect.get(window, 'axe').run());
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`)), []);
}
