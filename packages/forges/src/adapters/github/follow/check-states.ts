// Makes one list of checks out of a commit's check runs, workflow runs and statuses.
import type { CheckState } from '@slipway/contracts';
import type { CheckRun } from '../../follow-types';
import { STATUS_NAME } from '../../types';
import type { GitHubCheck, Outcome, Status, WorkflowRun } from './check-schemas';

/** What a check's `job` stands for: a job of Actions, a whole workflow run, or the check run of another app. */
export interface Source {
  type: 'job' | 'run' | 'check';
  id: number;
}

/** Any other conclusion, such as `cancelled`, `stale` or `action_required`, says nothing about the code. */
const CONCLUSIONS: Record<string, CheckState> = {
  success: 'passed',
  neutral: 'passed',
  skipped: 'passed',
  failure: 'failed',
  timed_out: 'failed',
  startup_failure: 'failed',
};
const STATUS_STATES = { pending: 'pending', success: 'passed', failure: 'failed', error: 'broken' } as const;
/** Checks with one name count as the first of these states that any of them has. */
const PRECEDENCE: readonly CheckState[] = ['pending', 'failed', 'broken', 'passed'];

export function stateOf({ status, conclusion }: Outcome): CheckState {
  return status === 'completed' ? (CONCLUSIONS[conclusion ?? ''] ?? 'broken') : 'pending';
}

export function sourcesOf({ job }: CheckRun): Source[] {
  return [...(job ?? '').matchAll(/(job|run|check)-(\d+)/g)].map(([, type, id]) => ({
    type: type as Source['type'],
    id: Number(id),
  }));
}

/** A step can make check runs of its own. They are filed under one of the workflow runs, but are not its jobs. */
export function isJobOf(run: WorkflowRun, check: GitHubCheck): boolean {
  return check.check_suite?.id === run.check_suite_id && check.details_url.includes(`/actions/runs/${run.id}/job`);
}

export function newestOfEach<Item extends { id: number }>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const oldestFirst = items.toSorted((one, other) => one.id - other.id);
  return [...new Map(oldestFirst.map((item) => [keyOf(item), item])).values()];
}

/** `unstarted` has the ids of those jobs that failed before any runner took them. */
export function workflowChecks(run: WorkflowRun, jobs: GitHubCheck[], unstarted: ReadonlySet<number>): CheckRun[] {
  // The file's name, as a run's own name can differ from commit to commit.
  const workflow = run.path.replace(/^\.github\/workflows\//, '').replace(/@.*/, '');
  const state = stateOf(run);
  // A run that waits for approval is for a person to start.
  const canRerun = state !== 'pending' && run.conclusion !== 'action_required';
  const ofJobs = jobs.map((job): CheckRun => ({
    ...appCheck(job),
    name: `${workflow} / ${job.name}`,
    job: `job-${job.id}`,
    canRerun,
    ...(unstarted.has(job.id) && { state: 'broken', description: 'GitHub did not start the job.' }),
  }));

  // A job has no check run until the jobs that it needs are done, and an invalid workflow never gets one.
  const showing: CheckState[] = state === 'pending' ? ['pending'] : ['pending', 'failed', 'broken'];
  if (state === 'passed' || ofJobs.some((job) => showing.includes(job.state))) return ofJobs;
  const invalid = `The workflow failed outside any job, as it does when ${run.path} is not valid.`;
  const whole: CheckRun = {
    name: workflow,
    state,
    attempt: `${run.id}.${run.run_attempt}`,
    description: state === 'failed' ? invalid : (run.conclusion ?? ''),
    url: run.html_url,
    job: `run-${run.id}`,
    canRerun: canRerun && state === 'broken',
  };
  return [...ofJobs, whole];
}

/** Only the app that made a check run may ask for it again. It may then reuse the id. */
export function appCheck(check: GitHubCheck): CheckRun {
  return {
    name: check.name,
    state: stateOf(check),
    attempt: `${check.id}@${check.started_at}`,
    description: check.output.title || (check.conclusion ?? ''),
    url: check.html_url,
    job: `check-${check.id}`,
    canRerun: false,
  };
}

export function statusChecks(statuses: Status[]): CheckRun[] {
  return statuses
    .filter(({ context }) => context.toLowerCase() !== STATUS_NAME)
    .map(({ id, context, state, description, target_url }) => ({
      name: context,
      state: STATUS_STATES[state],
      attempt: String(id),
      description,
      url: target_url,
      job: null,
      canRerun: false,
    }));
}

/**
 * A job may run once for the push and once for the pull request. The event cannot go into its name, because on the
 * base it runs for the push alone and has to be recognised there.
 */
export function oneForEachName(checks: CheckRun[]): CheckRun[] {
  const ranked = checks.toSorted((one, other) => PRECEDENCE.indexOf(one.state) - PRECEDENCE.indexOf(other.state));
  const byName = new Map<string, CheckRun>();
  for (const check of ranked) {
    const first = byName.get(check.name);
    if (!first) byName.set(check.name, check);
    else if (first.state === check.state) {
      const job = [first.job ?? [], check.job ?? []].flat().join(' ') || null;
      byName.set(check.name, { ...first, attempt: `${first.attempt} ${check.attempt}`, job });
    }
  }
  return [...byName.keys()].sort().flatMap((name) => byName.get(name) ?? []);
}
