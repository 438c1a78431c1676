// A workflow that starts from an existing branch.
import { clip, type Inspection, JobFailed, type JobInput } from '@slipway/contracts';
import type { GitMirror } from '@slipway/git';
import { type Base, chooseBase, defaultBranch } from './base';
import { headOf, type Listing } from './branches';
import type { Context } from './job';

type Job = JobInput<'inspect'>;

interface Branch {
  name: string;
  head: string;
}

function refuse(message: string): never {
  throw new JobFailed('bad_input', message);
}

/** A person's own copy comes first, as it may be ahead of the remote's. */
function find(typed: string, { own, remote }: Listing): Branch | null {
  const name = typed.trim().replace(/^refs\/heads\//, '');
  const head = headOf(name, remote ? [own, remote] : [own]);
  if (head !== undefined) return { name, head };
  const theirs = name.replace(/^origin\//, '');
  const pushed = remote?.branches.get(theirs);
  return pushed === undefined ? null : { name: theirs, head: pushed };
}

function chooseBranch({ repo, take_up }: Job, listing: Listing): Branch {
  const named = take_up?.named;
  if (named) return find(named, listing) ?? refuse(`${repo.name} has no branch called ${named}. Check --branch.`);
  const input = take_up?.input.trim() ?? '';
  const found = find(input, listing);
  if (found) return found;
  // Otherwise a mistyped name would pass for an instruction, and another branch be taken up.
  if (/^\S+$/.test(input))
    refuse(`${repo.name} has no branch called ${clip(input, 200)}. Check the name, or give one with --branch.`);
  return (
    find((repo.checkout && listing.own.headBranch) || '', listing) ??
    refuse(
      `This workflow starts from a branch of ${repo.name}, and the input is the name of none. Name one with --branch.`,
    )
  );
}

/** The branch's head, and as the base the commit where it left the base branch. */
export async function takeUp(
  job: Job,
  mirror: GitMirror,
  listing: Listing,
  { blobs }: Context,
): Promise<{ base: Base; taken_up: Inspection['taken_up'] }> {
  const { name, head } = chooseBranch(job, listing);
  const base_ref =
    job.base_ref ??
    defaultBranch(listing, job.repo.checkout) ??
    refuse(`${job.repo.name} has no default branch to compare ${name} with. Name one with --base.`);
  const tip = await chooseBase({ ...job, base_ref }, mirror, listing);
  await mirror.repository.obtain(tip.sha);
  await mirror.repository.obtain(head);
  const sha = await mirror.history.mergeBase(tip.sha, head);
  if (!sha) refuse(`${name} shares no history with ${base_ref}. Give --base the branch that it was made from.`);
  if (sha === head)
    refuse(`${name} has no commit that ${base_ref} lacks. Name another branch with --branch, or another --base.`);
  return { base: { sha, branch: tip.branch }, taken_up: { branch: name, commit: await mirror.send(sha, head, blobs) } };
}
