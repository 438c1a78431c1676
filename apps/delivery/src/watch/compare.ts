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
  for (const { number, head, base, reviewed_on } of job.pulls) {
    const tip = branches.get(base);
    try {
      const hasBoth =
        tip !== undefined &&
        (await repository.tryEnsureCommit(tip)) &&
        (await repository.tryEnsurePullCommit(url, number, head));
      compared.push({ number, position: hasBoth ? await positionOf(mirror, { head, tip }, reviewed_on) : null });
    } catch (error) {
      // One pull request that git cannot handle must not hold up the others.
      context.signal.throwIfAborted();
      context.reporter.trace('warning', `Pull request ${number} could not be compared. ${messageOf(error)}`);
      compared.push({ number, position: null });
    }
  }
  return { compared };
}

async function positionOf(
  { history }: GitMirror,
  { head, tip }: Pick<Position, 'head' | 'tip'>,
  reviewedOn: string | null,
): Promise<Position | null> {
  const since = await history.mergeBase(head, tip);
  if (since === null) return null;
  const behind = since !== tip;
  const conflicts = behind ? await history.conflicts({ since, ours: head, theirs: tip }) : [];
  const rewound = reviewedOn !== null && !(await history.contains(tip, reviewedOn));
  return { head, tip, behind, rewound, conflicts: conflicts.slice(0, MAX_CONFLICTS) };
}
