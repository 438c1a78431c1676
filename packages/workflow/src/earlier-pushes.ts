// A run can be cancelled, or fail, after its push. The next run on its input goes on with that branch, and makes no second one.
import type { EarlierPush } from '@slipway/contracts';
import type { Run } from './run';
import { buildsOnBranch } from './view';

function ownPush(run: Run): EarlierPush[] {
  const { id, parent, target, options, publishing } = run;
  // What is done with a person's branch is for them to say each time.
  if (!target || publishing.own_heads.length === 0 || options.mode === 'lite' || buildsOnBranch(run)) return [];
  return [{ run_id: id, child: parent?.name ?? null, branch: target.branch, heads: publishing.own_heads }];
}

/** For the run that replaces `ended`. A completed feature stands by itself, but one repository of several does not. */
export function pushesLeftBy(ended: Run, family: readonly Run[]): EarlierPush[] {
  if (ended.state === 'completed' && !ended.queue) return [];
  const children = family.filter(({ parent }) => parent?.id === ended.id).sort(byAge);
  const done = ended.queue
    ? children.filter(({ state }) => state === 'completed').map(({ parent }) => parent?.name)
    : [];
  const pushes = [...ended.earlier_pushes, ...[ended, ...children].flatMap(ownPush)];
  return pushes.filter(({ child }) => child === null || !done.includes(child));
}

/** For a new child: what its parent was left, and what the children that it replaces have pushed. */
export function pushesForChild(parent: Run, family: readonly Run[], name: string): EarlierPush[] {
  return pushesLeftBy(parent, family).filter(({ child }) => child?.toLowerCase() === name.toLowerCase());
}

const byAge = (a: Run, b: Run): number => a.created_at.localeCompare(b.created_at);
