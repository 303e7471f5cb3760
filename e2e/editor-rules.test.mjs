// The editor makes boards with dice, sides, meetings and cards, and prints them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { PHONE, assertAccessible, scratchFolder, screenshot } from './harness/browser.mjs';
import { awaitText, awaitTiles, centreOf, download, drag, editorSuite, exported, lineBoard, openBoard, press, tile } from './harness/editor.mjs';
import { ggboard } from './harness/server.mjs';

const suite = editorSuite();

const unfold = (page, title) => page.locator('summary', { hasText: title }).click();
const choose = (page, field, label) => page.getByLabel(field).selectOption({ label });

async function enter(page, field, text) {
  await page.getByLabel(field).fill(text);
  await page.keyboard.press('Enter');
}

/** Tile 3 draws from a deck of two cards, with seven copies in all. */
function cardBoard() {
  const board = { ...lineBoard(12), version: 2 };
  board.decks = { Luck: [{ text: { en: 'A <b>bridge</b>', pt: 'Uma ponte' }, action: { type: 'MOVE_FORWARD', target: 9 }, copies: 2 }, { text: 'A nap', copies: 5 }] };
  board.tiles[2].action = { type: 'DRAW_CARD', deck: 'Luck' };
  return board;
}

test('a board of two sides with cards is made from nothing, and `ggboard check` finds no fault in it', async (t) => {
  const page = await suite.open(t);
  await press(page, 'Draw it here');
  const sheet = await page.locator('.sheet .ground').boundingBox();
  const tap = (column, row) => page.mouse.click(sheet.x + (sheet.width * column) / 10, sheet.y + (sheet.height * row) / 4);
  for (const [column, row] of [[1, 1], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2], [7, 1], [8, 1]]) await tap(column, row);
  await page.keyboard.press('Escape');
  await tap(1, 3);
  await page.keyboard.press('Escape');
  for (const column of [7, 8]) await tap(column, 3);
  await press(page, 'Connect');
  for (const [from, to] of [[9, 2], [6, 10]]) await drag(page, await centreOf(page, from), await centreOf(page, to));

  assert.equal(await page.getByRole('button', { name: 'Sides', exact: true }).count(), 0);
  await unfold(page, 'Pieces and sides');
  await choose(page, 'Pieces for each player', '2');
  await page.getByLabel('pieces may share a tile').uncheck();
  await page.getByLabel(/ends on a rival(?! here)/).selectOption({ label: 'The rival is captured' });
  await page.getByRole('group', { name: 'needed to leave the start' }).getByRole('button', { name: '2' }).click();
  await page.getByLabel('Bringing a piece in').check();
  await press(page, 'Give tiles a side…');
  for (const [side, start, homes] of [['Side 0 (red)', 1, [7, 8]], ['Side 1 (blue)', 9, [10, 11]]]) {
    await press(page, side);
    await choose(page, 'Also make each tile', 'Start');
    await tile(page, start).click();
    await choose(page, 'Also make each tile', 'Home');
    await drag(page, await centreOf(page, homes[0]), await centreOf(page, homes[1]), 1);
  }
  await assertAccessible(page);

  await unfold(page, 'Dice');
  await choose(page, /^Die 1/, '1 to 3');
  await press(page, 'Add a die');
  await choose(page, /^Die 2/, 'Its own faces…');
  await enter(page, 'Faces of die 2', '0 1 1');
  await page.getByLabel('keeps one die').check();

  await press(page, 'Edit');
  await tile(page, 4).click();
  await choose(page, 'ends on a rival here', 'The move is not allowed');
  await tile(page, 3).click();
  await choose(page, 'When a piece stops here', 'Draw a card');
  await press(page, 'Its cards…');
  await page.keyboard.type('A tail wind!');
  await page.locator('.card-form').getByRole('button', { name: 'Write it in two languages' }).click();
  await page.getByLabel('Text · Português').fill('Vento a favor!');
  await choose(page, 'When it is drawn', 'Move forward');
  await press(page, 'Pick');
  await tile(page, 6).click();
  await enter(page, 'Copies', '3');
  await assertAccessible(page);
  await press(page, 'Add a card');
  await choose(page, 'When it is drawn', 'Lose turns');
  await enter(page, 'Name of the deck', 'Weather');
  await awaitText(page, 'problems', /^Ready to play\.$/);
  await awaitText(page, 'forecast', /sampled/);
  await awaitText(page, 'saved', 'Draft saved');

  await page.reload();
  const file = join(scratchFolder(t), 'board.json');
  writeFileSync(file, await download(page));
  const { errors, warnings } = JSON.parse(execFileSync(ggboard, ['check', '--json', file]));
  assert.deepEqual([errors, warnings], [[], []]);
  const { version, rules, decks, tiles } = JSON.parse(readFileSync(file));
  assert.deepEqual({ version, rules, decks }, {
    version: 2,
    rules: { pieces: 2, stack: false, meet: 'capture', enter: [2], enter_first: true, dice: [3, [0, 1, 1]], keep_one: true },
    decks: { Weather: [
      { text: { en: 'A tail wind!', pt: 'Vento a favor!' }, action: { type: 'MOVE_FORWARD', target: 6 }, copies: 3 },
      { action: { type: 'SKIP_TURN', turns: 1 } },
    ] },
  });
  assert.deepEqual(tiles.filter(({ side }) => side >= 0).map(({ id, type, side }) => [id, type, side]), [
    [1, 'start', 0], [7, 'home', 0], [8, 'home', 0], [9, 'start', 1], [10, 'home', 1], [11, 'home', 1],
  ]);
  assert.deepEqual([tiles[2].action, tiles[3].meet], [{ type: 'DRAW_CARD', deck: 'Weather' }, 'block']);
  assert.equal(await tile(page, 10).locator('.tile-home .side').getAttribute('stroke'), 'rgb(36 104 224)');
  assert.deepEqual([await tile(page, 4).locator('.shield').count(), await page.locator('.sheet .shield').count()], [1, 1]);
});

