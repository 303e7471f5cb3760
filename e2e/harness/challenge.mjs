// Plays the challenges as a person does: by keys, or by pointer.
import { setTimeout as sleep } from 'node:timers/promises';
import { until } from './browser.mjs';
import { drag } from './editor.mjs';
import { loadedLine } from './table.mjs';

export const GAMES = ['marbles', 'gems', 'duel'];

/** Every roll is a 1, and tile 1 has a challenge. */
export function challengeBoard(game) {
  const board = loadedLine(20, 1);
  Object.assign(board.tiles[1], { type: 'special', action: { type: 'CHALLENGE', game, prizes: [5, 2] } });
  return board;
}

export const isDue = async (page) => await page.locator('.field-of-play[data-due="player"]:not([inert])').count() > 0;

export async function shownScore(page) {
  return Number(await page.getByTestId('game-score').textContent());
}

/** Two neighbouring cells whose swap makes a line, found as a screen reader finds them. */
export async function gemsMove(page) {
  const labels = await page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  const from = labels.findIndex((label) => /right|down|direita|baixo/.test(label));
  return { from, to: from + (/right|direita/.test(labels[from]) ? 1 : 8) };
}

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox({ timeout: 2000 });
  return { x: x + width / 2, y: y + height / 2 };
};

/** Attack, or else go on to the next fight. */
const DUEL_MOVE = '[data-testid="duel-move"][aria-disabled="false"]';

export const BY_POINTER = {
  async marbles(page) {
    const ground = page.getByTestId('marbles-ground');
    const [x, y] = (await until('the camera rests', () => ground.getAttribute('data-shooter'), 5000)).split(' ').map(Number);
    const box = await ground.boundingBox();
    await drag(page, { x: box.x + x, y: box.y + y }, { x: box.x + x + 1, y: box.y + y + 0.2 * box.height }, 3);
  },
  async gems(page) {
    const { from, to } = await gemsMove(page);
    await drag(page, await middle(page.locator(`[data-cell="${from}"]`)), await middle(page.locator(`[data-cell="${to}"]`)), 3);
  },
  async duel(page) {
    if (!await page.locator(DUEL_MOVE).count()) return;
    const { x, y } = await middle(page.locator(DUEL_MOVE).first());
    await page.mouse.click(x, y);
  },
};

/** The focus is where the game has put it. */
export const BY_KEYS = {
  async marbles(page) {
    for (const key of ['ArrowUp', 'ArrowUp', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  },
  async gems(page) {
    await page.keyboard.press('h');
    const label = await page.evaluate(() => document.activeElement.ariaLabel);
    for (const key of ['Enter', /right|direita/.test(label) ? 'ArrowRight' : 'ArrowDown']) await page.keyboard.press(key);
  },
  duel: (page) => page.keyboard.press('1'),
};

/** Makes a move whenever one is due, until `isOver`. */
export async function playUntil(page, move, isOver) {
  await until('the go is over', async () => {
    if (await isOver()) return true;
    if (await isDue(page)) await move(page);
    return sleep(50, false);
  }, 300_000);
}

export const hasRole = async (page, role) => await page.locator(`[data-testid="challenge"][data-role="${role}"]`).count() > 0;

/** Waits for this device's go, and plays it to its end. */
export async function playGo(page, move) {
  await until('the go has begun', () => hasRole(page, 'plays'));
  await playUntil(page, move, async () => !await hasRole(page, 'plays'));
}

/** Has the page note each challenge's results, which show only for a moment, in `window.results`: by seat. */
export function noteResults(page) {
  return page.evaluate(() => {
    const seen = new WeakSet();
    window.results = [];
    new MutationObserver(() => {
      const card = document.querySelector('[data-testid="challenge-results"]');
      if (!card || seen.has(card)) return;
      seen.add(card);
      const rows = [...card.querySelectorAll('[data-testid="challenge-place"]')].map(({ dataset }) => dataset).sort((a, b) => a.seat - b.seat);
      window.results.push(rows.map(({ score, steps }) => ({ score: Number(score), steps: Number(steps) })));
    }).observe(document.body, { subtree: true, childList: true });
  });
}

export const results = (page, index = 0) => until('the results have shown', () => page.evaluate((at) => window.results[at], index));
