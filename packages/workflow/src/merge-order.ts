import type { ChangeRun } from './change/state';
import { featuresOf } from './queue/features';
import { childrenInMergeOrder } from './repositories/merge-order';
import type { Run } from './run';

/** The runs whose pull requests are merged before that of `child`. `family` holds its parent, if it has one. */
export function mergedBefore(child: ChangeRun, family: readonly Run[]): string[] {
  const parent = family.find(({ id }) => id === child.parent?.id);
  if (parent?.kind === 'repositories') {
    const ids = childrenInMergeOrder(parent).flatMap(({ run_id, left_out }) => (left_out ? [] : [run_id]));
    return ids.slice(0, Math.max(ids.indexOf(child.id), 0));
  }
  if (parent?.kind !== 'queue') return [];
  const features = featuresOf(parent);
  const needed = features.find(({ run }) => run === child.id)?.depends_on ?? [];
  return features.flatMap(({ id, run, delivered }) => (needed.includes(id) && run && delivered ? [run] : []));
}
