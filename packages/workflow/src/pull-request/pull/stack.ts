// A pull request that was proposed on the branch of another follows that one's change, wherever it is merged.
import type { Context, OtherPull } from '../context';
import type { WatchedPull } from './state';
import { wait, type Situation, type Step } from './step';

/** The merged pull requests below it, nearest first, and the next one down if its branch has their changes now. */
export function stackUnder(pull: WatchedPull, { pulls }: Context): { merged: OtherPull[]; holder: OtherPull | null } {
  const merged: OtherPull[] = [];
  let next = pulls.get(pull.below ?? '');
  while (next?.state === 'merged') {
    const lower = pulls.get(next.below ?? '');
    merged.push(next);
    next = lower?.branch === next.base ? lower : undefined;
  }
  return { merged, holder: next ?? null };
}

/** Null unless a pull request below it is merged, and it has yet to catch up with that. */
export function restack({ pull, following, position, context }: Situation): Step | null {
  const { merged } = stackUnder(pull, context);
  const base = merged.at(-1)?.base;
  if (base === undefined || !(following.conflicts || following.merge)) return null;
  if (merged.some(({ branch }) => branch === pull.header.base)) {
    if (pull.refusal && pull.refusal.retry_at > context.time) return wait(pull.refusal.reason);
    return { type: 'act', standing: `It is being moved to ${base}.`, action: { type: 'retarget', base } };
  }
  const keyOf = ({ head }: OtherPull): string => `restack:${head}`;
  const landed = merged.find((other) => !pull.done.includes(keyOf(other)));
  if (!landed || !position?.behind) return null;
  return {
    type: 'start',
    run: 'revision',
    keys: merged.map(keyOf),
    origin: { update: true, merged_below: landed.head },
  };
}
