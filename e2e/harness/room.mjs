// What players do, through the pages' documented hooks alone.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS, newDevice, until } from './browser.mjs';

/** @import { Browser, BrowserContextOptions, Page } from 'playwright-core' */
/** @typedef {{view?: string, pace?: string, opener?: string, link?: string, device?: BrowserContextOptions}} Options */

/**
 * `url` with `view=2d`, unless `view` is '3d'.
 * @param {string} url
 */
export function withView(url, view = '2d') {
  const address = new URL(url);
  if (view === '2d') address.searchParams.set('view', '2d');
  return address.href;
}

/**
 * Opens a room from `page`, and returns its invite link. The host will open the first game, unless `opener` is 'drawn'.
 * @param {Page} page
 * @param {string} url
 * @param {string} name
 * @param {Options} [options]
 */
export async function createRoom(page, url, name, { view, pace = 'instant', opener = 'first' } = {}) {
  await page.goto(withView(url, view));
  await page.getByTestId('name').fill(name);
  await page.getByTestId('create-room').click();
  await page.getByTestId('pace').selectOption(pace);
  // It is folded away.
  await page.getByTestId('opener').selectOption(opener, { force: true });
  return until('there is an invite link', () => page.getByTestId('invite-link').inputValue());
}

/**
 * Asks to join, without waiting for the answer.
 * @param {Page} page
 * @param {string} link
 * @param {string} name
 * @param {Options} [options]
 */
export async function knock(page, link, name, { view } = {}) {
  await page.goto(withView(link, view));
  await page.getByTestId('name').fill(name);
  await page.getByTestId('join-room').click();
}

/**
 * @param {Page} page
 * @param {string} link
 * @param {string} name
 * @param {Options} [options]
 */
export async function joinRoom(page, link, name, options) {
  await knock(page, link, name, options);
  await mySeat(page);
}

/**
 * A host and its guests, each on a device of its own, all seated over data channels.
 * @param {Browser} browser
 * @param {string} url
 * @param {string[]} names
 * @param {Options} [options]
 */
export async function gather(browser, url, [hostName, ...guestNames], options = {}) {
  const host = await newDevice(browser, options.device);
  const link = await createRoom(host, url, hostName, options);
  const guests = [];
  for (const name of guestNames) {
    const guest = await newDevice(browser, options.device);
    await joinRoom(guest, link, name, options);
    await awaitLink(guest, options.link ?? 'direct');
    guests.push(guest);
  }
  return { host, guests, pages: [host, ...guests], link };
}

/**
 * The seats as this page shows them.
 * @param {Page} page
 */
export function players(page) {
  return page.getByTestId('player').evaluateAll((seats) => seats.map((seat) => ({
    seat: Number(seat.dataset.seat),
    name: seat.querySelector('[data-testid="player-name"]')?.textContent,
    tile: seat.dataset.tile,
    connected: seat.dataset.connected === 'true',
    active: seat.dataset.active === 'true',
    host: seat.dataset.host === 'true',
    me: seat.dataset.me === 'true',
    link: seat.dataset.link,
  })));
}

/** @param {Page} page */
export function mySeat(page) {
  return until('this page has a seat', async () => (await players(page)).find((player) => player.me));
}

/**
 * @param {Page} guest
 * @param {string} kind
 */
export function awaitLink(guest, kind) {
  return until(`the link is ${kind}`, async () => (await mySeat(guest)).link === kind);
}

/**
 * Waits until all pages show the same names, tiles and active seat, and returns those.
 * @param {Page[]} pages
 */
export function agreement(pages) {
  return until('all pages agree', async () => {
    const tables = await Promise.all(pages.map(async (page) => (await players(page)).map(({ name, tile, active }) => ({ name, tile, active }))));
    for (const table of tables) assert.deepEqual(table, tables[0]);
    return tables[0].length > 0 && tables[0];
  });
}

/** Chooses or rolls if this page may; says 'won', 'acted' or nothing. It runs in the page. */
export function takeTurn() {
  if (document.querySelector('[data-testid="winner"]')) return 'won';
  /** @type {HTMLElement | null} */
  const button = document.querySelector(':is([data-testid="path-option"], [data-testid="option"]):enabled') ?? document.querySelector('[data-testid="roll"]:enabled');
  button?.click();
  return button ? 'acted' : '';
}

/**
 * Plays for all `pages` until `actions` rolls and choices are made, or all show a winner.
 * @param {Page[]} pages
 */
export async function play(pages, actions = Infinity) {
  let lastAction = Date.now();
  for (let made = 0; made < actions;) {
    const outcomes = await Promise.all(pages.map((page) => page.evaluate(takeTurn)));
    if (outcomes.every((outcome) => outcome === 'won')) return;
    if (outcomes.includes('acted')) {
      made += 1;
      lastAction = Date.now();
    }
    assert.ok(Date.now() - lastAction < PATIENCE_MS, 'nobody can play, and nobody has won');
    await sleep(20);
  }
}

/**
 * Plays as `play` does, and then on until a roll is due. A turn that passes at a fork would still move its piece.
 * @param {Page[]} pages
 * @param {number} actions
 */
export async function playToRoll(pages, actions) {
  await play(pages, actions);
  const offers = async (/** @type {string} */ id) =>
    (await Promise.all(pages.map((page) => page.locator(`[data-testid="${id}"]:enabled`).count()))).some(Boolean);
  await until('a roll is due', async () => {
    if (await offers('path-option')) await play(pages, 1);
    return offers('roll');
  });
}

/**
 * Plays to the end, checks that all pages agree on every position and the winner, and returns the winner's seat.
 * @param {Page[]} pages
 */
export async function playToEnd(pages) {
  await play(pages);
  await agreement(pages);
  const winners = await Promise.all(pages.map((page) => page.getByTestId('winner').getAttribute('data-seat')));
  assert.equal(new Set(winners).size, 1, `the pages name the winners ${winners}`);
  return Number(winners[0]);
}

/**
 * Clicks a control of the table's menu.
 * @param {Page} page
 * @param {string} id
 */
export async function fromMenu(page, id) {
  await page.getByTestId('menu').click();
  await page.getByTestId(id).click();
}
