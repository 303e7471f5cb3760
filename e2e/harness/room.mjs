// What players do, through the pages' documented hooks alone.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS, newDevice, until } from './browser.mjs';

/** `url` with `view=2d`, unless `view` is '3d'. */
export function withView(url, view = '2d') {
  const address = new URL(url);
  if (view === '2d') address.searchParams.set('view', '2d');
  return address.href;
}

/** Opens a room from `page`, and returns its invite link. */
export async function createRoom(page, url, name, { view, pace = 'instant' } = {}) {
  await page.goto(withView(url, view));
  await page.getByTestId('name').fill(name);
  await page.getByTestId('create-room').click();
  await page.getByTestId('pace').selectOption(pace);
  return until('there is an invite link', () => page.getByTestId('invite-link').inputValue());
}

/** Asks to join, without waiting for the answer. */
export async function knock(page, link, name, { view } = {}) {
  await page.goto(withView(link, view));
  await page.getByTestId('name').fill(name);
  await page.getByTestId('join-room').click();
}

export async function joinRoom(page, link, name, options) {
  await knock(page, link, name, options);
  await mySeat(page);
}

/** A host and its guests, each on a device of its own, all seated over data channels. */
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

/** The seats as this page shows them. */
export function players(page) {
  return page.getByTestId('player').evaluateAll((seats) => seats.map((seat) => ({
    seat: Number(seat.dataset.seat),
    name: seat.querySelector('[data-testid="player-name"]').textContent,
    tile: seat.dataset.tile,
    connected: seat.dataset.connected === 'true',
    active: seat.dataset.active === 'true',
    host: seat.dataset.host === 'true',
    me: seat.dataset.me === 'true',
    link: seat.dataset.link,
  })));
}

export function mySeat(page) {
  return until('this page has a seat', async () => (await players(page)).find((player) => player.me));
}

export function awaitLink(guest, kind) {
  return until(`the link is ${kind}`, async () => (await mySeat(guest)).link === kind);
}

/** Waits until all pages show the same names, tiles and active seat, and returns those. */
export function agreement(pages) {
  return until('all pages agree', async () => {
    const tables = await Promise.all(pages.map(async (page) => (await players(page)).map(({ name, tile, active }) => ({ name, tile, active }))));
    for (const table of tables) assert.deepEqual(table, tables[0]);
    return tables[0].length > 0 && tables[0];
  });
}

/** Chooses or rolls if this page may; says 'won', 'acted' or nothing. It runs in the page, so any driver can use it. */
export function takeTurn() {
  if (document.querySelector('[data-testid="winner"]')) return 'won';
  const button = document.querySelector('[data-testid="path-option"]:enabled') ?? document.querySelector('[data-testid="roll"]:enabled');
  button?.click();
  return button ? 'acted' : '';
}

/** Plays for all `pages` until `actions` rolls and choices are made, or all show a winner. */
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

/** Plays to the end, checks that all pages agree on every position and the winner, and returns the winner's seat. */
export async function playToEnd(pages) {
  await play(pages);
  await agreement(pages);
  const winners = await Promise.all(pages.map((page) => page.getByTestId('winner').getAttribute('data-seat')));
  assert.equal(new Set(winners).size, 1, `the pages name the winners ${winners}`);
  return Number(winners[0]);
}
