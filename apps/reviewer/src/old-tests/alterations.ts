// How failures of the old tests and checks are told.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { type Alteration, count, groupBy } from '@slipway/contracts';
import { failureExcerpt } from '@slipway/gates';
import { type Ledger, type TestResult, WHOLE_SUITE } from '@slipway/ledger';
import { logOf } from '../failure-output';
import type { RanCommand } from '../run-commands';
import { describeFailures, toTestList } from '../test-results';
import type { FailureCauses } from './causes';
import { untriedCount } from './failures';

const MAX_OUTPUT_LENGTH = 2000;
/** The failures of any further files are told together, in the last. */
const MAX_ALTERATIONS = 20;

export interface Failures {
  ran: RanCommand;
  failed: readonly TestResult[];
  base: Ledger;
  causes: FailureCauses;
}

/** Masked before it is cut, since a part of a secret is not recognised. */
function presentable({ context, workspace, dir }: JobEnvironment, text: string): string {
  const relative = text.replaceAll(`file://${workspace.dir}/`, '').replaceAll(`${workspace.dir}/`, '');
  return context.masker.text(relative.replaceAll(workspace.dir, '.').replaceAll(dir, '…'));
}

function excerptOf(at: JobEnvironment, { process }: RanCommand, maxLength: number): string {
  return failureExcerpt(presentable(at, logOf(process)), maxLength);
}

export function commandAlteration(at: JobEnvironment, ran: RanCommand, files: string[]): Alteration {
  return { how: 'fails', command: ran.command, files, output: excerptOf(at, ran, MAX_OUTPUT_LENGTH) };
}

/** One for each likeliest cause. */
export function testAlterations(at: JobEnvironment, { ran, failed, base, causes }: Failures): Alteration[] {
  const groups = [...groupBy(failed, (test) => causes.ofTest(test)[0]).values()];
  const rest = groups.splice(MAX_ALTERATIONS - 1).flat();
  const note = noteOnUntried(ran.ledger, base, failed);
  return [...groups, ...(rest.length > 0 ? [rest] : [])].map((tests, index) => {
    const masked = tests.map((test) => ({ ...test, failure: presentable(at, test.failure ?? '') }));
    const shown = masked.some(({ failure }) => failure.trim() !== '')
      ? describeFailures(masked, MAX_OUTPUT_LENGTH)
      : excerptOf(at, ran, MAX_OUTPUT_LENGTH);
    return {
      how: 'fails',
      command: ran.command,
      tests: toTestList(tests),
      files: [...new Set(tests.flatMap((test) => causes.ofTest(test)))],
      output: index === 0 && note !== null ? `${note}\n\n${shown}` : shown,
    };
  });
}

/** The tests that got no turn may fail too. */
function noteOnUntried(ledger: Ledger | null, base: Ledger, failed: readonly TestResult[]): string | null {
  const untried = untriedCount(ledger, base);
  if (untried === 0) return null;
  const what = `${count(untried, 'test')} that passed at the base did not run`;
  if (failed.some(({ name }) => name === WHOLE_SUITE))
    return `${what}. "${WHOLE_SUITE}" stands for a file or package that does not load or compile, or ends early.`;
  return ledger?.stopped_early ? `${what}, since the runner stops at a failure.` : `${what}.`;
}
