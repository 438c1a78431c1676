// What a run finds in its repository before it begins.
import * as z from 'zod';
import { Commands, Commit, Remotes } from './code';
import { RepoConfig } from './config';
import { Check } from './evidence';
import { Sha } from './fields';
import { Criterion } from './plan';
import { InspectedPull } from './pulls/feedback';
import { IssueComments } from './pulls/sightings';

/** The item among `forge_checks` that says where the pull request goes, or why there is none. */
export const PULL_REQUEST_CHECK = 'pull request';

/** A check that `stops` is one after which a run could not be delivered. */
export const ForgeCheck = Check.extend({ stops: z.boolean().optional() });
export type ForgeCheck = z.infer<typeof ForgeCheck>;

export const Inspection = z.object({
  /** The branch that the change is for; null when `--base` named a tag or a commit. */
  base_branch: z.string().nullable(),
  base: Sha,
  /** The repository's default branch, if it has one. */
  default_branch: z.string().nullable(),
  /** If the base is on another branch: the last `commit` that it shares with the default branch. */
  shared_with_default: z.object({ commit: Sha }).optional(),
  /** From `.slipway.yml` at the base. */
  config: RepoConfig,
  /** What the repository's own files suggest. */
  detected: Commands,
  /** The checks of the repository's CI that its commands leave out, each with the reason. */
  ci_not_run: z.array(z.string()).optional(),
  rule_files: z.array(z.string()),
  /**
   * Set when the wanted branch cannot simply be made. It holds commits that the base lacks, `ours` if its head has
   * Slipway's trailer and else `theirs`; or its name has a `clash` with another branch, as `fix/it` has with `fix`.
   */
  branch_taken: z.object({ head: Sha, by: z.enum(['ours', 'theirs', 'clash']), free_name: z.string() }).nullable(),
  /** For each way on from `branch_taken`, the forge's rule that forbids it, with the remedy. */
  closed_choices: z.object({ build: z.string().nullable(), suffix: z.string().nullable() }).optional(),
  /** The name that was made of the issue's title, which `branch_taken` is then about. */
  issue_branch: z.string().optional(),
  /** Those of the plan's files that changed since its BASE_SHA. */
  stale_files: z.array(z.string()),
  /** `none`: no forge holds the repository. */
  forge: z.enum(['none', 'ready', 'no_token']),
  remotes: Remotes.optional(),
  /** What the forge and a dry run of the push showed, each as a sentence. */
  forge_checks: z.array(ForgeCheck).optional(),
  /** What the forge demands of commit messages, such as "must match the pattern ^fix". */
  message_rules: z.array(z.string()).optional(),
  /** The issue that the input named, or why it could not be read. */
  issue: z
    .union([
      z.object({
        title: z.string(),
        body: z.string(),
        criteria: z.array(Criterion),
        comments: IssueComments.optional(),
      }),
      z.object({ error: z.string() }),
    ])
    .nullable(),
  /** The existing branch that the workflow starts from. `base` is then where it left the base branch. */
  taken_up: z.object({ branch: z.string(), commit: Commit }).optional(),
  /** The pull request whose branch is `taken_up`. */
  pull: InspectedPull.optional(),
});
export type Inspection = z.infer<typeof Inspection>;

export const RepoRules = Inspection.pick({ config: true, detected: true, ci_not_run: true, rule_files: true });
export type RepoRules = z.infer<typeof RepoRules>;

/** The rules at a base that has moved. `rule_files_changed`: one of those files was added, edited or removed since. */
export const MovedRules = RepoRules.extend({ base: Sha, rule_files_changed: z.boolean() });
export type MovedRules = z.infer<typeof MovedRules>;
