import { setTimeout as sleep } from 'node:timers/promises';
import { JobFailed, shortSha } from '@slipway/contracts';
import type { Forge, PullRequestSpec, PullRequest } from '@slipway/forges';
import { requireForge, pushUrlOf } from '../forge';
import { type BranchMoved, ensureBranch, type PublishContext } from '../ensure-branch';
import { endedTooSoon, mergedAlready } from './earlier';
import { isInFork, setStatus } from './set-status';
import { statusOf } from './status';
import { findTemplate } from './template';
import { pullRequestBody } from './text';
import { styledTitle } from './title';

/** A forge learns of a push in the background, so for a while a pull request may show the head before it. */
export const READ_BACK_WAITS_MS = [0, 500, 2000, 8000];

/** Pushes the commit, and converges on one pull request whose head it is. */
export async function publishPullRequest(publishing: PublishContext): Promise<PullRequest | BranchMoved> {
  const { job, context } = publishing;
  const forge = requireForge(job, context);
  const base = job.target.base_branch;
  if (base === null)
    throw new JobFailed('bad_input', 'A pull request needs a branch as its base. Give --base a branch.');

  const answer = (await mergedAlready(publishing, forge, base)) ?? (await open(publishing, forge, base));
  if ('type' in answer) return answer;
  await markPassed(publishing, forge, answer);
  return answer;
}

export async function markPassed(
  { job, context }: PublishContext,
  forge: Forge,
  { state }: PullRequest,
): Promise<void> {
  const status = { passed: true, description: statusOf(job.dossier), url: job.dossier.run_url };
  const mayBeRefused = state === 'merged' || (job.revises !== undefined && isInFork(job.repo));
  await setStatus(forge, { sha: job.at.sha, status, mayBeRefused }, context);
}

async function open(publishing: PublishContext, forge: Forge, base: string): Promise<PullRequest | BranchMoved> {
  const { job, mirror, context } = publishing;
  const { branch, draft } = job.target;
  const moved = await ensureBranch(publishing, [pushUrlOf(job.repo)]);
  if (moved) return moved;
  const template = await findTemplate(mirror, job.base, forge);
  const continues = job.earlier_pushes?.find((push) => push.branch === branch)?.run_id;
  const content = { run: job.run_id, continues, dossier: job.dossier, template, repo: job.repo.name };
  const warn = (message: string): void => context.reporter.trace('warning', message);
  const body: PullRequestSpec['body'] = (currentBody, escapeForForge) => {
    const revised = pullRequestBody(content, currentBody, escapeForForge);
    if (revised === null)
      warn("The pull request's description is full, so it says nothing of this run and closes no issue for it.");
    return revised ?? currentBody;
  };
  const proposal = { title: await styledTitle(publishing), body, branch, base, draft };
  const pull = await forge.ensurePullRequest(proposal, () => context.fence());
  return readBack(publishing, forge, pull);
}

async function readBack(
  publishing: PublishContext,
  forge: Forge,
  { number, url }: PullRequest,
): Promise<PullRequest | BranchMoved> {
  const { job, context } = publishing;
  const { sha } = job.at;
  for (const waitMs of READ_BACK_WAITS_MS) {
    await sleep(waitMs, undefined, { signal: context.signal });
    const now = await forge.pullRequest(number);
    if (now?.state === 'merged' && now.head === sha) return now;
    if (now && now.state !== 'open') throw endedTooSoon(now, sha);
    // Only the branch itself shows whether the forge is lagging or somebody else has pushed.
    const moved = await ensureBranch(publishing, [pushUrlOf(job.repo)]);
    if (moved) return moved;
    if (now?.head === sha) return now;
  }
  throw new JobFailed(
    'transient',
    `${url} does not show ${shortSha(sha)} as its head yet. If this goes on, check the forge.`,
  );
}
