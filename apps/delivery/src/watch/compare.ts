import { type JobInput, type JobOutput, messageOf, type Position } from '@slipway/contracts';
import type { GitMirror } from '@slipway/git';
import { upstreamOf } from '../forge';
import { type DeliveryContext, openJobMirror } from '../job';

const MAX_CONFLICTS = 20;

export async function compare(job: JobInput<'compare'>, context: DeliveryContext): Promise<JobOutput<'compare'>> {
  const mirror = await openJobMirror(job, context);
  const { repository } = mirror;
  const url = upstreamOf(job.repo);
  const { branches } = await repository.refs(url);
  const compared: JobOutput<'compare'>['compared'] = [];
  for (const { number, head, base } of job.pulls) {
    const tip = branches.get(base);
    try {
      const hasBoth =
        tip !== undefined &&
        (await repository.tryEnsureCommit(tip)) &&
        (await repository.tryEnsurePullCommit(url, number, head));
      compared.push({ number, position: hasBoth ? await positionOf(mirror, head, tip) : null });
    } catch (error) {
      // One pull request that git cannot handle must not hold up the others.
      context.signal.throwIfAborted();
      context.reporter.trace('warning', `Pull request ${number} could not be compared. ${messageOf(error)}`);
      compared.push({ number, position: null });
    }
  }
  return { compared };
}

async function positionOf({ history }: GitMirror, head: string, tip: string): Promise<Position | null> {
  const since = await history.mergeBase(head, tip);
  if (since === null) return null;
  const behind = since !== tip;
  const conflicts = behind ? await history.conflicts({ since, ours: head, theirs: tip }) : [];
  return { head, tip, behind, conflicts: conflicts.slice(0, MAX_CONFLICTS) };
}
