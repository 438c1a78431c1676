// The entry of dist/stack.js. `slipway up` imports it; any other command starts it as a process of its own.
import { messageOf } from '@slipway/contracts';
import type { StartReport } from './background';
import { startStack } from './serve';
import { stackBundle } from './startup-settings';

export { startStack };

function report(message: StartReport): Promise<unknown> {
  // The command may have been interrupted, and the stack carries on without it.
  return new Promise((resolve) => process.send?.(message, undefined, undefined, resolve) ?? resolve(null));
}

if (process.argv[1] === stackBundle()) {
  try {
    const progress = (line: string): void => void report({ type: 'progress', line });
    const { stopped } = await startStack({ env: process.env, configFile: process.argv[2], progress }, 'background');
    process.stderr.write(`${new Date().toISOString()} The embedded stack is ready, as process ${process.pid}.\n`);
    await report({ type: 'ready' });
    await stopped;
    process.exit(0);
  } catch (error) {
    process.stderr.write(`${messageOf(error)}\n`);
    await report({ type: 'failed', reason: messageOf(error) });
    process.exit(1);
  }
}
