// Work has solved a task of `slipway eval` if the hidden tests pass on it.
import { succeeded, type JobEnvironment } from '@slipway/agent-jobs';
import { describeTests, type Expectation, type Grade, JobFailed, type JobInput } from '@slipway/contracts';
import { resolveReference } from '@slipway/evaluation';
import { withTestsOf } from '@slipway/test-trees';
import type { Tree } from '@slipway/git';
import { describeFailure, digestOf, testUntil } from './hidden-tests';
import { hasRunNoTest, type RanCommand, summaryOf } from './run-commands';
import { testsThat, toTestList } from './test-results';

export async function grade(environment: JobEnvironment<JobInput<'grade'>>): Promise<Grade> {
  const { job, mirror } = environment;
  const reference = await resolveReference(mirror, job.base, job.reference);
  if ((await mirror.changedPaths(job.at.sha, reference.tree)).length === 0)
    return { solved: true, same_tree: true, summary: 'It has the files of the real change, with which they pass.' };

  const withTests = await withTestsOf(mirror, job.at.sha, reference, job.commands.verify);
  const isSolved = (ran: RanCommand): boolean => shortfall(ran, job.expected) === null;
  const ran = await testUntil(environment, withTests, 'with the hidden tests', isSolved);
  if (ran.purpose === 'setup') await requireSetUp(environment, reference.tree);
  const fault = shortfall(ran, job.expected);
  return { solved: fault === null, same_tree: false, summary: fault ?? `They pass (${summaryOf(ran)}).` };
}

/** A registry that is down must not count against the work. */
async function requireSetUp(environment: JobEnvironment, reference: Tree): Promise<void> {
  const setUp = (at: JobEnvironment): Promise<boolean> => at.aloneAgain((again) => again.setUp('with the real change'));
  if (await environment.atTree(reference, setUp)) return;
  throw new JobFailed('needs_person', 'Set-up fails with the real change too by now; slipway logs has its output.');
}

/** Why the hidden tests do not count as passed. Null if they do. */
function shortfall(ran: RanCommand, { fail_to_pass, always_failing }: Expectation): string | null {
  const excused = new Set(always_failing);
  const failed = testsThat('failed', ran.ledger);
  const unexcused = failed.filter((test) => !excused.has(digestOf(test)));
  if (!succeeded(ran.process)) {
    if (unexcused.length > 0) return `They fail in ${describeTests(toTestList(unexcused))}.`;
    if (failed.length === 0 || ran.process.ending !== 'exited') return `With them, ${describeFailure(ran)}.`;
  }
  const passed = new Set(testsThat('passed', ran.ledger).map(digestOf));
  const missing = fail_to_pass.filter((digest) => !passed.has(digest)).length;
  if (missing > 0) return `Of the ${fail_to_pass.length} that the real change mends, ${missing} did not run.`;
  return hasRunNoTest(ran) ? 'None of them ran.' : null;
}
