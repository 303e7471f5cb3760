// The challenges' games, played alone from the home page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, PHONE, assertAccessible, assertNoFaults, newDevice, screenshot, until } from './harness/browser.mjs';
import { BY_KEYS, BY_POINTER, GAMES, gemsMove, isDue, playUntil, shownScore } from './harness/challenge.mjs';
import { withView } from './harness/room.mjs';
import { sharedSuite } from './harness/suite.mjs';
import { boxes } from './harness/table.mjs';

const suite = sharedSuite();

async function home(t, options) {
  const page = await newDevice(suite.browser, options);
  t.after(() => page.context().close());
  await page.goto(withView(suite.url));
  return page;
}

const open = (page, game) => page.locator(`[data-testid="practice"][data-game="${game}"]`).click();
const kept = (page, game) => page.evaluate((id) => JSON.parse(localStorage.getItem(`ggboard.v1.practice.${id}`)), game);
const hasEnded = async (page) => await page.getByTestId('practice-result').count() > 0;

async function begin(page, game) {
  await open(page, game);
  await page.getByTestId('practice-start').click();
  await until('a move is due', () => isDue(page));
}

for (const game of GAMES) {
  test(`${game} fits every screen, is accessible, and is as it was after a reload`, async (t) => {
    const page = await home(t, PHONE);
    await begin(page, game);
    await playUntil(page, BY_POINTER[game], async () => (await kept(page, game)).game.inputs.length >= 3 && isDue(page));
    await assertAccessible(page);
    for (const [width, height] of [[320, 568], [640, 360], [1440, 900], [360, 640]]) {
      await page.setViewportSize({ width, height });
      await screenshot(page, `practice-${game}-${width}`);
      for (const box of await boxes(page.locator('dialog :is(button, [role="gridcell"], .gauge):visible'))) {
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height, `${JSON.stringify(box)} at ${width}`);
      }
    }
    const [score, before] = [await shownScore(page), await kept(page, game)];
    await page.reload();
    await until('the game is back', async () => await isDue(page) && await shownScore(page) === score);
    assert.deepEqual(await kept(page, game), before);
    assertNoFaults(page);
  });
}

test('thirty swaps of Gems, without motion, leave a best score', async (t) => {
  const page = await home(t, { ...PHONE, reducedMotion: 'reduce', locale: 'pt-BR' });
  await screenshot(page, 'home-practice-phone', { fullPage: true });
  await begin(page, 'gems');
  const { from, to } = await gemsMove(page);
  for (const cell of [from, to]) await page.locator(`[data-cell="${cell}"]`).tap();
  // `playUntil` tries again after an error, so the assertion comes after it.
  const animations = new Set();
  await playUntil(page, async () => {
    animations.add(await page.evaluate(() => document.getAnimations().length));
    await BY_KEYS.gems(page);
  }, () => hasEnded(page));
  assert.deepEqual([...animations], [0]);
  const score = Number(await page.getByTestId('practice-result').getAttribute('data-score'));
  assert.ok(score >= 900);
  await assertAccessible(page);
  await screenshot(page, 'practice-result-phone');
  await page.reload();
  await page.getByTestId('best-score').filter({ hasText: String(score) }).waitFor();
  assertNoFaults(page);
});

test('a match of Marbles between two bots ends with its table', async (t) => {
  const page = await home(t, { ...DESKTOP, reducedMotion: 'reduce' });
  await open(page, 'marbles');
  await page.getByTestId('match').click();
  for (const seat of [0, 1]) await page.getByTestId('match-seat').nth(seat).selectOption('expert');
  await screenshot(page, 'practice-match-form');
  await page.getByTestId('match-start').click();
  await until('the match has ended', () => hasEnded(page), 300_000);
  assert.match(await page.getByTestId('practice-result').textContent(), /^Bot \d wins!$/);
  assert.equal(await page.getByRole('row').count(), 3);
  await screenshot(page, 'practice-match-result');
  assert.equal((await kept(page, 'marbles')).best, undefined);
  assertNoFaults(page);
});

test('Back, Escape and × close practice and stay on the home page, and Forward opens it again', async (t) => {
  const page = await home(t);
  const dialog = page.getByTestId('practice-game');
  await page.locator('[data-testid="practice"][data-game="duel"]').dblclick();
  for (const close of [() => page.goBack(), () => page.keyboard.press('Escape'), () => page.getByTestId('close-practice').click()]) {
    await dialog.waitFor();
    await close();
    await dialog.waitFor({ state: 'detached' });
    await page.getByTestId('create-room').waitFor();
    await page.goForward();
  }
  assertNoFaults(page);
});

test('a game that does not load says so, and loads at the next try', async (t) => {
  const page = await home(t);
  await page.route('**/static/duel-*/**', (route) => route.abort());
  await open(page, 'duel');
  await page.getByTestId('error').filter({ hasText: 'Duel could not be loaded' }).waitFor();
  await page.unrouteAll();
  await begin(page, 'duel');
  assertNoFaults(page);
});

test('what version 1 kept of practice opens whole', async (t) => {
  const page = await home(t);
  const sample = JSON.parse(readFileSync(new URL('samples/practice-v1.json', import.meta.url), 'utf8'));
  for (const [game, { stored, score }] of Object.entries(sample)) {
    await page.evaluate(([id, text]) => localStorage.setItem(`ggboard.v1.practice.${id}`, text), [game, JSON.stringify(stored)]);
    await open(page, game);
    await until('the game is back', async () => await isDue(page) && await shownScore(page) === score);
    await page.getByTestId('best-score').filter({ hasText: String(stored.best) }).waitFor();
    await page.getByTestId('close-practice').click();
    await page.getByTestId('practice-game').waitFor({ state: 'detached' });
  }
  assertNoFaults(page);
});
