// A head that contains its base's tip merges into its own tree, so what is merged is what was tested.
import { type ActionResult, type ForgeAction, JobFailed, shortSha } from '@slipway/contracts';
import type { PullView } from '@slipway/forges';
import type { GitMirror } from '@slipway/git';
import { upstreamOf } from '../forge';
import { openJobMirror } from '../job';
import type { LookContext } from './context';

export async function merge(
  pull: PullView,
  { head, reviewed_on, method }: Extract<ForgeAction, { type: 'merge' }>,
  context: LookContext,
): Promise<ActionResult> {
  const { job, following, fence } = context;
  if (pull.head !== head) return { type: 'refused', reason: `its head is now ${shortSha(pull.head)}` };
  const mirror = await openJobMirror(job, context);
  const { repository, history } = mirror;
  const url = upstreamOf(job.repo);
  const readTip = async (): Promise<string | undefined> => (await repository.refs(url)).branches.get(pull.base);

  if (!(await repository.tryEnsurePullCommit(url, pull.number, head)))
    throw new JobFailed('transient', `${url} does not give out the commit ${shortSha(head)} yet: try again later.`);
  // Read after the fetch, which may be slow: no forge can make a merge depend on the base's tip.
  const tip = await readTip();
  if (tip === undefined) return { type: 'refused', reason: `its base branch ${pull.base} is gone` };
  if (!(await history.contains(head, tip)) || !(await history.contains(tip, reviewed_on)))
    return { type: 'base-moved' };

  const safeMethod = method === 'rebase' && !(await isLinear(mirror, tip, head)) ? 'squash' : method;
  const merged = await following.merge(pull, safeMethod, fence);
  if ('refused' in merged) return { type: 'refused', reason: merged.refused };

  const landed = merged.merge_commit ?? (await readTip());
  if (landed === undefined || !(await repository.tryEnsureCommit(landed)))
    throw new JobFailed('transient', `${pull.url} is merged, but ${url} does not show that yet: try again later.`);
  return { type: 'merged', same_tree: (await history.show(landed)).tree === (await history.show(head)).tree };
}

/** A rebase drops merge commits, and with them whatever they changed or resolved. */
async function isLinear({ history }: GitMirror, tip: string, head: string): Promise<boolean> {
  return (await history.between(tip, head)).every(({ parents }) => parents.length === 1);
}
