// Runs a task's hidden tests for `slipway eval`: those of the real change, which no agent has seen.
import { createHash } from 'node:crypto';
import type { JobEnvironment } from '@slipway/agent-jobs';
import { clip } from '@slipway/contracts';
import { causeOf } from '@slipway/gates';
import type { Tree } from '@slipway/git';
import { type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { plannedCommands, type RanCommand, runCommands, summaryOf } from './run-commands';
import { testsThat } from './test-results';

export const digestOf = ({ id }: TestResult): string => createHash('sha256').update(id).digest('hex').slice(0, 12);

/** Gives a try that is not good one more, apart from other jobs, so that no flake or collision decides a figure. */
export function testUntil(
  environment: JobEnvironment,
  tree: Tree,
  where: string,
  isGood: (ran: RanCommand) => boolean,
): Promise<RanCommand> {
  return environment.atTree(tree, async (at) => {
    const first = await setUpAndTest(at, where);
    if (isGood(first) || first.process.ending !== 'exited') return first;
    return at.aloneAgain((again) => setUpAndTest(again, `${where}, again`));
  });
}

/** The test command's result, or that of a set-up which has failed. */
export async function setUpAndTest(environment: JobEnvironment, where: string): Promise<RanCommand> {
  const planned = plannedCommands({ ...environment.job.commands, checks: {} });
  const last = (await runCommands(environment, planned, where)).at(-1);
  if (!last) throw new Error('A task was given to a worker with no test command.');
  return last;
}

/** If no test has failed by name, as when they do not build, the error says more than their count. */
export function describeFailure(ran: RanCommand): string {
  const { process, ledger } = ran;
  const hasOtherCause = ledger && testsThat('failed', ledger).every(({ name }) => name === WHOLE_SUITE);
  const why = hasOtherCause && process.ending === 'exited' ? causeOf(process) : summaryOf(ran);
  return `\`${clip(ran.command, 200)}\` fails (${why})`;
}
