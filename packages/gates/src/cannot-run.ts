import type { BaseCommand } from '@slipway/contracts';
import type { ProcessResult } from '@slipway/sandbox';
import { tailOf } from './output';

export type FailureAtBase = Pick<BaseCommand, 'cannot_run'>;

/** The shell's "not executable" and "not found". */
const SHELL_STATUSES: readonly unknown[] = [126, 127];

/** These launchers exit with statuses of their own, so their messages are matched instead. */
const LAUNCHER_MESSAGES = [
  /^g?make(\[\d+\])?: \*\*\* (.* Error 12[67]$|No rule to make target '[^']+'\. +Stop)/m,
  /^npm (error|ERR!) Missing script: /m,
  /ERR_PNPM_NO_SCRIPT|^sh: (\d+: |line \d+: )?\S+: (command )?not found\n.*ELIFECYCLE/m,
  /^error Command ".+" not found\./m,
  /^\S*python[\d.]*: No module named /m,
  /^error: no such (sub)?command: /m,
  /^error: '[\w-]+' is not installed for the toolchain /m,
  /^error: toolchain '[\w.-]+' is not installed/m,
  /^error: Failed to spawn: `|^Command not found: \S+$/m,
  /npx canceled due to missing packages|ERR_PNPM_RECURSIVE_EXEC_FIRST_FAIL.*not found/,
];

/** Whether a command failed because its program is missing. Such a failure says nothing about the code. */
export function cannotRun({ ending, exitCode, output }: ProcessResult): boolean {
  if (ending !== 'exited' || exitCode === 0) return false;
  const end = tailOf(output, 1000);
  return SHELL_STATUSES.includes(exitCode) || LAUNCHER_MESSAGES.some((message) => message.test(end));
}

/**
 * What is to blame for a failed check. `atBase` is how it failed at the base, if it did. If its program is missing on
 * only one side, the two failures differ, and so the change is to blame.
 */
export function blameFor(
  result: ProcessResult,
  atBase: FailureAtBase | undefined,
): 'change' | 'base' | 'missing_program' {
  if (!atBase || cannotRun(result) !== atBase.cannot_run) return 'change';
  return cannotRun(result) ? 'missing_program' : 'base';
}
