import type { ItemRef } from '@slipway/contracts';
import * as z from 'zod';
import { Refused } from '../../../errors';
import { TextOrEmpty, WebUrl } from '../../fields';
import type { FollowClient, IssueView, Time } from '../../follow-types';
import { reply } from '../octokit';
import { type Api, list, needing } from './api';
import { endOfSecond, GitHubAuthor, GitHubTime, latest } from './fields';
import { graphql } from './graphql';

const Label = z.object({ name: z.string() });

/** To this API, a pull request is an issue too. */
const Listed = z.object({
  number: z.int(),
  updated_at: GitHubTime,
  labels: z.array(Label),
  pull_request: z.object({}).nullish(),
});
const Issue = Listed.extend({
  html_url: WebUrl,
  state: z.enum(['open', 'closed']),
  title: z.string(),
  body: TextOrEmpty,
  user: GitHubAuthor,
});
const Event = z.object({
  id: z.int(),
  event: z.string(),
  actor: GitHubAuthor,
  created_at: GitHubTime,
  label: Label.nullish(),
});
const Repository = z.object({ full_name: z.string() });

const EDITS = {
  document: `query Edits($owner: String!, $repo: String!, $number: Int!) {
    repository(owner: $owner, name: $repo) {
      issue(number: $number) {
        createdAt
        lastEditedAt
        timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) { nodes { ... on RenamedTitleEvent { createdAt } } }
      }
    }
  }`,
  data: z.object({
    repository: z.object({
      issue: z.object({
        createdAt: GitHubTime,
        lastEditedAt: GitHubTime.nullable(),
        timelineItems: z.object({ nodes: z.array(z.object({ createdAt: GitHubTime })) }),
      }),
    }),
  }),
  permission: 'Issues: read',
};

const sameName = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

export async function changedSince(api: Api, since: Time, issues: boolean): ReturnType<FollowClient['changedSince']> {
  const secondMs = Math.floor(Date.parse(since) / 1000) * 1000;
  // GitHub promises only what changed after the time that it is given.
  const before = new Date(secondMs - 1000).toISOString().replace('.000', '');
  // Newest first, an item that changes between two pages pushes the others back, so that none of those is skipped.
  const query = { ...api.repo, state: 'all', since: before, sort: 'updated', direction: 'desc' } as const;
  const listed = await needing(
    'Issues: read',
    list(Listed.array(), (paging) => api.request('GET /repos/{owner}/{repo}/issues', { ...query, ...paging })),
  );
  const changed = new Map<number, ItemRef & { updated_at: Time }>();
  for (const { number, updated_at, pull_request } of listed) {
    if (changed.has(number) || Date.parse(updated_at) < secondMs || !(issues || pull_request)) continue;
    changed.set(number, { kind: pull_request ? 'pull' : 'issue', number, updated_at });
  }
  return [...changed.values()];
}

export async function labelled({ request, repo }: Api, label: string): Promise<number[]> {
  // The filter would take a name with a comma for two names.
  const query = { ...repo, state: 'open', ...(!label.includes(',') && { labels: label }) } as const;
  const listed = await needing(
    'Issues: read',
    list(Listed.array(), (paging) => request('GET /repos/{owner}/{repo}/issues', { ...query, ...paging })),
  );
  const found = listed.filter((item) => !item.pull_request && item.labels.some(({ name }) => sameName(name, label)));
  return [...new Set(found.map(({ number }) => number))];
}

/** Rejects as for an unknown number if the issue was deleted or moved, or is a pull request. */
export async function issue(api: Api, issue_number: number): Promise<IssueView> {
  const { request, repo } = api;
  const gone = new Refused(404, `${repo.owner}/${repo.repo} has no issue #${issue_number}: check the number.`);
  const asked = request('GET /repos/{owner}/{repo}/issues/{issue_number}', { ...repo, issue_number });
  const found = await needing('Issues: read', reply(Issue, asked)).catch((error: unknown) => {
    throw error instanceof Refused && error.status === 410 ? gone : error;
  });
  const { html_url: url, state, title, body, user: author, labels } = found;
  if (found.pull_request || !(await isHere(api, url))) throw gone;
  return { url, state, title, body, author, labels: labels.map(({ name }) => name) };
}

/** GitHub redirects to an issue that was moved to another repository, just as it does when this one is renamed. */
async function isHere({ request, repo }: Api, issueUrl: string): Promise<boolean> {
  const holder = new URL(issueUrl).pathname.split('/').slice(-4, -2).join('/');
  if (sameName(holder, `${repo.owner}/${repo.repo}`)) return true;
  return sameName(holder, (await reply(Repository, request('GET /repos/{owner}/{repo}', repo))).full_name);
}

export async function lastLabelling(
  { request, repo }: Api,
  issue_number: number,
  label: string,
): ReturnType<FollowClient['lastLabelling']> {
  const events = await list(Event.array(), (paging) =>
    request('GET /repos/{owner}/{repo}/issues/{issue_number}/events', { ...repo, issue_number, ...paging }),
  );
  const last = events.findLast((one) => one.event === 'labeled' && one.label && sameName(one.label.name, label));
  return last ? { id: String(last.id), by: last.actor, at: last.created_at } : null;
}

/** REST has only `updated_at`, which the very label or comment that approves the issue moves on. */
export async function lastEdit(api: Api, number: number): Promise<Time> {
  const { repository } = await graphql(api, EDITS, { ...api.repo, number });
  const { createdAt, lastEditedAt, timelineItems } = repository.issue;
  return endOfSecond(latest(createdAt, lastEditedAt, timelineItems.nodes[0]?.createdAt));
}

export function closeIssue({ request, repo }: Api, issue_number: number): Promise<unknown> {
  const fields = { ...repo, issue_number, state: 'closed', state_reason: 'completed' } as const;
  return needing('Issues: write', request('PATCH /repos/{owner}/{repo}/issues/{issue_number}', fields));
}
