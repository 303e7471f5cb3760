// How long a question takes to reach the last of a class, and what a question costs the host, beside smaller classes.
// The host is a page. The pupils are `ggboard bot`s on the same machine, and each answers at once.
// All are wrong, so that the teacher's click on Continue leads straight to the next question.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch, newDevice, until } from '../e2e/harness/browser.mjs';
import { PROJECTOR, loadQuestions, sums } from '../e2e/harness/class.mjs';
import { watchConnections } from '../e2e/harness/faults.mjs';
import { createRoom, players } from '../e2e/harness/room.mjs';
import { ggboard, startServer } from '../e2e/harness/server.mjs';
import { delayConnections, hideAddresses } from './delay.mjs';
import { median, report } from './report.mjs';

const QUESTIONS = 21;
const ROUND_TRIP_MS = 20;

const server = await startServer(null);

/**
 * The median milliseconds until the last pupil has a question, and the processor's milliseconds in the host's
 * whole browser for each question.
 * @param {number} size
 * @param {number} roundTripMs
 */
async function lesson(size, roundTripMs) {
  const browser = await launch(null);
  const [host, processes] = [await newDevice(browser, PROJECTOR), await browser.newBrowserCDPSession()];
  const worked = async () => (await processes.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + 1000 * cpuTime, 0);
  await watchConnections(host);
  if (roundTripMs) await Promise.all([delayConnections(host, roundTripMs), hideAddresses(host)]);
  const link = await createRoom(host, server.url, 'Teacher');
  await loadQuestions(host, sums(QUESTIONS + 1, { typed: true }));
  await host.getByTestId('teams').selectOption('8');
  await until('there are eight teams', async () => (await players(host)).length === 8);
  /** @type {number[]} */
  const seen = [];
  const pupils = Array.from({ length: size }, () => spawn(ggboard, ['bot', link, '--policy', 'random']));
  try {
    for (const { stderr } of pupils) createInterface(stderr).on('line', (line) => line.startsWith('Asked') && seen.push(performance.timeOrigin + performance.now()));
    await until('all are there', async () => await host.locator('[data-testid="pupil"][data-connected="true"]').count() === size);
    await host.waitForFunction((count) => Reflect.get(window, 'channels').filter((/** @type {RTCDataChannel} */ { readyState }) => readyState === 'open').length >= 2 * count, size);
    await host.getByTestId('start-game').click();
    await host.getByTestId('continue').waitFor();
    const [delays, before] = [/** @type {number[]} */ ([]), await worked()];
    for (let asked = 0; asked < QUESTIONS; asked += 1) {
      await sleep(1500);
      seen.length = 0;
      const clicked = await host.getByTestId('continue').evaluate((/** @type {HTMLElement} */ button) => {
        const now = performance.timeOrigin + performance.now();
        button.click();
        return now;
      });
      await until('all have the question', () => seen.length === size);
      delays.push(Math.max(...seen) - clicked);
    }
    return { delay: median(delays), work: (await worked() - before) / QUESTIONS };
  } finally {
    for (const pupil of pupils) pupil.kill('SIGKILL');
    await browser.close();
  }
}

try {
  const [one, twelve, all] = [await lesson(1, ROUND_TRIP_MS), await lesson(12, ROUND_TRIP_MS), await lesson(48, ROUND_TRIP_MS)];
  const [nearOne, nearAll] = [await lesson(1, 0), await lesson(48, 0)];
  const lone = { peer_name: 'a lone guest', unit: 'ms', goal: 'at most 3 times' };
  report({ what: `a question, from the host's click to the last of 48 pupils, ${ROUND_TRIP_MS} ms link`, ours: all.delay, peer: one.delay, ...lone });
  report({ what: 'the same with no delay on the link', ours: nearAll.delay, peer: nearOne.delay, ...lone });
  report({ what: 'the host\'s CPU time for a question, 48 pupils', ours: all.work, peer: twelve.work, peer_name: '12 pupils', unit: 'ms', goal: 'at most 4 times' });
} finally {
  await server.stop();
}
