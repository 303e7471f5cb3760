// The editor lists and edits a board's questions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible } from './harness/browser.mjs';
import { offerQuestions, sums } from './harness/class.mjs';
import { download, drawPicture, editorSuite, exported, lineBoard, openBoard, tile } from './harness/editor.mjs';

const suite = editorSuite();

test('questions are imported, written with a picture, undone, and exported as a table that reads back', async (t) => {
  const page = await suite.open(t, PHONE);
  await openBoard(page, lineBoard(8));
  await page.locator('summary', { hasText: 'Questions' }).click();
  await offerQuestions(page, sums(2));
  await page.getByTestId('use-questions').click();
  await page.getByTestId('listed-question').nth(1).waitFor();
  await page.getByTestId('add-question').click();
  await page.getByTestId('question-text').fill('=Which <b>trail</b>?');
  await page.getByTestId('question-right').fill('this one');
  await page.getByTestId('question-wrong').fill('that one\nneither');
  await page.keyboard.press('Tab');
  await page.getByTestId('question-picture').setInputFiles(await drawPicture(page));
  await page.locator('img.question-picture').waitFor();
  await assertAccessible(page);

  const { version, questions } = await exported(page);
  const { picture, ...written } = questions[2];
  assert.deepEqual([version, questions.length, written], [2, 3, { text: '=Which <b>trail</b>?', right: ['this one'], wrong: ['that one', 'neither'] }]);
  assert.match(picture, /^data:image\//);

  const table = await download(page, page.getByTestId('export-questions'));
  await page.getByRole('button', { name: 'Remove all' }).click();
  await page.getByTestId('undo').click();
  assert.equal(await page.getByTestId('listed-question').count(), 3);
  await page.getByTestId('redo').click();
  await offerQuestions(page, String(table));
  await page.getByTestId('use-questions').click();
  await page.getByTestId('listed-question').nth(2).waitFor();
  assert.deepEqual((await exported(page)).questions, questions);
});

test('a tile is made to ask, with a prize for the right answer', async (t) => {
  const page = await suite.open(t);
  await openBoard(page, { ...lineBoard(8), version: 2, questions: [{ text: 'Ready?', right: ['yes'] }] });
  await tile(page, 3).click();
  await page.getByLabel('When a piece stops here').selectOption({ label: 'Answer a question' });
  const { type, right } = (await exported(page)).tiles[2].action;
  assert.deepEqual([type, right.type], ['QUESTION', 'MOVE_FORWARD']);
});
