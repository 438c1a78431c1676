import type { MergeMethod } from '@slipway/contracts';
import * as z from 'zod';
import { nullIfRefused, Refused, TransientError } from '../../../errors';
import { TextOrEmpty, WebUrl } from '../../fields';
import type { PullView, Time } from '../../follow-types';
import { reply } from '../octokit';
import { GitHubRule } from '../schemas';
import { type Api, list, needing } from './api';
import { endOfSecond, GitHubAuthor, GitHubTime } from './fields';
import { graphql } from './graphql';

// The repository is null for a fork that was deleted.
const Side = z.object({
  ref: z.string(),
  sha: z.string(),
  repo: z.object({ id: z.int(), full_name: z.string(), pushed_at: GitHubTime.nullish() }).nullable(),
});
const Pull = z.object({
  number: z.int(),
  html_url: WebUrl,
  state: z.enum(['open', 'closed']),
  draft: z.boolean().default(false),
  title: z.string(),
  body: TextOrEmpty,
  user: GitHubAuthor,
  head: Side,
  base: Side,
  updated_at: GitHubTime,
  merged_at: z.string().nullable(),
  merge_commit_sha: z.string().nullish(),
  mergeable_state: z.string(),
});
type Pull = z.infer<typeof Pull>;

const Activity = z.array(z.object({ after: z.string(), timestamp: GitHubTime }));

/** `unstable`: a check that no rule requires has not passed. */
const MERGEABLE = ['clean', 'has_hooks', 'unstable'];
const BLOCKED = 'a rule of its base branch, such as a required review or check, is not met';
const QUEUED = 'its base branch has a merge queue, which would merge a commit of its own and not the tested one';
const NOT_MERGEABLE: Record<string, string> = {
  blocked: BLOCKED,
  behind: 'it is behind its base branch',
  dirty: 'it conflicts with its base branch',
  draft: 'it is a draft',
};

/** A queue that the older kind of branch protection sets up is not among a branch's rules. */
const QUEUE = {
  document: `query Queue($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { isMergeQueueEnabled } }
  }`,
  data: z.object({ repository: z.object({ pullRequest: z.object({ isMergeQueueEnabled: z.boolean() }) }) }),
  permission: 'Pull requests: read',
};

const REVIEWS = {
  document: `query Reviews($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) { pullRequest(number: $number) { reviewDecision } }
  }`,
  data: z.object({ repository: z.object({ pullRequest: z.object({ reviewDecision: z.string().nullable() }) }) }),
  permission: 'Pull requests: read',
};

function readPull({ request, repo }: Api, pull_number: number): Promise<Pull> {
  return reply(Pull, request('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number }));
}

export async function pull(api: Api, number: number): Promise<PullView> {
  const found = await readPull(api, number);
  const { html_url, state, merged_at, merge_commit_sha, head, base, draft, title, body, user } = found;
  const from_fork = head.repo?.id !== base.repo?.id;
  return {
    number,
    url: html_url,
    state: merged_at ? 'merged' : state,
    branch: head.ref,
    head: head.sha,
    base: base.ref,
    draft,
    from_fork,
    fork_path: from_fork ? (head.repo?.full_name ?? null) : null,
    // Before the merge, this names a trial merge.
    merge_commit: merged_at ? (merge_commit_sha ?? null) : null,
    title,
    body,
    author: user,
  };
}

/** From the record of pushes to the branch, or else from a time that every push moves on. */
export async function lastPush(api: Api, { number }: PullView): Promise<Time> {
  const { head, updated_at } = await readPull(api, number);
  if (!head.repo) return endOfSecond(updated_at);
  const [owner = '', repo = ''] = head.repo.full_name.split('/');
  const query = { owner, repo, ref: `refs/heads/${head.ref}`, direction: 'desc', per_page: 1 } as const;
  const pushes = await nullIfRefused(reply(Activity, api.request('GET /repos/{owner}/{repo}/activity', query)));
  // A private fork is closed to the token. Its last push to any branch will do, as no comment moves that on.
  if (pushes === null) return endOfSecond(head.repo.pushed_at ?? updated_at);
  return endOfSecond(pushes[0]?.after === head.sha ? pushes[0].timestamp : updated_at);
}

export async function blockedBy(api: Api, { number, base }: PullView): Promise<string | null> {
  const state = (await readPull(api, number)).mergeable_state;
  // These two hide a missing review, and a pull request that lacks one is not worth bringing up to date.
  if (state === 'behind' || state === 'unknown') {
    const { reviewDecision } = (await graphql(api, REVIEWS, { ...api.repo, number })).repository.pullRequest;
    return reviewDecision === null || reviewDecision === 'APPROVED' ? null : BLOCKED;
  }
  if (state !== 'blocked') return null;
  return (await hasMergeQueue(api, base)) ? QUEUED : BLOCKED;
}

/** A plan without rulesets refuses the question. */
async function hasMergeQueue({ request, repo }: Api, branch: string): Promise<boolean> {
  const rules = await nullIfRefused(
    list(GitHubRule.array(), (paging) =>
      request('GET /repos/{owner}/{repo}/rules/branches/{branch}', { ...repo, branch, ...paging }),
    ),
  );
  return rules?.some(({ type }) => type === 'merge_queue') ?? false;
}

/** GitHub lets an administrator's token past its rules without a word, so this asks first whether they are met. */
export async function merge(api: Api, { number, head, base }: PullView, method: MergeMethod): Promise<unknown> {
  const refusal = (why: string): Refused => new Refused(405, `Pull request #${number} cannot be merged: ${why}.`, why);
  const { pullRequest } = (await graphql(api, QUEUE, { ...api.repo, number })).repository;
  if (pullRequest.isMergeQueueEnabled) throw refusal(QUEUED);

  const now = await readPull(api, number);
  if (now.state !== 'open') throw refusal('it is not open');
  if (now.head.sha !== head) throw refusal('its head is no longer the tested commit');
  if (now.base.ref !== base) throw refusal('its base branch is now another');
  const state = now.mergeable_state;
  if (state === 'unknown')
    throw new TransientError(`GitHub has yet to work out whether #${number} may be merged: try again later.`);
  if (!MERGEABLE.includes(state)) throw refusal(NOT_MERGEABLE[state] ?? `GitHub calls it "${state}"`);

  const fields = { ...api.repo, pull_number: number, sha: head, merge_method: method };
  return needing('Contents: write', api.request('PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge', fields));
}

export function retarget({ request, repo }: Api, pull_number: number, base: string): Promise<unknown> {
  return request('PATCH /repos/{owner}/{repo}/pulls/{pull_number}', { ...repo, pull_number, base });
}

export async function pullsInto({ request, repo }: Api, base: string): Promise<number[]> {
  const pulls = await list(Pull.pick({ number: true }).array(), (paging) =>
    request('GET /repos/{owner}/{repo}/pulls', { ...repo, state: 'open', base, ...paging }),
  );
  return pulls.map(({ number }) => number);
}
