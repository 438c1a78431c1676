import * as z from 'zod';
import { TextOrEmpty, WebUrl } from '../fields';
import type { Author, IssueView, PullView } from '../follow-types';

/** `gitea-actions`, which a workflow's token acts as. */
const ACTIONS_USER_ID = -2;

/** Gitea gives times in the server's zone. */
const Time = z.iso.datetime({ offset: true }).transform((time) => new Date(time).toISOString());

/** Null for an account that was deleted. */
export const GiteaAuthor = z
  .object({ id: z.int(), login: z.string() })
  .nullish()
  .transform((user): Author | null => {
    const bot = user?.id === ACTIONS_USER_ID;
    return user && (user.id > 0 || bot) ? { id: user.id, name: user.login, bot } : null;
  });

/** What was migrated from another forge has the account that migrated it as its `user`, whoever wrote it. */
const Written = z.object({ body: TextOrEmpty, user: GiteaAuthor, original_author: TextOrEmpty });

function authorOf({ user, original_author }: z.infer<typeof Written>): Author | null {
  return original_author === '' ? user : null;
}

// Once a branch is deleted its `ref` becomes refs/pull/N/head, while `label` keeps the name.
const Side = z.object({
  label: z.string(),
  sha: z.string(),
  repo_id: z.int(),
  repo: z.object({ full_name: z.string() }).nullish(),
});

export const GiteaPullView = Written.extend({
  number: z.int(),
  html_url: WebUrl,
  state: z.enum(['open', 'closed']),
  merged: z.boolean(),
  allow_maintainer_edit: z.boolean().optional(),
  merge_commit_sha: z.string().nullish(),
  draft: z.boolean(),
  title: z.string(),
  head: Side,
  base: Side,
}).transform((pull): PullView => {
  const from_fork = pull.head.repo_id !== pull.base.repo_id;
  return {
    number: pull.number,
    url: pull.html_url,
    state: pull.merged ? 'merged' : pull.state,
    branch: pull.head.label,
    head: pull.head.sha,
    base: pull.base.label,
    draft: pull.draft,
    from_fork,
    fork_path: from_fork ? (pull.head.repo?.full_name ?? null) : null,
    ...(from_fork && { maintainers_may_push: pull.allow_maintainer_edit }),
    merge_commit: pull.merged ? pull.merge_commit_sha || null : null,
    title: pull.title,
    body: pull.body,
    author: authorOf(pull),
  };
});

/** Pull requests are issues too. */
export const GiteaItem = Written.extend({
  number: z.int(),
  html_url: WebUrl,
  state: z.enum(['open', 'closed']),
  title: z.string(),
  labels: z.array(z.object({ name: z.string() })).nullish(),
  updated_at: Time,
  pull_request: z.object({}).nullish(),
}).transform((item) => {
  const { number, html_url: url, state, title, body, updated_at } = item;
  const labels = (item.labels ?? []).map(({ name }) => name);
  const view: IssueView = { url, state, title, body, author: authorOf(item), labels };
  return { kind: item.pull_request ? ('pull' as const) : ('issue' as const), number, updated_at, view };
});

export const GiteaTimeline = z
  .array(
    z.object({
      id: z.int(),
      type: z.string(),
      user: GiteaAuthor,
      body: TextOrEmpty,
      label: z.object({ name: z.string() }).nullish(),
      created_at: Time,
    }),
  )
  .nullable()
  .transform((events) => events ?? []);

export const GiteaComment = Written.extend({
  id: z.int(),
  html_url: TextOrEmpty,
  created_at: Time,
  updated_at: Time,
}).transform((comment) => ({ ...comment, user: authorOf(comment) }));

export const GiteaReview = z.object({
  id: z.int(),
  user: GiteaAuthor,
  state: z.string(),
  body: TextOrEmpty,
  official: z.boolean(),
  dismissed: z.boolean(),
  comments_count: z.int(),
  html_url: TextOrEmpty,
  /** In spite of its name, when the review was begun. */
  submitted_at: Time,
  updated_at: Time,
});
export type GiteaReview = z.infer<typeof GiteaReview>;

export const GiteaLineComment = z.object({
  id: z.int(),
  user: GiteaAuthor,
  body: TextOrEmpty,
  resolver: z.object({}).nullish(),
  path: z.string(),
  /** The line in the new version of the file, or 0 if the comment is on `original_position` in the old one. */
  position: z.int(),
  original_position: z.int(),
  diff_hunk: TextOrEmpty,
  html_url: TextOrEmpty,
  created_at: Time,
  updated_at: Time,
});
export type GiteaLineComment = z.infer<typeof GiteaLineComment>;

const GiteaCheck = z.object({
  id: z.int(),
  context: z.string(),
  status: z.string(),
  description: TextOrEmpty,
  target_url: TextOrEmpty,
});
export type GiteaCheck = z.infer<typeof GiteaCheck>;
export const GiteaChecks = z
  .object({ statuses: z.array(GiteaCheck).nullish() })
  .transform(({ statuses }) => statuses ?? []);

/** What anybody who can read is shown of a branch's protection. */
export const GiteaMergeRules = z.object({
  required_approvals: z.int(),
  enable_status_check: z.boolean(),
  status_check_contexts: z.array(z.string()).nullish(),
  user_can_merge: z.boolean(),
});
export type GiteaMergeRules = z.infer<typeof GiteaMergeRules>;

const Pages = z.array(z.object({ id: z.int(), html_url: z.string() }));
export const GiteaRuns = z.object({ workflow_runs: Pages }).transform(({ workflow_runs }) => workflow_runs);
export const GiteaJobs = z.object({ jobs: Pages }).transform(({ jobs }) => jobs);
