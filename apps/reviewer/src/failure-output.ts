// What a fixer and a person are shown of a failed command.
import { failureExcerpt } from '@slipway/gates';
import type { ProcessResult } from '@slipway/sandbox';
import type { TestRun } from './run-commands';
import { describeFailures, testsThat } from './test-results';

/** All that a process printed. Of a very long output, the two streams hold more than their mixture does. */
export function logOf({ output, stdout, stderr }: ProcessResult): string {
  return output.length < stdout.length + stderr.length ? `${stdout}\n${stderr}` : output;
}

/** The failing tests with their messages. Where a ledger has no message, the parts of the log that show a failure. */
export function failureOutputOf({ process, ledger }: TestRun, maxLength: number): string {
  const failed = testsThat('failed', ledger);
  if (failed.length === 0) return failureExcerpt(logOf(process), maxLength);
  const hasMessages = failed.every(({ failure }) => failure?.trim());
  if (hasMessages) return describeFailures(failed, maxLength);
  return `${describeFailures(failed, maxLength / 2)}\n\n${failureExcerpt(logOf(process), maxLength / 2)}`;
}
