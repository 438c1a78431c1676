import * as z from 'zod';
import type { PullDetails } from '../types';
import { TextOrEmpty, WebUrl } from '../fields';

// The repository is null for a fork that was deleted.
const Side = z.object({ ref: z.string(), sha: z.string(), repo: z.object({ id: z.int() }).nullable() });

export const GitHubPull = z
  .object({
    number: z.int(),
    html_url: WebUrl,
    state: z.enum(['open', 'closed']),
    merged_at: z.string().nullable(),
    title: z.string(),
    body: TextOrEmpty,
    head: Side,
    base: Side,
  })
  .transform(({ number, html_url, state, merged_at, title, body, head, base }): PullDetails => ({
    number,
    url: html_url,
    state: merged_at ? 'merged' : state,
    branch: head.ref,
    head: head.sha,
    base: base.ref,
    title,
    body,
    fromFork: head.repo?.id !== base.repo?.id,
  }));

export const GitHubRepository = z.object({ owner: z.object({ login: z.string() }) });
export const GitHubBranch = z.object({ commit: z.object({ sha: z.string() }) });
export const GitHubStatuses = z.object({
  statuses: z.array(z.object({ context: z.string(), state: z.string(), description: TextOrEmpty })),
});
export const GitHubIssue = z.object({ title: z.string(), body: TextOrEmpty });
export const GitHubInstallation = z.object({ id: z.int() });
export const GitHubToken = z.object({ token: z.string() });
