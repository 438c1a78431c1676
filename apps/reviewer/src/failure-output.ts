// What a fixer and a person are shown of a failed command.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { failureExcerpt } from '@slipway/gates';
import type { ProcessResult } from '@slipway/sandbox';
import type { TestRun } from './run-commands';
import { describeFailures, testsThat } from './test-results';

/** All that a process printed. Of a very long output, the two streams hold more than their mixture does. */
export function logOf({ output, stdout, stderr }: ProcessResult): string {
  return output.length < stdout.length + stderr.length ? `${stdout}\n${stderr}` : output;
}

/** The failing tests with their messages. Where a ledger has no message, the parts of the log that show a failure. */
export function failureOutputOf({ context }: JobEnvironment, { process, ledger }: TestRun, maxLength: number): string {
  const failed = testsThat('failed', ledger);
  const hasMessages = failed.length > 0 && failed.every(({ failure }) => failure?.trim());
  if (hasMessages) return describeFailures(failed, maxLength);
  // Masked before it is cut, since the middle of a private key is not recognised.
  const log = context.masker.text(logOf(process));
  if (failed.length === 0) return failureExcerpt(log, maxLength);
  return `${describeFailures(failed, maxLength / 2)}\n\n${failureExcerpt(log, maxLength / 2)}`;
}
