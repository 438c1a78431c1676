import { mergeMessage, withTrailers } from '@slipway/commits';
import {
  type BaseUpdate,
  type Blobs,
  JobFailed,
  type JobInput,
  type JobOutput,
  shortSha,
  IDENTITY_TRAILER,
  RUN_TRAILER,
} from '@slipway/contracts';
import { type Combined, type GitMirror, threeWayBase } from '@slipway/git';
import { baseHead } from './base';
import { styleOf, withJobCommitter } from './commit-settings';
import { type DeliveryContext, openMirrorAtCommit } from './job';
import { refuseNewFilters } from './new-filters';
import { movedRules } from './rules';

type Job = JobInput<'prepare'>;
type Prepared = JobOutput<'prepare'>;

export async function prepare(job: Job, context: DeliveryContext): Promise<Prepared> {
  const mirror = await openMirrorAtCommit(job, context);
  const prepared = await bringUpToDate(job, mirror, context);
  if (prepared.type === 'current' || prepared.base === job.base) return prepared;
  // Rules that cannot be read fail this job. The run then stays on its base, and reads them again when it is resumed.
  return { ...prepared, ...(await movedRules(mirror, job, prepared.base)) };
}

async function bringUpToDate(job: Job, mirror: GitMirror, context: DeliveryContext): Promise<Prepared> {
  if (job.update) return mergeBase(job, job.update, mirror, context.blobs);
  if (job.take_in !== null) return mergeBranchCommits(job, job.take_in, mirror, context.blobs);
  if (job.merges_base) {
    const commit = await baseHead(job, mirror);
    const isCurrent = await mirror.history.contains(job.at.sha, commit);
    return isCurrent ? { type: 'current' } : mergeBase(job, { commit }, mirror, context.blobs);
  }
  return job.on_existing_branch ? findConflict(job, mirror) : followBase(job, mirror, context);
}

/** An existing branch is not rebased. This only reports a conflict that would keep it from being merged. */
async function findConflict(job: Job, mirror: GitMirror): Promise<Prepared> {
  const head = await baseHead(job, mirror);
  const since = await mirror.history.mergeBase(job.at.sha, head);
  // In a shallow clone, the commit that they share may only be missing.
  if (since === null && job.target.forge && !(await mirror.history.isShallow())) {
    const { branch, base_branch } = job.target;
    const what = `${branch} shares no history with ${base_branch}, so its pull request could not be merged.`;
    throw new JobFailed('needs_person', `${what} Cancel the run, and start one with another --base or --branch.`);
  }
  if (since === null || since === head) return { type: 'current' };
  await refuseNewFilters(mirror, { base: since, sha: job.at.sha, onto: head });
  const files = await mirror.history.conflicts({ since, ours: job.at.sha, theirs: head });
  return files.length === 0
    ? { type: 'current' }
    : { type: 'conflict', base: head, theirs: { sha: head, bundle: null }, files };
}

async function followBase(job: Job, mirror: GitMirror, context: DeliveryContext): Promise<Prepared> {
  const head = await baseHead(job, mirror);
  if (head === job.base) return { type: 'current' };
  const commits = await mirror.history.between(job.base, job.at.sha);
  // The base branch has moved only to a commit that this run delivered or merged.
  if (commits.some((commit) => commit.sha === head)) return { type: 'current' };
  await refuseNewFilters(mirror, { base: job.base, sha: job.at.sha, onto: head });

  // The survey signs only Slipway's own commits, and a rebase makes a person's again too.
  const result = commits.some((commit) => commit.parents.length > 1)
    ? await merge(job, head, `Merge ${job.target.base_branch} into ${job.target.branch}`, mirror)
    : await withJobCommitter(job, mirror, context, (committer) => mirror.history.by(committer).replay(commits, head));
  if (result.type === 'conflict') return { ...result, base: head, theirs: { sha: head, bundle: null } };
  return { type: 'moved', base: head, commit: await mirror.send(head, result.sha, context.blobs) };
}

async function mergeBase(job: Job, { commit: tip }: BaseUpdate, mirror: GitMirror, blobs: Blobs): Promise<Prepared> {
  await mirror.repository.ensureCommit(tip);
  await refuseNewFilters(mirror, { base: job.base, sha: job.at.sha, onto: tip });
  const result = await merge(job, tip, `Merge ${job.target.base_branch} into ${job.target.branch}`, mirror);
  if (result.type === 'conflict') return { ...result, base: tip, theirs: { sha: tip, bundle: null } };
  return { type: 'moved', base: tip, commit: await mirror.send(tip, result.sha, blobs) };
}

async function mergeBranchCommits(job: Job, head: string, mirror: GitMirror, blobs: Blobs): Promise<Prepared> {
  const { history } = mirror;
  await mirror.repository.ensureCommit(head);
  if (await history.contains(job.at.sha, head)) return { type: 'current' };
  await refuseNewFilters(mirror, { base: job.base, sha: job.at.sha, onto: head });

  // Whatever they merged from the base branch is no part of this change.
  const shared = await history.mergeBase(head, await baseHead(job, mirror));
  const base = shared !== null && (await history.contains(shared, job.base)) ? shared : job.base;
  if (job.may_fast_forward && (await history.contains(head, job.at.sha)))
    return { type: 'moved', base, commit: await mirror.send(base, head, blobs) };
  const result = await merge(job, head, `Merge newer commits into ${job.target.branch}`, mirror);
  if (result.type === 'conflict') return { ...result, base, theirs: await mirror.send(base, head, blobs) };
  return { type: 'moved', base, commit: await mirror.send(base, result.sha, blobs) };
}

async function merge(job: Job, theirs: string, subject: string, mirror: GitMirror): Promise<Combined> {
  const { history } = mirror;
  const ours = job.at.sha;
  const since = await threeWayBase(history, { ours, theirs, landed: job.update?.landed });
  if (since === null) {
    const remedy = 'Start a fresh run, with another --branch if need be.';
    throw new JobFailed('needs_person', `Commit ${shortSha(theirs)} shares no history with this run's work. ${remedy}`);
  }
  const own = (await history.between(job.base, ours)).findLast((commit) => commit.trailers[RUN_TRAILER] === job.run_id);
  const identity = own?.trailers[IDENTITY_TRAILER];
  const trailers = { [RUN_TRAILER]: job.run_id, ...(identity && { [IDENTITY_TRAILER]: identity }) };
  const style = await styleOf(job, mirror);
  const message = withTrailers(mergeMessage(subject, style), trailers, style);
  return history.merge({ ours, theirs, since, message, trailers: {} });
}
