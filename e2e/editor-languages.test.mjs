// The editor on other people's computers: their language, keyboard, colours and translator, and their long words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, screenshot, until } from './harness/browser.mjs';
import { awaitText, awaitTiles, boardFile, editorSuite, exported, lineBoard, openBoard, press, tile } from './harness/editor.mjs';
import { LONG_LABELS, labelsOffTheirTiles } from './harness/labels.mjs';

const suite = editorSuite();

/** Presses the key at `code`, on a layout where it types `key`. */
async function type(page, key, code, { ctrl = false, keyCode = 0 } = {}) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp']) {
    await devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers: ctrl ? 2 : 0, windowsVirtualKeyCode: keyCode });
  }
}

/** Does to the page what a browser's translator does: each text node that may be translated gives way to an element. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector('.editor'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter(({ parentElement }) => !parentElement.closest('[translate="no"], font, option'))) {
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
  });
}

test('in Portuguese, problems are explained in Portuguese', async (t) => {
  const page = await suite.open(t, { ...PHONE, query: '&lang=pt' });
  await page.getByTestId('board-file').setInputFiles({ ...boardFile({}), buffer: Buffer.from('{"tiles": [1 2]}') });
  await awaitText(page, 'error', 'linha 1: o JSON não é válido: deveria vir uma vírgula, mas veio "2"');

  const board = lineBoard(5);
  Object.assign(board.tiles[1], { x: 'left', label: 'Praça da República' });
  board.tiles[2].action = { type: 'SKIP_TRUN' };
  await openBoard(page, board);
  await awaitText(page, 'problems', 'Casa Praça da República: "x" deve ser um número de pixels como 412 ou 412.5, dentro de ±10⁹, e não "left"');
  await awaitText(page, 'problems', 'Casa 3: a ação "SKIP_TRUN" não existe; você quis dizer "SKIP_TURN"?');
  await awaitText(page, 'problems', 'Casa Praça da República: o rótulo "Praça da República" é longo demais, e aparece encurtado');
  await page.getByTestId('problems').scrollIntoViewIfNeeded();
  await screenshot(page, 'editor-problems-pt');
});

test('long labels stay on their tiles, on screen and on paper, and the file keeps them whole', async (t) => {
  const page = await suite.open(t);
  const board = { ...lineBoard(LONG_LABELS.length + 2), name: 'N'.repeat(5_000_000) };
  LONG_LABELS.forEach((label, index) => Object.assign(board.tiles[index + 1], { label, action: { type: 'MOVE_BACK', target: index + 1 } }));
  await openBoard(page, board);
  await awaitText(page, 'problems', 'is shown shortened');
  await tile(page, 2).click();
  await page.getByRole('heading', { name: `Tile ${'x'.repeat(23)}…` }).waitFor();
  assert.deepEqual(await labelsOffTheirTiles(page.locator('.sheet')), []);
  const longest = await page.evaluate(() => Math.max(document.body.textContent.length, ...[...document.querySelectorAll('input')].map(({ value }) => value.length)));
  assert.ok(longest <= 20_000, `the page holds a text of ${longest} characters`);
  await screenshot(page, 'editor-long-labels');
  assert.ok(JSON.stringify(await exported(page)).length > 15_000_000);

  await page.emulateMedia({ media: 'print' });
  assert.deepEqual(await labelsOffTheirTiles(page.locator('.legend')), []);
  assert.equal(await page.locator('.legend h2').innerText(), `${'N'.repeat(79)}…`);
});

test('shortcuts work on Russian, Greek, French and Thai keyboards', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(4));
  await page.getByTestId('board-window').focus();
  await type(page, 'т', 'KeyN');
  await type(page, 'к', 'KeyR');
  await page.getByRole('button', { name: 'Remove', exact: true, pressed: true }).waitFor();
  await type(page, 'ν', 'KeyN');
  await page.keyboard.press('Delete');
  for (const [key, code, tiles] of [['я', 'KeyZ', 4], ['υ', 'KeyY', 3], ['z', 'KeyW', 4]]) {
    await type(page, key, code, { ctrl: true });
    await awaitTiles(page, tiles);
  }
  const width = async () => Math.round((await page.locator('.sheet').boundingBox()).width);
  const fitted = await width();
  for (const [key, code] of [['-', 'Digit6'], ['ข', 'Minus']]) {
    await type(page, key, code);
    await until(`${key} has zoomed out`, async () => (await width()) < fitted);
    await type(page, 'à', 'Digit0');
    await until('the board fits again', async () => (await width()) === fitted);
  }
});

test('the keys of an input method compose a message, and are no commands', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(4));
  await tile(page, 2).click();
  await page.getByLabel('Message').focus();
  const devtools = await page.context().newCDPSession(page);
  for (const text of ['に', 'にほ', 'にほん']) await devtools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await type(page, 'Escape', 'Escape', { keyCode: 229 });
  await devtools.send('Input.insertText', { text: '日本' });
  // Safari sends the key after the composition has ended.
  await type(page, 'Escape', 'Escape', { keyCode: 229 });
  await page.getByTestId('board-window').focus();
  await type(page, 'Backspace', 'Backspace', { keyCode: 229 });
  assert.equal(await page.getByLabel('Message').inputValue(), '日本');
  assert.equal((await exported(page)).tiles[1].message, '日本');
});

test('words that run from right to left end on the left, in fields, sentences and on tiles', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, lineBoard(4));
  await tile(page, 2).click();
  for (const field of ['Message', 'Label']) {
    await page.getByLabel(field).fill('שלום!');
    assert.equal(await page.getByLabel(field).evaluate((input) => getComputedStyle(input).direction), 'rtl');
  }
  const endsOnTheLeft = (element) => {
    const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT, ({ data }) => data === 'שלום!' || NodeFilter.FILTER_SKIP).nextNode();
    const [first, last] = [0, 4].map((index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().x;
    });
    return last < first;
  };
  assert.ok(await page.getByRole('heading', { name: 'שלום' }).evaluate(endsOnTheLeft));
  assert.ok(await tile(page, 2).evaluate(endsOnTheLeft));
  await page.emulateMedia({ media: 'print' });
  assert.ok(await page.locator('.legend li:nth-child(2) p').evaluate(endsOnTheLeft));
});

test('a translated page goes on changing, and the labels are not translated', async (t) => {
  const page = await suite.open(t);
  const board = lineBoard(4);
  board.tiles[2].label = 'Pond';
  await openBoard(page, board);
  await awaitText(page, 'saved', 'Draft saved');
  await tile(page, 2).click();
  await translate(page);
  assert.match(await page.locator('.chips').innerText(), /^Pond\s+CONNECT…$/);
  assert.equal(await tile(page, 3).textContent(), 'Pond');

  await page.getByLabel('Label').fill('Mill');
  await press(page, 'ADD');
  await awaitText(page, 'saved', /Draft saved/);
  await translate(page);
  assert.equal(await page.locator('.form h2').innerText(), 'TILE Mill');
  assert.equal(await page.locator('.hint').innerText(), 'TAP WHERE THE TILE AFTER Mill GOES.');
});

test('under forced colours the chosen tool and faces are marked', async (t) => {
  const page = await suite.open(t, { forcedColors: 'active', colorScheme: 'dark' });
  const board = lineBoard(4);
  board.tiles[1].action = { type: 'JAIL' };
  await openBoard(page, board);
  await tile(page, 2).click();
  const background = (button) => button.evaluate((element) => getComputedStyle(element).backgroundColor);
  for (const group of [page.locator('.tools'), page.locator('.form .faces')]) {
    const [chosen, other] = await Promise.all([true, false].map((pressed) => background(group.getByRole('button', { pressed }).first())));
    assert.notDeepEqual(chosen.match(/\d+/g).slice(0, 3), other.match(/\d+/g).slice(0, 3));
  }
  await screenshot(page, 'editor-forced-colours');
});
