// A first try may run on a prepared copy, and a second try never does. So a command that does better the second time
// is either flaky or cannot work with the copy, and only the first is anybody's fault.
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import { clip } from '@slipway/contracts';
import { commandsToRetry, isSameCommand, runCommands, type RanCommand } from './run-commands';
import { testsThat } from './test-results';

/** Of two tries, the one with fewer failures says what is really broken. */
export function badnessOf({ process, ledger }: RanCommand): number {
  return succeeded(process) ? 0 : testsThat('failed', ledger).length || Number.MAX_SAFE_INTEGER;
}

/**
 * Tries such a command on another copy. If it does worse there too, the copy is given up, and this returns true:
 * the `first` try, which ran in `environment`, then says nothing.
 */
export async function dropCopyIfBad(
  environment: JobEnvironment,
  first: readonly RanCommand[],
  second: readonly RanCommand[],
): Promise<boolean> {
  const isWorse = (ran: RanCommand): boolean =>
    second.some((other) => isSameCommand(ran, other) && badnessOf(other) < badnessOf(ran));
  const suspects = first.filter(isWorse);
  if (!environment.prepared?.hasUsedCopy || suspects.length === 0) return false;
  return environment.atCommit(environment.workspace.at, async (third) => {
    const ran = await runCommands(third, commandsToRetry(first, suspects), 'once more on a prepared copy');
    // Meanwhile the test of the base, or another job, has given the copy up.
    if (!third.prepared?.hasUsedCopy) return true;
    const failing = ran.find((one) => isWorse(one) && suspects.some((other) => isSameCommand(one, other)));
    if (!failing) return false;
    await environment.prepared?.refuseCopy(`\`${clip(failing.command, 200)}\` fails on a copy of what it leaves`);
    return true;
  });
}
