import * as z from 'zod';
import type { PullDetails } from '../types';
import { TextOrEmpty, WebUrl } from '../fields';

// A merge request is locked for the moment that its merge takes.
const STATES = { opened: 'open', locked: 'open', closed: 'closed', merged: 'merged' } as const;

export const GitLabMergeRequest = z
  .object({
    iid: z.int(),
    web_url: WebUrl,
    state: z.enum(['opened', 'locked', 'closed', 'merged']),
    title: z.string(),
    description: TextOrEmpty,
    // Null until GitLab has worked out the diff.
    sha: TextOrEmpty,
    source_branch: z.string(),
    target_branch: z.string(),
    source_project_id: z.int().nullable(),
    target_project_id: z.int(),
  })
  .transform((request): PullDetails => ({
    number: request.iid,
    url: request.web_url,
    state: STATES[request.state],
    branch: request.source_branch,
    head: request.sha,
    base: request.target_branch,
    title: request.title,
    body: request.description,
    fromFork: request.source_project_id !== request.target_project_id,
  }));

export const GitLabProject = z.object({ merge_pipelines_enabled: z.boolean().nullish() });
export const GitLabBranch = z.object({ commit: z.object({ id: z.string() }) });
export const GitLabStatuses = z.array(z.object({ id: z.int(), status: z.string(), description: TextOrEmpty }));
export const GitLabIssue = z
  .object({ title: z.string(), description: TextOrEmpty })
  .transform(({ title, description }) => ({ title, body: description }));
