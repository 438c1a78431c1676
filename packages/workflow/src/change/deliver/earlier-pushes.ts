// A run can be cancelled, or fail, after its push.
// The next run on the same input goes on with that branch, and does not make a second one.
import type { EarlierPush } from '@slipway/contracts';
import { buildsOnBranch } from '../head';
import type { ChangeRun } from '../state';

/** What the run itself has pushed, or tried to. */
export function ownPushes(run: ChangeRun): EarlierPush[] {
  const { id, parent, target, options, publishing } = run;
  if (!target || publishing.own_heads.length === 0) return [];
  // What is done with a person's own branch is for that person to say each time.
  if (options.mode === 'lite' || buildsOnBranch(run)) return [];
  return [{ run_id: id, child: parent?.name ?? null, branch: target.branch, heads: publishing.own_heads }];
}

/** For the run that replaces this one. */
export function pushesLeftByChange(run: ChangeRun): EarlierPush[] {
  return run.state === 'completed' ? [] : [...run.earlier_pushes, ...ownPushes(run)];
}
