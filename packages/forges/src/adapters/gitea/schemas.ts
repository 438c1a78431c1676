import * as z from 'zod';
import type { PullDetails } from '../types';
import { TextOrEmpty, WebUrl } from '../fields';

// Once a branch is deleted its `ref` becomes refs/pull/N/head, while `label` keeps the name.
const Side = z.object({ label: z.string(), sha: z.string(), repo_id: z.int() });

export const GiteaPull = z
  .object({
    number: z.int(),
    html_url: WebUrl,
    state: z.enum(['open', 'closed']),
    merged: z.boolean(),
    title: z.string(),
    body: TextOrEmpty,
    head: Side,
    base: Side,
  })
  .transform(({ number, html_url, state, merged, title, body, head, base }): PullDetails => ({
    number,
    url: html_url,
    state: merged ? 'merged' : state,
    branch: head.label,
    head: head.sha,
    base: base.label,
    title,
    body,
    fromFork: head.repo_id !== base.repo_id,
  }));

/** A pull request that Gitea cannot load is listed as null. */
export const GiteaPulls = z.array(GiteaPull.nullable()).transform((pulls) => pulls.filter((pull) => pull !== null));
export const GiteaRepository = z.object({ id: z.int() });
export const GiteaBranch = z.object({ commit: z.object({ id: z.string() }) });
export const GiteaStatus = z.object({ context: z.string(), status: z.string(), description: TextOrEmpty });
export const GiteaStatuses = z.object({ statuses: z.array(GiteaStatus).nullish() });
export const GiteaIssue = z.object({ title: z.string(), body: TextOrEmpty });
