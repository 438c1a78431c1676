import * as z from 'zod';
import { DELETED_FORK, type PullDetails } from '../types';
import { TextOrEmpty, WebUrl } from '../fields';

// A merge request is locked for the moment that its merge takes.
export const STATES = { opened: 'open', locked: 'open', closed: 'closed', merged: 'merged' } as const;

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
    fork: request.source_project_id === request.target_project_id ? null : (request.source_project_id ?? DELETED_FORK),
  }));

export const GitLabMember = z.object({ access_level: z.int() });
export const GitLabProject = z.object({
  id: z.int(),
  path_with_namespace: z.string().optional(),
  forked_from_project: z.object({ path_with_namespace: z.string() }).nullish(),
  visibility: z.string().optional(),
  archived: z.boolean().nullish(),
  merge_requests_access_level: z.string().nullish(),
  mr_default_target_self: z.boolean().nullish(),
  builds_access_level: z.string().nullish(),
  merge_pipelines_enabled: z.boolean().nullish(),
  merge_trains_enabled: z.boolean().nullish(),
  permissions: z.object({ project_access: GitLabMember.nullish(), group_access: GitLabMember.nullish() }).nullish(),
});
export type GitLabProject = z.infer<typeof GitLabProject>;

export const GitLabToken = z.object({ scopes: z.array(z.string()) });

export const GitLabPushRule = z.object({
  branch_name_regex: TextOrEmpty,
  commit_message_regex: TextOrEmpty,
  commit_message_negative_regex: TextOrEmpty,
  author_email_regex: TextOrEmpty,
  reject_unsigned_commits: z.boolean().nullish(),
  reject_non_dco_commits: z.boolean().nullish(),
});
export type GitLabPushRule = z.infer<typeof GitLabPushRule>;

const Id = z.int().nullish();
export const GitLabProtection = z.object({
  name: z.string(),
  push_access_levels: z.array(z.object({ access_level: Id, user_id: Id, group_id: Id, deploy_key_id: Id })),
});
export type GitLabProtection = z.infer<typeof GitLabProtection>;

const Author = z
  .object({ id: z.int(), username: z.string() })
  .nullish()
  .transform((user) => (user ? { id: user.id, name: user.username } : null));

/** GitLab lists events as notes too. An internal note must not reach a merge request, where it would be public. */
export const GitLabNotes = z
  .array(
    z.object({
      body: TextOrEmpty,
      author: Author,
      system: z.boolean().nullish(),
      internal: z.boolean().nullish(),
      confidential: z.boolean().nullish(),
    }),
  )
  .transform((notes) => notes.filter(({ system, internal, confidential }) => !system && !internal && !confidential));

export const GitLabBranch = z.object({ commit: z.object({ id: z.string() }) });
export const GitLabStatuses = z.array(z.object({ id: z.int(), status: z.string(), description: TextOrEmpty }));
export const GitLabIssue = z
  .object({ title: z.string(), description: TextOrEmpty, author: Author })
  .transform(({ title, description, author }) => ({ title, body: description, author }));
