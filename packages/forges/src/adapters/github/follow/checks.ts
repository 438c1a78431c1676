import { nullIfNotFound, Refused } from '../../../errors';
import type { CheckRun, PullView } from '../../follow-types';
import { reply } from '../octokit';
import { GitHubBranch } from '../schemas';
import { type Api, lacking, list, needing } from './api';
import { Annotations, GitHubCheck, GitHubChecks, Job, Statuses, WorkflowRun, WorkflowRuns } from './check-schemas';
import {
  appCheck,
  isJobOf,
  newestOfEach,
  oneForEachName,
  sourcesOf,
  stateOf,
  statusChecks,
  workflowChecks,
} from './check-states';

/** Runs for other events, such as a timer or a comment, are filed under a branch's tip without being about it. */
const BRANCH_EVENTS = ['push', 'merge_group'];

export async function checks(api: Api, of: { pull: PullView } | { branch: string }): Promise<CheckRun[]> {
  const { request, repo } = api;
  const ref = 'pull' in of ? of.pull.head : await tipOf(api, of.branch);
  // Check runs come first, so that the workflow run of each is in the next list.
  const checkRuns = await needing(
    'Checks: read',
    list(GitHubChecks, (paging) =>
      request('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ...repo, ref, filter: 'latest', ...paging }),
    ),
  );
  const runs = await workflowRuns(api, ref, checkRuns);
  const statuses = await needing(
    'Commit statuses: read',
    list(Statuses, (paging) => request('GET /repos/{owner}/{repo}/commits/{ref}/status', { ...repo, ref, ...paging })),
  );

  const all: CheckRun[] = [];
  const relevant = runs.filter(({ event }) => 'pull' in of || BRANCH_EVENTS.includes(event));
  for (const run of newestOfEach(relevant, ({ path, event }) => `${event} ${path}`)) {
    const jobs = checkRuns.filter((check) => isJobOf(run, check));
    all.push(...workflowChecks(run, jobs, await unstartedAmong(api, jobs)));
  }
  const others = checkRuns.filter((check) => !runs.some((run) => isJobOf(run, check)));
  all.push(...newestOfEach(others, ({ app, name }) => `${app?.id} ${name}`).map(appCheck), ...statusChecks(statuses));
  return oneForEachName(all);
}

async function tipOf({ request, repo }: Api, branch: string): Promise<string> {
  const asked = request('GET /repos/{owner}/{repo}/branches/{branch}', { ...repo, branch });
  return (await reply(GitHubBranch, asked)).commit.sha;
}

async function workflowRuns({ request, repo }: Api, head_sha: string, seen: GitHubCheck[]): Promise<WorkflowRun[]> {
  const query = { ...repo, head_sha, exclude_pull_requests: true };
  const listing = list(WorkflowRuns, (paging) =>
    request('GET /repos/{owner}/{repo}/actions/runs', { ...query, ...paging }),
  );
  // An Enterprise Server without Actions does not have the route.
  const runs = await nullIfNotFound(needing('Actions: read', listing));
  if (runs === null && seen.some(({ app }) => app?.slug === 'github-actions')) throw lacking('Actions: read');
  return runs ?? [];
}

/** A job that is not paid for, or gets no runner, concludes as a failure like any other. Only its details differ. */
async function unstartedAmong(api: Api, jobs: GitHubCheck[]): Promise<Set<number>> {
  const unstarted = new Set<number>();
  for (const { id } of jobs.filter((job) => stateOf(job) === 'failed')) {
    const job = await nullIfNotFound(readJob(api, id));
    if (job && job.steps.length === 0 && !job.runner_name) unstarted.add(id);
  }
  return unstarted;
}

function readJob({ request, repo }: Api, job_id: number): Promise<Job> {
  return reply(Job, request('GET /repos/{owner}/{repo}/actions/jobs/{job_id}', { ...repo, job_id }));
}

export async function log(api: Api, check: CheckRun): Promise<string | null> {
  const [source] = sourcesOf(check);
  if (!source || source.type === 'run') return null;
  // A job's id is also that of its check run, whose annotations outlive the log.
  return (source.type === 'job' ? await jobLog(api, source.id) : null) ?? nullIfNotFound(outputOf(api, source.id));
}

async function jobLog({ send, root, repo }: Api, id: number): Promise<string | null> {
  try {
    const url = `${root}/repos/${repo.owner}/${repo.repo}/actions/jobs/${id}/logs`;
    return await (await needing('Actions: read', send(url, { download: true }))).text();
  } catch (error) {
    if (error instanceof Refused && [404, 410].includes(error.status)) return null;
    throw error;
  }
}

async function outputOf({ request, repo }: Api, check_run_id: number): Promise<string | null> {
  const query = { ...repo, check_run_id };
  const { output } = await reply(GitHubCheck, request('GET /repos/{owner}/{repo}/check-runs/{check_run_id}', query));
  const firstPage = { ...query, per_page: 100 };
  const annotations = output.annotations_count
    ? await reply(Annotations, request('GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations', firstPage))
    : [];
  const lines = annotations.map(({ path, start_line, message }) => `${path}:${start_line}: ${message}`);
  return [output.title, output.summary, output.text, ...lines].filter(Boolean).join('\n') || null;
}

/** A run takes one such request at a time, so the first asks for all its red jobs, and the others find it running. */
export async function rerun(api: Api, check: CheckRun): Promise<void> {
  const { request, repo } = api;
  for (const { type, id } of sourcesOf(check).filter((source) => source.type !== 'check')) {
    const query = { ...repo, run_id: type === 'job' ? (await readJob(api, id)).run_id : id };
    const run = await reply(WorkflowRun, request('GET /repos/{owner}/{repo}/actions/runs/{run_id}', query));
    if (stateOf(run) === 'pending' || run.conclusion === 'action_required') continue;
    await needing(
      'Actions: write',
      type === 'job'
        ? request('POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs', query)
        : request('POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun', query),
    );
  }
}
