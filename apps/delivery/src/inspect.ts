import { type Inspection, JobFailed, type JobInput, RUN_TRAILER } from '@slipway/contracts';
import { acceptanceCriteria } from '@slipway/plans';
import { type GitMirror, hasWorkTree, type Refs } from '@slipway/git';
import { type Base, chooseBase, defaultBranch } from './base';
import { inOrder, type Listing, listReachable, obstacleTo } from './branches';
import { findForge, readIssue, upstreamOf } from './forge';
import { type Context, mirrorFor } from './job';
import { assertMerged, pastMerge } from './merged-branch';
import { holdsThisInput, otherName, type Owner } from './own-work';
import { readRules } from './rules';
import { takeUp } from './take-up';

export async function inspect(job: JobInput<'inspect'>, context: Context): Promise<Inspection> {
  const mirror = await mirrorFor(job, context);
  const listing = await listReachable(mirror, job.mode === 'full');
  if (job.mode === 'lite' && job.repo.checkout && !(await hasWorkTree(job.repo.location, context.env))) {
    const remedy = 'Run this in one of its worktrees, or use --mode full.';
    throw new JobFailed(
      'bad_input',
      `Lite mode changes files, and ${job.repo.location} has none checked out. ${remedy}`,
    );
  }
  const forge = await forgeState(job, context);
  const proposes = forge === 'ready' && job.mode === 'full';
  // A pull request needs its base on the forge, whatever copy of a merged branch is left in the checkout.
  const asked = pastMerge(job, proposes ? [listing.remote ?? listing.own] : inOrder(listing, job.mode));
  const { base, taken_up } = job.take_up
    ? await takeUp(asked, mirror, listing, context)
    : { base: await chooseBase(asked, mirror, listing), taken_up: undefined };
  if (proposes) assertCanTakePullRequest(asked, base, listing);
  await mirror.repository.obtain(base.sha);
  if (asked !== job) await assertMerged(job, base, mirror);

  // In lite mode the remote's copy of the branch matters only at the push.
  const places = job.mode === 'lite' ? [listing.own] : inOrder(listing, job.mode);
  return {
    base: base.sha,
    base_branch: base.branch,
    default_branch: defaultBranch(listing, job.repo.checkout),
    ...(await readRules(mirror, base.sha)),
    branch_taken: await branchTaken({ ...job, base: taken_up?.commit.sha ?? base.sha }, mirror, places),
    stale_files: job.plan_base ? await staleFiles(mirror, job.plan_base, base.sha) : [],
    forge,
    issue: job.issue_url === null ? null : await issueAt(job.issue_url, job, context),
    ...(taken_up && { taken_up }),
  };
}

async function forgeState(job: JobInput<'inspect'>, context: Context): Promise<Inspection['forge']> {
  const forge = findForge(job, context);
  if (forge === null) return 'none';
  return (await forge.hasWriteToken()) ? 'ready' : 'no_token';
}

function assertCanTakePullRequest({ repo, base_ref }: JobInput<'inspect'>, base: Base, { own, remote }: Listing): void {
  if (base.branch !== null && (remote ?? own).branches.has(base.branch)) return;
  const name = base.branch ?? base_ref ?? 'The detached HEAD';
  const remedy = 'Push it as a branch first, or give --base a branch that is there.';
  throw new JobFailed(
    'bad_input',
    `${name} is no branch of ${upstreamOf(repo)}, so no pull request can be opened against it. ${remedy}`,
  );
}

async function issueAt(url: string, job: JobInput<'inspect'>, context: Context): Promise<Inspection['issue']> {
  try {
    const { title, body } = await readIssue(url, job, context);
    return { title, body, criteria: acceptanceCriteria(body) };
  } catch (error) {
    if (error instanceof JobFailed && error.failure !== 'transient') return { error: error.message };
    throw error;
  }
}

async function branchTaken(
  job: Owner & { branch: string },
  mirror: GitMirror,
  places: Refs[],
): Promise<Inspection['branch_taken']> {
  const { branch, base } = job;
  const obstacle = obstacleTo(branch, places);
  if (obstacle !== undefined)
    return { head: obstacle, by: 'clash', free_name: await otherName(job, mirror, branch, places) };
  for (const head of places.flatMap((refs) => refs.branches.get(branch) ?? [])) {
    if ((await mirror.history.contains(base, head)) || (await holdsThisInput(job, mirror, head))) continue;
    const { trailers } = await mirror.history.show(head);
    return {
      head,
      by: RUN_TRAILER in trailers ? 'ours' : 'theirs',
      free_name: await otherName(job, mirror, branch, places),
    };
  }
  return null;
}

/** If the plan's commit cannot be found, none of its files can be vouched for. */
async function staleFiles(mirror: GitMirror, plan: { sha: string; files: string[] }, base: string): Promise<string[]> {
  const planned = await mirror.repository.resolve(plan.sha);
  if (planned === null) return plan.files;
  const changed = await mirror.changedPaths(planned, base);
  return plan.files.filter((file) =>
    changed.some((path) => `${path}/`.startsWith(`${file.replace(/^\.\/|\/$/g, '')}/`)),
  );
}
