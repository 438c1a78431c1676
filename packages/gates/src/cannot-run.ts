import type { ProcessResult } from '@slipway/sandbox';
import { closingText } from './output';

/** The shell's "not executable" and "not found". */
const SHELL_STATUSES: readonly unknown[] = [126, 127];

/** What launchers say that turn those into a status of their own: make, npm, pnpm, Yarn, Python and Cargo. */
const LAUNCHER_MESSAGES = [
  /^g?make(\[\d+\])?: \*\*\* (.* Error 12[67]$|No rule to make target '[^']+'\. +Stop)/m,
  /^npm (error|ERR!) Missing script: /m,
  /ERR_PNPM_NO_SCRIPT|^sh: (\d+: |line \d+: )?\S+: (command )?not found\n.*ELIFECYCLE/m,
  /^error Command ".+" not found\./m,
  /^\S*python[\d.]*: No module named /m,
  /^error: no such (sub)?command: /m,
];

/** Whether a command failed for want of its program, and so judged nothing. */
export function cannotRun({ ending, exitCode, output }: ProcessResult): boolean {
  if (ending !== 'exited' || exitCode === 0) return false;
  const end = closingText(output, 1000);
  return SHELL_STATUSES.includes(exitCode) || LAUNCHER_MESSAGES.some((message) => message.test(end));
}

/**
 * What a failed check says of a change. `atBase` is how it failed at the base, if it did.
 * A check that runs on only one of the two has no old failure to hide behind.
 */
export function blameFor(
  result: ProcessResult,
  atBase: ProcessResult | undefined,
): 'change' | 'base' | 'missing_program' {
  if (!atBase || cannotRun(result) !== cannotRun(atBase)) return 'change';
  return cannotRun(result) ? 'missing_program' : 'base';
}
