// For node's --import: starts a test file or a script again in a network of its own, so that its faults reach no other.
import { runIsolated } from './isolate.mjs';

const isRunner = process.execArgv.includes('--test');
if (!isRunner && !process.env.GGBOARD_OWN_NETWORK) {
  process.exit(runIsolated([process.execPath, ...process.execArgv, ...process.argv.slice(1)], 'inherit').status ?? 1);
}
