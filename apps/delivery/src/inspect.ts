import { type Inspection, JobFailed, type JobInput, RUN_TRAILER } from '@slipway/contracts';
import { type GitMirror, hasWorkTree, type Refs } from '@slipway/git';
import { issueBranchName } from '@slipway/workflow';
import { type Base, chooseBase, defaultBranch } from './base';
import {
  refsByPriority,
  type RepoRefs,
  listReachable,
  clashingBranchHead,
  holdersOfBranch,
  withPushed,
} from './branches';
import { checkCommitSettings } from './commit-settings';
import { upstreamOf } from './forge';
import { inspectIssue } from './issue';
import { type DeliveryContext, openJobMirror } from './job';
import { warnOfLeftOut } from './left-out';
import { assertMerged, withBaseAfterMerge } from './merged-branch';
import { holdsThisInput, alternativeBranchName, type RunIdentity } from './own-work';
import { assertMayComment, checkDelivery } from './remotes/delivery-checks';
import { nullIfDenied } from './remotes/hosted';
import { type Resolved, resolveRemotes } from './remotes/resolve';
import { inspectPullRequest } from './revision/inspect-pull';
import { readRules } from './rules';
import { sharedWithDefault } from './shared-with-default';
import { inspectExistingBranch } from './existing-branch';

export async function inspect(given: JobInput<'inspect'>, context: DeliveryContext): Promise<Inspection> {
  if (given.pull) return inspectPullRequest(given, given.pull.url, context);
  const resolved = await resolveRemotes(given, context);
  await assertMayComment(resolved);
  const { job } = resolved;
  const mirror = await openJobMirror(job, context);
  const fetched = await listReachable(mirror, job.mode === 'full');
  if (job.mode === 'lite' && job.repo.checkout && !(await hasWorkTree(job.repo.location, context.env))) {
    const remedy = 'Run this in one of its worktrees, or use --mode full.';
    throw new JobFailed(
      'bad_input',
      `Lite mode changes files, and ${job.repo.location} has none checked out. ${remedy}`,
    );
  }
  if (job.mode === 'lite') await mirror.checkout?.assertNothingUnfinished();
  const forge = await forgeState(resolved);
  const opensPullRequest = forge === 'ready' && job.mode === 'full';
  const isPushed = opensPullRequest || (job.mode === 'full' && job.push);
  // If that server turns git away, the dry run of the push says so.
  const repoRefs = (isPushed && (await nullIfDenied(withPushed(fetched, mirror)))) || fetched;
  // A pull request needs its base on the forge, so a copy of a merged branch that is left in the checkout does not
  // count.
  const asked = withBaseAfterMerge(
    job,
    opensPullRequest ? [repoRefs.remote ?? repoRefs.own] : refsByPriority(repoRefs, job.mode),
  );
  const { base, taken_up } = job.take_up
    ? await inspectExistingBranch(asked, mirror, repoRefs, context)
    : { base: await chooseBase(asked, mirror, repoRefs), taken_up: undefined };
  if (opensPullRequest) assertCanTakePullRequest(asked, base, repoRefs);
  await mirror.repository.ensureCommit(base.sha);
  if (asked !== job) await assertMerged(job, base, mirror);
  await warnOfLeftOut({ job, mirror, repoRefs, base, opensPullRequest }, context);

  // In lite mode the remote's copy of the branch matters only at the push.
  const refSets = job.mode === 'lite' ? [repoRefs.own] : refsByPriority(holdersOfBranch(repoRefs), job.mode);
  const rules = await readRules(mirror, base.sha, job.repo);
  if (job.delivers)
    await checkCommitSettings({ ...job, base: base.sha, commit_rules: rules.config.commit }, mirror, context);
  const issue = await inspectIssue(job, context);
  const issue_branch =
    job.name_after_issue && issue && 'title' in issue ? issueBranchName(job.issue_url ?? '', issue.title) : undefined;
  const wanted = issue_branch ?? job.branch;
  const branch_taken = await branchTaken(
    { ...job, branch: wanted, base: taken_up?.commit.sha ?? base.sha },
    mirror,
    refSets,
  );
  const branch = taken_up?.branch ?? branch_taken?.free_name ?? wanted;
  const exists = refSets[0]?.branches.has(branch) ?? false;
  const taken = !taken_up && branch_taken && branch_taken.by !== 'clash' ? wanted : null;
  const planned = { branch, exists, taken, base, forge, committer: job.committer, commitRules: rules.config.commit };
  return {
    base: base.sha,
    base_branch: base.branch,
    default_branch: defaultBranch(repoRefs, job.repo.checkout),
    ...(await sharedWithDefault(base, mirror, repoRefs)),
    ...rules,
    branch_taken,
    stale_files: job.plan_base ? await staleFiles(mirror, job.plan_base, base.sha) : [],
    forge,
    ...(job.repo.remotes && { remotes: job.repo.remotes }),
    ...(await checkDelivery(resolved, planned, mirror, context)),
    issue,
    ...(issue_branch && { issue_branch }),
    ...(taken_up && { taken_up }),
  };
}

async function forgeState({ hosted }: Resolved): Promise<Inspection['forge']> {
  if (hosted === null) return 'none';
  return (await hosted.head.forge.hasWriteToken()) ? 'ready' : 'no_token';
}

function assertCanTakePullRequest(
  { repo, base_ref }: JobInput<'inspect'>,
  base: Base,
  { own, remote }: RepoRefs,
): void {
  if (base.branch !== null && (remote ?? own).branches.has(base.branch)) return;
  const name = base.branch ?? base_ref ?? 'The detached HEAD';
  const remedy = 'Push it as a branch first, or give --base a branch that is there.';
  throw new JobFailed(
    'bad_input',
    `${name} is no branch of ${upstreamOf(repo)}, so no pull request can be opened against it. ${remedy}`,
  );
}

async function branchTaken(
  job: RunIdentity & { branch: string },
  mirror: GitMirror,
  refSets: Refs[],
): Promise<Inspection['branch_taken']> {
  const { branch, base } = job;
  const clash = clashingBranchHead(branch, refSets);
  if (clash !== undefined)
    return { head: clash, by: 'clash', free_name: await alternativeBranchName(job, mirror, branch, refSets) };
  for (const head of refSets.flatMap((refs) => refs.branches.get(branch) ?? [])) {
    if ((await mirror.history.contains(base, head)) || (await holdsThisInput(job, mirror, head))) continue;
    const { trailers } = await mirror.history.show(head);
    return {
      head,
      by: RUN_TRAILER in trailers ? 'ours' : 'theirs',
      free_name: await alternativeBranchName(job, mirror, branch, refSets),
    };
  }
  return null;
}

/**
 * The plan's files that have changed since it was written. If the plan's commit cannot be found, all of them count as
 * changed.
 */
async function staleFiles(mirror: GitMirror, plan: { sha: string; files: string[] }, base: string): Promise<string[]> {
  const planned = await mirror.repository.resolve(plan.sha);
  if (planned === null) return plan.files;
  const changed = await mirror.changedPaths(planned, base);
  return plan.files.filter((file) =>
    changed.some((path) => `${path}/`.startsWith(`${file.replace(/^\.\/|\/$/g, '')}/`)),
  );
}
