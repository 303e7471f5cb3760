// From a teacher's spreadsheet to the report.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, assertAccessible, assertNoFaults, launch, newDevice, screenshot, until } from './harness/browser.mjs';
import { PROJECTOR, SMALL_PHONE, downloadReport, loadQuestions, nextQuestion, offerQuestions, pick, sums } from './harness/class.mjs';
import { createRoom, gather, joinRoom, play, players } from './harness/room.mjs';
import { startServer } from './harness/server.mjs';
import { boxes, loadBoard, loadedLine, texts } from './harness/table.mjs';

async function lobby(t, names = ['Ana'], options = {}) {
  const server = await startServer(t);
  return gather(await launch(t), server.url, names, options);
}

/** A teacher's projector with two teams, on a line of `last` tiles, and these pupils' phones. */
async function classroom(t, names, questions, last) {
  const [server, browser] = [await startServer(t), await launch(t)];
  const teacher = await newDevice(browser, PROJECTOR);
  const link = await createRoom(teacher, server.url, 'Teacher');
  await loadBoard(teacher, loadedLine(last, 1));
  await loadQuestions(teacher, questions);
  await teacher.getByTestId('teams').selectOption('2');
  await until('there are two teams', async () => (await players(teacher)).length === 2);
  const pupils = [];
  for (const name of names) {
    pupils.push(await newDevice(browser, SMALL_PHONE));
    await joinRoom(pupils.at(-1), link, name);
  }
  return { teacher, pupils, pages: [teacher, ...pupils] };
}

const says = (page, id, text) => page.getByTestId(id).filter({ hasText: text }).waitFor();
const number = (question) => question.match(/\d+/)[0];

async function assertInView(page, id) {
  const { width, height } = page.viewportSize();
  for (const box of await boxes(page.getByTestId(id))) assert.ok(box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height, id);
}

test('the preview lists what it left out, takes corrected columns, and refuses what is no table', async (t) => {
  const { host } = await lobby(t, ['Ana'], { device: PHONE });
  await offerQuestions(host, '%PDF-1.7', 'test.pdf');
  await says(host, 'error', /test\.pdf.*neither text nor a spreadsheet/);

  await offerQuestions(host, 'Review\nQuestion;Option 1;Option 2;Answer\n<b>Peru</b>?;Quito;Lima;B\nWhich?;x;y;7');
  await says(host, 'skipped-row', /4.*“7”/);
  assert.deepEqual(await texts(host.getByTestId('read-question')), ['<b>Peru</b>?✓ LimaQuito']);
  await assertAccessible(host);
  await host.keyboard.press('Escape');

  await host.getByTestId('paste-questions').click();
  await host.getByTestId('questions-text').fill('Lima\tPeru\nQuito\tEcuador');
  await host.getByTestId('columns').click();
  await host.getByTestId('column').first().selectOption({ label: 'Right answer' });
  await host.getByTestId('column').last().selectOption({ label: 'Question' });
  await host.getByTestId('cards-as').selectOption('choices');
  assert.deepEqual(await texts(host.getByTestId('read-question')), ['Peru✓ LimaQuito', 'Ecuador✓ QuitoLima']);
  await host.getByTestId('use-questions').click();
  await says(host, 'questions-summary', '2 questions');
  await host.reload();
  await says(host, 'questions-summary', '2 questions');

  await host.getByTestId('fit-board').click();
  await host.getByTestId('board-name').waitFor();
  assert.equal(await host.getByTestId('questions-when').inputValue(), 'round');
  assertNoFaults(host);
});

test('a class answers in teams, and the report says who knew what until it is deleted', async (t) => {
  const { teacher, pupils, pages } = await classroom(t, ['João', '=1+1', '<b>Cy</b>'], sums(5), 2);
  await teacher.getByTestId('pupil').filter({ hasText: '<b>Cy</b>' }).click();
  await teacher.getByTestId('pupil-name').fill('@Cy');
  await teacher.getByTestId('save-pupil').click();
  await says(pupils[0], 'pupil', '@Cy');
  await assertInView(teacher, 'room-code');
  await assertAccessible(teacher);
  await screenshot(teacher, 'projector-lobby');
  await teacher.getByTestId('start-game').click();

  const first = number(await nextQuestion(pages));
  await pick(pupils[0], `is ${first}`);
  await pupils[0].reload();
  await says(pupils[0], 'answer-state', 'received');
  await pick(pupils[1], `not ${first}`);
  await says(teacher, 'answered', '2 of 3');
  await teacher.reload();
  await says(teacher, 'answered', '2 of 3');
  for (const page of [teacher, pupils[2]]) {
    await assertInView(page, 'answer');
    await assertAccessible(page);
  }
  await screenshot(teacher, 'projector-question');
  await screenshot(pupils[2], 'pupil-question');
  await pick(pupils[2], `never ${first}`);
  await says(teacher, 'verdict', '1 of 3');
  await says(pupils[1], 'explanation', `Because of ${first}.`);
  assert.deepEqual(await teacher.getByTestId('mark').evaluateAll((marks) => marks.map((mark) => mark.dataset.right)), ['true', 'false']);
  await assertAccessible(pupils[1]);
  await teacher.getByTestId('continue').click();

  // João had the die first, and now it is his team mate's.
  await pupils[0].getByTestId('roll').click();
  const second = number(await nextQuestion(pages));
  for (const pupil of pupils) await pick(pupil, `is ${second}`);
  await teacher.getByTestId('continue').click();
  await says(teacher, 'roller', '@Cy');
  await play(pages);

  await teacher.reload();
  const { text, rows } = await downloadReport(teacher);
  assert.ok(text.startsWith('\ufeff'));
  assert.deepEqual(rows.slice(1).map((row) => row.toSpliced(1, 1).join()).sort(), [
    `'=1+1,1,2,not ${first},0,is ${second},1`,
    `'@Cy,1,2,never ${first},0,is ${second},1`,
    `João,2,2,is ${first},1,is ${second},1`,
  ]);
  assert.equal(await pupils[0].getByTestId('report').count(), 0);
  await teacher.getByTestId('show-report').click();
  await says(teacher, 'most-missed', new RegExp(`Sum ${first}.*2 of 3`));
  await assertAccessible(teacher);
  await screenshot(teacher, 'report');
  await teacher.getByTestId('delete-report').click();
  await teacher.getByTestId('confirm').click();
  await teacher.getByTestId('report').waitFor({ state: 'detached' });
  assertNoFaults(...pages);
});