test('the forms offer the rolls that the dice can make, and one that they no longer can is shown until it is taken off', async (t) => {
  const page = await suite.open(t);
  const board = { ...lineBoard(20), rules: { roll_again: [1] } };
  board.tiles[2].action = { type: 'JAIL' };
  board.tiles[3].action = { type: 'ROLL_FOR_PATH', outcomes: [{ faces: [6], target: 9 }] };
  await openBoard(page, board);
  await unfold(page, 'Name and rules');
  await unfold(page, 'Dice');
  await press(page, 'Add a die');
  await awaitText(page, 'problems', 'roll_again');
  const again = page.getByRole('group', { name: 'Totals that earn another roll' });
  await again.getByRole('button', { name: '1', exact: true, pressed: true }).click();
  const totals = Array.from({ length: 11 }, (_, index) => String(index + 2));
  assert.deepEqual(await again.getByRole('button').allInnerTexts(), totals);

  await tile(page, 3).click();
  assert.deepEqual(await page.locator('.form .faces [aria-pressed="true"]').allInnerTexts(), ['12']);
  await tile(page, 4).click();
  assert.equal(await page.locator('.outcome').count(), totals.length);
  await enter(page, '11 leads to tile', '15');
  await choose(page, /^Die 2/, 'Its own faces…');
  await enter(page, 'Faces of die 2', '1, 21');
  await awaitText(page, 'error', 'each a number from 0 to 20');
  assert.equal(await page.getByLabel('Faces of die 2').inputValue(), '1, 2, 3, 4, 5, 6');
  assert.equal((await exported(page)).version, 2);

  await press(page, 'Remove die 2');
  await enter(page, '11 leads to tile', '');
  await awaitText(page, 'problems', 'Ready to play');
  const { version, rules } = await exported(page);
  assert.deepEqual([version, rules], [1, undefined]);
});

