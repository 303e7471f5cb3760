// The fullest class: two phones, and 46 native clients that guess and say what they sent.
import assert from 'node:assert/strict';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { assertNoFaults, launch, newDevice, screenshot, until } from './harness/browser.mjs';
import { PROJECTOR, SMALL_PHONE, downloadReport, loadQuestions, nextQuestion, pick, sums } from './harness/class.mjs';
import { createRoom, joinRoom, play, players } from './harness/room.mjs';
import { runBot, startServer } from './harness/server.mjs';
import { loadBoard, loadedLine } from './harness/table.mjs';

const [QUESTIONS, NATIVE] = [20, 46];

test('48 pupils answer 20 questions through drop-outs and a reload, and the report is what they sent', { skip: process.platform === 'win32' }, async (t) => {
  const [server, browser] = [await startServer(t), await launch(t)];
  const teacher = await newDevice(browser, PROJECTOR);
  const link = await createRoom(teacher, server.url, 'Teacher');
  await loadBoard(teacher, loadedLine(QUESTIONS, 1));
  await loadQuestions(teacher, sums(QUESTIONS));
  await teacher.getByTestId('teams').selectOption('8');
  await until('there are eight teams', async () => (await players(teacher)).length === 8);
  const present = (count) => until(`${count} pupils are there`, async () => await teacher.locator('[data-testid="pupil"][data-connected="true"]').count() === count);

  const [sent, phones, natives] = [{}, [], []];
  for (let index = 0; index < NATIVE; index += 1) {
    const [name, answers] = [`Pupil ${index + 1}`, {}];
    const bot = runBot(t, link, '--name', name, '--policy', 'random');
    // One that fails is missed by the counts below.
    bot.catch(() => {});
    createInterface(bot.child.stderr).on('line', (line) => {
      const [, question, answer] = line.match(/Asked “(.*)”, guessed “(.*)”/) ?? [];
      if (question) answers[question] ??= answer;
    });
    sent[name] = answers;
    natives.push({ answers, process: bot.child });
    if (index % 8 === 7) await present(index + 1);
  }
  for (const name of ['Inês', 'João']) {
    phones.push(Object.assign(await newDevice(browser, SMALL_PHONE), { answers: sent[name] = {} }));
    await joinRoom(phones.at(-1), link, name);
  }
  await present(48);
  await screenshot(teacher, 'projector-full-class');
  await teacher.getByTestId('start-game').click();

  let away = [];
  for (let round = 0; round < QUESTIONS; round += 1) {
    const question = await nextQuestion([teacher, ...phones]);
    await teacher.getByTestId('answered').filter({ hasText: new RegExp(`^${NATIVE - away.length} of`) }).waitFor();
    for (const [index, phone] of phones.entries()) {
      if (index === 1 && round % 9 === 5) await (round === 5 ? phone : teacher).reload();
      phone.answers[question] = `${(round + index) % 3 ? 'is' : 'not'} ${question.match(/\d+/)}`;
      await pick(phone, phone.answers[question]);
    }
    // The first team wins with the last question.
    const mark = teacher.getByTestId('mark').first();
    if (await mark.getAttribute('data-right') === 'false') await mark.click();
    for (const native of away) {
      native.answers[question] = '';
      native.process.kill('SIGCONT');
    }
    await present(48);
    away = round % 8 === 1 ? natives.slice(round, round + 3) : [];
    for (const native of away) native.process.kill('SIGSTOP');
    await teacher.getByTestId('continue').click();
  }
  await play([teacher, ...phones]);

  const [header, ...rows] = (await downloadReport(teacher)).rows;
  const columns = header.flatMap((title, column) => (title.endsWith('?') ? [[title.replace(/^\d+\. /, ''), column]] : []));
  assert.equal(columns.length, QUESTIONS);
  assert.deepEqual(Object.fromEntries(rows.map((row) => [row[0], Object.fromEntries(columns.map(([question, column]) => [question, row[column]]))])), sent);
  for (const row of rows) assert.equal(Number(row[2]), Object.values(sent[row[0]]).filter((answer) => answer.startsWith('is')).length);
  assertNoFaults(teacher, ...phones);
});
