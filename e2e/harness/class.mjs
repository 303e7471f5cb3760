// What a teacher and a class do, through the pages' documented hooks alone.
import { readFileSync } from 'node:fs';
import { until } from './browser.mjs';
import { takeTurn } from './room.mjs';

/** @import { Page } from 'playwright-core' */

export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/**
 * A spreadsheet of sums that stay open for five minutes. "Sum 3?" is answered by "is 3".
 * @param {number} count
 */
export function sums(count, { typed = false } = {}) {
  const row = (/** @type {number} */ n) => `Sum ${n}?,is ${n},${typed ? ',' : `not ${n},never ${n}`},Because of ${n}.,300`;
  return ['Question,Right answer,Wrong answer 1,Wrong answer 2,Explanation,Seconds', ...Array.from({ length: count }, (_, n) => row(n + 1))].join('\n');
}

/**
 * Opens the preview of a file.
 * @param {Page} page
 * @param {string} text
 */
export function offerQuestions(page, text, name = 'questions.csv') {
  return page.getByTestId('questions-file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
}

/**
 * Gives the host's room these questions.
 * @param {Page} host
 * @param {string} text
 */
export async function loadQuestions(host, text) {
  await offerQuestions(host, text);
  await host.getByTestId('use-questions').click();
  await host.getByTestId('questions-when').waitFor();
}

/**
 * Rolls for all `pages` until the first shows an open question, and returns its text.
 * @param {Page[]} pages
 */
export function nextQuestion(pages) {
  return until('a question is open', async () => {
    const text = await pages[0].evaluate(() => document.querySelector('[data-testid="question"][data-closed="false"] h2')?.textContent);
    if (!text) await Promise.all(pages.map((page) => page.evaluate(takeTurn)));
    return text ?? false;
  });
}

/**
 * @param {Page} page
 * @param {string} option
 */
export function pick(page, option) {
  return page.getByTestId('answer').filter({ has: page.getByText(option, { exact: true }) }).click();
}

/**
 * The report's file, and its rows down to the last pupil. No cell of these tests holds a comma.
 * @param {Page} host
 */
export async function downloadReport(host) {
  const [download] = await Promise.all([host.waitForEvent('download'), host.getByTestId('report').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const rows = text.slice(1).split('\r\n').map((line) => line.split(/[,;]/).map((cell) => cell.replace(/^"|"$/g, '')));
  return { text, rows: rows.slice(0, rows.findIndex((row) => !row[0])) };
}
