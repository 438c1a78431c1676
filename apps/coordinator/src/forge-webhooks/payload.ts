// What a forge's webhook is about. Nothing else of it is used: the truth is read from the forge's API.
import type { ForgeEntry, ItemRef } from '@slipway/contracts';
import * as z from 'zod';

export interface Subject {
  /** The repository's web URL. An organization's ping has none. */
  repository: string | undefined;
  items: ItemRef[];
  commits: string[];
}

/** Each forge has dozens of events, and some use a field's name for something else. */
const ifPresent = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> =>
  schema.optional().catch(undefined);

const ItemNumber = z.int32().positive();
/** The push that deletes a branch names a commit of zeros. */
const CommitId = ifPresent(z.string().regex(/^(?!0+$)([0-9a-f]{40}|[0-9a-f]{64})$/));
const OnCommit = ifPresent(z.object({ head_sha: CommitId }));
const GitLabItem = ifPresent(z.object({ iid: ItemNumber }));

/** Gitea's payloads have the shape of GitHub's. */
const GitHubPayload = z.object({
  repository: ifPresent(z.object({ html_url: z.string() })),
  pull_request: ifPresent(z.object({ number: ItemNumber })),
  issue: ifPresent(z.object({ number: ItemNumber, pull_request: ifPresent(z.object({})) })),
  sha: CommitId,
  after: CommitId,
  check_run: OnCommit,
  check_suite: OnCommit,
  workflow_run: OnCommit,
  workflow_job: OnCommit,
});

const GitLabPayload = z.object({
  object_kind: ifPresent(z.string()),
  project: ifPresent(z.object({ web_url: z.string() })),
  /** An older GitLab's job event has no `project`. */
  repository: ifPresent(z.object({ homepage: z.string() })),
  object_attributes: ifPresent(z.object({ iid: ifPresent(ItemNumber), sha: CommitId })),
  merge_request: GitLabItem,
  issue: GitLabItem,
  sha: CommitId,
  after: CommitId,
});

const itemsOf = (kind: ItemRef['kind'], number: number | undefined): ItemRef[] =>
  number === undefined ? [] : [{ kind, number }];

const distinct = (commits: (string | undefined)[]): string[] => [...new Set(commits.filter((id) => id !== undefined))];

function ofGitHub(payload: z.infer<typeof GitHubPayload>): Subject {
  const { repository, pull_request, issue, sha, after, check_run, check_suite, workflow_run, workflow_job } = payload;
  const checks = [check_run, check_suite, workflow_run, workflow_job];
  return {
    repository: repository?.html_url,
    // A comment on a pull request comes as one on an issue.
    items: pull_request
      ? itemsOf('pull', pull_request.number)
      : itemsOf(issue?.pull_request ? 'pull' : 'issue', issue?.number),
    commits: distinct([sha, after, ...checks.map((check) => check?.head_sha)]),
  };
}

function ofGitLab(payload: z.infer<typeof GitLabPayload>): Subject {
  const { object_kind: kind, project, object_attributes: own, merge_request, issue, sha, after } = payload;
  return {
    repository: project?.web_url ?? payload.repository?.homepage,
    // A pipeline has an `iid` of its own too.
    items: [
      ...itemsOf('pull', kind === 'merge_request' ? own?.iid : merge_request?.iid),
      ...itemsOf('issue', kind === 'issue' || kind === 'work_item' ? own?.iid : issue?.iid),
    ],
    commits: distinct([own?.sha, sha, after]),
  };
}

export function subjectOf(type: ForgeEntry['type'], payload: Record<string, unknown>): Subject {
  return type === 'gitlab' ? ofGitLab(GitLabPayload.parse(payload)) : ofGitHub(GitHubPayload.parse(payload));
}