test('the keyboard gives sides and aims a card, and Undo brings back a deck', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, cardBoard());
  await page.getByTestId('board-window').focus();
  for (const key of ['s', 'n', 'Enter', 'n', 'Enter', 'e', 'Escape']) await page.keyboard.press(key);
  await page.locator('summary', { hasText: 'Cards' }).press('Enter');
  await page.getByRole('button', { name: /bridge/ }).press('Enter');
  await page.getByRole('button', { name: 'Pick', exact: true }).press('Enter');
  for (const key of ['p', 'p', 'Enter']) await page.keyboard.press(key);
  const aimed = await exported(page);
  assert.deepEqual([aimed.tiles.slice(0, 3).map(({ side }) => side), aimed.decks.Luck[0].action.target], [[0, 0, undefined], 11]);

  await page.getByRole('button', { name: 'Remove this card' }).press('Enter');
  assert.equal(await page.locator(':focus').innerText(), 'Add a card');
  await page.getByRole('button', { name: 'Remove this deck' }).press('Enter');
  const bare = await exported(page);
  assert.deepEqual([bare.decks, bare.tiles[2].action], [undefined, undefined]);
  for (const key of ['Control+z', 'Control+z']) await page.keyboard.press(key);
  assert.deepEqual(await exported(page), aimed);
});

test('on a phone, in Portuguese, every new form fits and is accessible', async (t) => {
  const page = await suite.open(t, { ...PHONE, query: '&lang=pt' });
  await openBoard(page, cardBoard());
  for (const title of ['Dados', 'Peças e lados', 'Cartas']) await unfold(page, title);
  await page.getByRole('button', { name: 'Adicionar um dado' }).tap();
  await page.getByRole('button', { name: /Uma ponte/ }).tap();
  await page.getByRole('button', { name: 'Dar lados às casas…' }).tap();
  await tile(page, 1).tap();
  await tile(page, 1).locator('.side').waitFor();
  const overflow = () => ['html', '.panel', '.tools'].map((part) => document.querySelector(part)).map((part) => part.scrollWidth - part.clientWidth);
  assert.deepEqual(await page.evaluate(overflow), [0, 0, 0]);
  await assertAccessible(page);
});

test('print gives the rules in words, and every copy of every card', async (t) => {
  const page = await suite.open(t);
  const board = { ...cardBoard(), rules: { dice: [4, 4], meet: 'capture' } };
  board.tiles[4].action = { type: 'PUSH_BACK', steps: 3 };
  board.tiles[5].meet = 'block';
  await openBoard(page, board);
  await page.emulateMedia({ media: 'print' });
  assert.match(await page.locator('.rules').innerText(), /2 dice and add them up[^]*capture/);
  assert.match(await page.locator('.legend ul').innerText(), /Draw a card from “Luck”[^]*moves back 3[^]*Safe/);
  const cards = (await page.locator('.cutout').allInnerTexts()).map((text) => text.split(/\n+/));
  assert.deepEqual(cards, [...Array(2).fill(['LUCK', 'A <b>bridge</b>', 'Go to 9.']), ...Array(5).fill(['LUCK', 'A nap', 'Nothing happens.'])]);
});

test('Ludo, Ur and Festa come out as they went in, and their figures are called sampled', async (t) => {
  for (const name of ['ludo', 'ur', 'festa']) {
    const page = await suite.open(t);
    const file = `boards/${name}/${name}.json`;
    const board = JSON.parse(readFileSync(file));
    await page.getByTestId('board-file').setInputFiles(file);
    await awaitTiles(page, board.tiles.length);
    await awaitText(page, 'forecast', /sampled/);
    assert.deepEqual(await exported(page), board);
  }
});

test('a tile is given a challenge, and the rounds another', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(8));
  await tile(page, 3).click();
  await page.getByLabel('When a piece stops here').selectOption({ label: 'Challenge' });
  await page.getByRole('combobox', { name: /^Game/ }).selectOption({ label: 'Gems' });
  const enter = async (label, text) => {
    await page.getByLabel(label).fill(text);
    await page.keyboard.press('Enter');
  };
  await enter('Steps for first place', '3; 1');
  await enter('Steps for first place', 'three');
  await page.getByText('Write up to 8 whole numbers').waitFor();
  await screenshot(page, 'editor-challenge');
  await page.locator('summary', { hasText: 'Name and rules' }).click();
  await enter('Rounds between challenges', '3');
  const { version, rules, tiles } = await exported(page);
  assert.deepEqual([version, rules.challenge_every, tiles[2].action], [2, 3, { type: 'CHALLENGE', game: 'gems', prizes: [3, 1] }]);
});
