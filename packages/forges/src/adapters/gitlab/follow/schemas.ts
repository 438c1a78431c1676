import { Sha } from '@slipway/contracts';
import * as z from 'zod';
import { TextOrEmpty, WebUrl } from '../../fields';

/** A self-hosted GitLab gives times in its own zone. */
const Time = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());
const Flag = z.boolean().nullish();

/** What a deleted account wrote is handed to the Ghost User. */
export const User = z
  .object({ id: z.int(), username: z.string(), name: TextOrEmpty })
  .nullish()
  .transform((user) =>
    !user || (/^ghost\d*$/.test(user.username) && user.name.startsWith('Ghost'))
      ? null
      : { id: user.id, name: user.username },
  );

export const UserKinds = z.object({
  data: z.object({ users: z.object({ nodes: z.array(z.object({ username: z.string(), bot: Flag })) }) }),
});

export const Listed = z.array(z.object({ iid: z.int(), updated_at: Time, labels: z.array(z.string()) }));
export const Labels = z.array(z.object({ name: z.string() }));
export const LabelEvents = z.array(
  z.object({
    id: z.int(),
    user: User,
    created_at: Time,
    action: z.string(),
    // Null once the label is deleted.
    label: z.object({ name: z.string() }).nullish(),
  }),
);

export const Issue = z.object({
  web_url: WebUrl,
  state: z.string(),
  title: z.string(),
  description: TextOrEmpty,
  author: User,
  labels: z.array(z.string()),
  created_at: Time,
});
export type Issue = z.infer<typeof Issue>;

export const MergeRequest = z.object({
  iid: z.int(),
  web_url: WebUrl,
  state: z.enum(['opened', 'locked', 'closed', 'merged']),
  title: z.string(),
  description: TextOrEmpty,
  author: User,
  draft: z.boolean(),
  // Null until GitLab has worked out the diff.
  sha: Sha.nullish(),
  diff_refs: z.object({ base_sha: Sha.nullable(), start_sha: Sha.nullable(), head_sha: Sha.nullable() }).nullish(),
  source_branch: z.string(),
  target_branch: z.string(),
  source_project_id: z.int().nullable(),
  target_project_id: z.int(),
  merge_commit_sha: Sha.nullish(),
  squash_commit_sha: Sha.nullish(),
  detailed_merge_status: TextOrEmpty,
  merge_error: TextOrEmpty,
  user: z.object({ can_merge: Flag }).nullish(),
});
export type MergeRequest = z.infer<typeof MergeRequest>;

/** The free edition requires no approvals, and does not count them. */
export const Approvals = z.object({ approvals_left: z.int().nullish() });
export const Reviewers = z.array(z.object({ user: User, state: z.string() }));
export const Versions = z.array(z.object({ id: z.int(), head_commit_sha: TextOrEmpty, created_at: Time }));
export const Diffs = z.array(z.object({ old_path: z.string(), new_path: z.string(), diff: TextOrEmpty }));

export const DiscussionNote = z.object({
  id: z.int(),
  body: TextOrEmpty,
  author: User,
  created_at: Time,
  updated_at: Time,
  system: Flag,
  internal: Flag,
  confidential: Flag,
  resolvable: Flag,
  resolved: Flag,
  position: z
    .object({ head_sha: TextOrEmpty, old_path: TextOrEmpty, new_path: TextOrEmpty, new_line: z.int().nullish() })
    .nullish(),
});
export type DiscussionNote = z.infer<typeof DiscussionNote>;

export const Discussion = z.object({ id: z.string(), individual_note: z.boolean(), notes: z.array(DiscussionNote) });
export type Discussion = z.infer<typeof Discussion>;

export const Commit = z.object({ parent_ids: z.array(z.string()) });

export const Pipeline = z.object({
  id: z.int(),
  project_id: z.int(),
  sha: z.string(),
  ref: z.string(),
  status: z.string(),
  source: TextOrEmpty,
  web_url: WebUrl,
  // Lists leave it out.
  yaml_errors: TextOrEmpty,
});
export type Pipeline = z.infer<typeof Pipeline>;

/** A job that a runner does, or a bridge, which starts another pipeline. */
export const Job = z.object({
  id: z.int(),
  name: z.string(),
  status: z.string(),
  allow_failure: Flag,
  archived: Flag,
  failure_reason: TextOrEmpty,
  web_url: WebUrl,
  downstream_pipeline: Pipeline.nullish(),
});
export type Job = z.infer<typeof Job>;

export const Status = z.object({
  id: z.int(),
  name: z.string(),
  status: z.string(),
  allow_failure: Flag,
  description: TextOrEmpty,
  target_url: WebUrl.nullable().catch(null),
  pipeline_id: z.int().nullish(),
});
export type Status = z.infer<typeof Status>;
