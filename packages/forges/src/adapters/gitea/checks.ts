// On Gitea every check is a commit status. Those of its own Actions link to a job, which has a log.
import type { CheckState } from '@slipway/contracts';
import { nullIfNotFound, nullIfRefused } from '../../errors';
import type { Send } from '../../http';
import { WebUrl } from '../fields';
import type { CheckRun } from '../follow-types';
import type { Api } from './api';
import { type GiteaCheck, GiteaChecks, GiteaJobs, GiteaRuns } from './follow-schemas';

const STATES: Record<string, CheckState> = {
  success: 'passed',
  warning: 'passed',
  skipped: 'passed',
  failure: 'failed',
  error: 'broken',
};
const JOB_PAGE = /\/actions\/runs\/\d+\/jobs\/\d+$/;
/** How Actions describes a cancelled job, whose status is a failure like any other. */
const CANCELLED = 'Has been cancelled';

/** The latest of each name, Slipway's own included. */
export async function statusesOf(api: Api, sha: string): Promise<GiteaCheck[]> {
  const all = await api.list(GiteaChecks, `/commits/${sha}/status`);
  // A status that arrives between two pages shifts them.
  return [...new Map(all.toSorted((a, b) => a.id - b.id).map((status) => [status.context, status])).values()];
}

export function stateOf({ status, description, target_url }: GiteaCheck): CheckState {
  return description === CANCELLED && JOB_PAGE.test(target_url) ? 'broken' : (STATES[status] ?? 'pending');
}

/** `repoUrl` is the repository's web address. Actions gives a job's address without the host. */
export function checkOf(status: GiteaCheck, sha: string, repoUrl: string): CheckRun {
  const url = status.target_url === '' ? undefined : URL.parse(status.target_url, repoUrl)?.href;
  const page = JOB_PAGE.exec(status.target_url)?.[0];
  const isOwnJob = page !== undefined && url?.toLowerCase() === `${repoUrl}${page}`.toLowerCase();
  return {
    name: status.context,
    state: stateOf(status),
    attempt: `${status.id}`,
    description: status.description,
    url: WebUrl.safeParse(url).data ?? null,
    job: isOwnJob ? `${sha} ${page}` : null,
    // The API of Gitea 1.25 has no route for it.
    canRerun: false,
  };
}

/** A job's page has the run's number and the job's place in it, while the API wants their ids. */
export async function logOf(api: Api, send: Send, check: CheckRun): Promise<string | null> {
  const [sha, page] = check.job?.split(' ') ?? [];
  if (!sha || !page) return null;
  const runs = await nullIfRefused(api.list(GiteaRuns, '/actions/runs', { head_sha: sha }));
  if (runs === null) return publicLog(send, check);
  const run = runs.find(({ html_url }) => html_url.endsWith(page.replace(/\/jobs\/\d+$/, '')));
  const jobs = run ? await api.list(GiteaJobs, `/actions/runs/${run.id}/jobs`) : [];
  const job = jobs.find(({ html_url }) => html_url.endsWith(page));
  const log = job && (await nullIfNotFound(send(`${api.root}/actions/jobs/${job.id}/logs`)));
  return log ? log.text() : null;
}

/** Only a repository's owners may list its runs. A job's page has a download, but only if it is public. */
async function publicLog(send: Send, { url }: CheckRun): Promise<string | null> {
  const log = await nullIfRefused(send(`${url}/logs`));
  // Where people have to sign in to see anything, the reply is that form.
  return log?.headers.get('content-type')?.startsWith('text/plain') ? log.text() : null;
}