test('the teacher extends, pauses, overrules and marks by hand, and pupils wait for that page', async (t) => {
  const { teacher, pupils: [pupil], pages } = await classroom(t, ['Bia'], sums(3, { typed: true }), 9);
  await teacher.getByTestId('start-game').click();
  await nextQuestion(pages);
  await teacher.getByTestId('pause-question').click();
  await teacher.getByTestId('paused').waitFor();
  const left = Number(await teacher.getByTestId('countdown').textContent());
  await teacher.getByTestId('extend-question').click();
  await says(pupil, 'countdown', String(left + 15));
  await teacher.getByTestId('continue').click();

  await pupil.getByTestId('typed-answer').fill('<i>near</i>');
  await pupil.keyboard.press('Enter');
  await teacher.getByTestId('written-answers').click();
  await says(pupil, 'verdict', 'Not this time');
  await teacher.getByTestId('overrule').filter({ hasText: '<i>near</i>' }).click();
  await says(pupil, 'verdict', 'Right!');
  await teacher.getByTestId('mark').last().click();
  await teacher.getByTestId('continue').click();
  await nextQuestion(pages);
  assert.deepEqual((await players(pupil)).map(({ tile }) => tile), ['1', '1']);

  const address = teacher.url();
  await teacher.goto('about:blank');
  await pupil.locator('[data-testid="connection"][data-kind="reconnecting"]').waitFor();
  await teacher.goto(address);
  await teacher.getByTestId('skip-question').click();
  await nextQuestion(pages);
  assert.deepEqual((await players(teacher)).map(({ tile }) => tile), ['2', '2']);
  assertNoFaults(...pages);
});

test('friends answer on tiles by keyboard, in Portuguese, and play on without the questions\' owner', async (t) => {
  const { host, guests: [guest], pages } = await lobby(t, ['Ana', 'Bia'], { device: { locale: 'pt-BR' } });
  await loadBoard(host, loadedLine(30, 2));
  await loadQuestions(host, sums(4));
  await host.getByTestId('questions-when').selectOption('tiles');
  await says(guest, 'questions-summary', '4 perguntas');
  await host.getByTestId('start-game').click();
  const asked = number(await nextQuestion(pages));
  await says(guest, 'question', 'Ana');
  assert.equal(await guest.locator('[data-testid="answer"]:enabled').count(), 0);
  await host.keyboard.press(String(1 + (await texts(host.getByTestId('answer'))).indexOf(`is ${asked}`)));
  await until('a right answer moves Ana on', async () => (await players(guest))[0].tile === '4');

  await host.close();
  await guest.getByTestId('no-questions').waitFor();
  await guest.getByTestId('roll').click();
  await until('Bia is asked nothing', async () => (await players(guest))[1].tile === '2');
  assertNoFaults(...pages);
});

test('pupils choose teams, double clicks do no harm, and the teacher leaves and comes back to the lesson', async (t) => {
  const { teacher, pupils: [ana, bo, cy], pages } = await classroom(t, ['Ana', 'Bo', 'Cy'], sums(3), 9);
  await teacher.getByTestId('teams-chosen').check();
  await bo.getByTestId('choose-team').click();
  await until('Bo is in the first team', async () => (await players(bo))[0].me);
  await teacher.getByTestId('pupil').filter({ hasText: 'Cy' }).click();
  await teacher.getByTestId('remove-pupil').click();
  await teacher.getByTestId('confirm').click();
  await cy.getByTestId('player').first().waitFor({ state: 'detached' });
  await teacher.getByTestId('reactions-off').check();
  await teacher.getByTestId('start-game').click();

  const asked = number(await nextQuestion([teacher]));
  await ana.getByTestId('answer').filter({ hasText: `is ${asked}` }).dblclick();
  await says(teacher, 'answered', '1 of 2');
  await teacher.getByTestId('close-question').dblclick();
  await says(bo, 'verdict', 'No answer');
  await teacher.getByTestId('continue').dblclick();
  await says(teacher, 'roller', 'Ana');
  await teacher.getByTestId('pass-die').click();
  assert.equal(await bo.getByTestId('react').isVisible(), false);
  await bo.getByTestId('roll').click();

  const open = await nextQuestion([teacher]);
  await teacher.goBack();
  await teacher.getByTestId('confirm').click();
  await teacher.getByTestId('resume').click();
  await teacher.getByTestId('continue').click();
  assert.equal(await nextQuestion([teacher]), open);
  await teacher.getByTestId('menu').click();
  assert.deepEqual((await downloadReport(teacher)).rows.slice(1).map(([name, , right, all]) => [name, right, all]), [['Ana', '1', '1'], ['Bo', '0', '1']]);
  assertNoFaults(...pages);
});
