// Tries mutants of the change's new lines, in the checkout in which its tests have just passed.
import type { JobEnvironment } from '@slipway/agent-jobs';
import { messageOf, type Commands, type Mutation } from '@slipway/contracts';
import { isTestPath } from '@slipway/gates';
import { type Candidate, findCandidates } from '@slipway/mutants';
import type { RanCommand } from '../run-commands';
import { SourceFiles } from './source-files';
import { TimedRuns } from './timed-runs';
import { Trial } from './trial';

const MIN_BUDGET_MS = 30_000;
const NO_RESULTS = { killed: 0, survivors: [], not_compiled: 0, not_tried: 0 };

/**
 * `change` is the run of the test command that counts: a try that flaked would hide the failures of the same tests.
 * `spentMs` is what this job has already taken from the budget. Nothing else can run in this environment afterwards.
 * Undefined if the job asks for no mutants. Rejects only if the job is cancelled.
 */
export async function tryMutants(
  environment: JobEnvironment,
  change: RanCommand,
  spentMs = 0,
): Promise<Mutation | undefined> {
  const { job, context, workspace } = environment;
  if (!job.mutants) return undefined;
  const started = performance.now();
  let paths: string[] = [];
  let trial: Trial | undefined;
  let problem: string | undefined;
  try {
    const files = new SourceFiles(workspace.dir);
    const candidates = await candidatesOf(environment, files);
    paths = [...new Set(candidates.map(({ path }) => path))].sort();
    if (candidates.length > 0) {
      const budget = Math.max(2 * change.process.durationMs, MIN_BUDGET_MS);
      const deadline = started + budget - job.mutants.spent_ms - spentMs;
      const runs = new TimedRuns(environment, { change, deadline, tree: await workspace.snapshot() });
      const log = (line: string): void => context.reporter.trace('log', line);
      trial = new Trial({ candidates, files, runs, setup: buildOf(job.commands), log });
      await trial.run();
    }
  } catch (error) {
    context.signal.throwIfAborted();
    problem = `Slipway stopped trying mutants: ${messageOf(error).replace(/\.$/, '')}.`;
  }
  const results = { ...(trial?.result() ?? NO_RESULTS), ...(problem && { problem, not_tried: 0 }) };
  if (results.problem) context.reporter.trace('log', results.problem);
  return { files: paths, ...results, duration_ms: Math.round(performance.now() - started) };
}

async function candidatesOf({ job, mirror }: JobEnvironment, files: SourceFiles): Promise<Candidate[]> {
  const changes = (await mirror.changes(job.base, job.at.sha)).filter(({ path }) => !isTestPath(path));
  return findCandidates(changes, async (path) => {
    const text = await mirror.read(job.at.sha, path);
    return text !== null && (await files.holds(path, text)) ? text : null;
  });
}

/** All that may build what the tests run on: set-up, and the checks that are named for it. */
function buildOf({ setup, checks }: Commands): string | null {
  const builds = Object.entries(checks).flatMap(([name, line]) =>
    /build|compile/i.test(`${name} ${line}`) ? line : [],
  );
  const steps = [setup, ...builds].filter((line) => line !== null);
  // A line break ends any comment.
  return steps.map((line) => `(${line}\n)`).join(' && ') || null;
}
