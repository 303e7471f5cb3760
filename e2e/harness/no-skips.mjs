// A reporter for Node's test runner that fails the run if a test was skipped, and says which and why.

/** @param {AsyncIterable<import('node:test/reporters').TestEvent>} events */
export default async function* noSkips(events) {
  const skipped = [];
  for await (const { type, data } of events) {
    if (type === 'test:pass' && data.skip) skipped.push(`  ${data.name}: ${data.skip === true ? 'no reason given' : data.skip}\n`);
  }
  if (skipped.length === 0) return;
  process.exitCode = 1;
  yield `GGBOARD_NO_SKIPS is set, but these tests were skipped:\n${skipped.join('')}`;
}
