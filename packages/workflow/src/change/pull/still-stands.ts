// Whether an earlier revision or check makes a new one needless.
import type { Inspection } from '@slipway/contracts';
import type { ChangeRun } from '../state';
import { hasFeedback, isCheck } from './kinds';

/** `now` is a fresh inspection. Neither kind stands once the head moves, nor a revision once something is open. */
export function stillStands(run: ChangeRun, now: Inspection): boolean {
  const head = now.taken_up?.commit.sha;
  if (now.base_branch !== run.inspection?.base_branch) return false;
  if (isCheck(run)) return head === run.inspection.taken_up?.commit.sha && now.base === run.inspection.base;
  return (
    head === run.delivery?.commit && now.pull !== undefined && !hasFeedback(now.pull) && !now.pull.behind?.conflicts
  );
}
