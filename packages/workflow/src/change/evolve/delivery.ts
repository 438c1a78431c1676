// Events on the way from an accepted head to a delivered one.
import type { EventsOf, Reducers } from '../../engine/fact';
import type { ChangeRun } from '../state';

export const DELIVERY_REDUCERS: Reducers<ChangeRun, EventsOf<'delivery' | 'check'> | 'job.queued'> = {
  // The commit counts as pushed from now on, since a worker can push and then die before it reports.
  'job.queued': ({ publishing }, { purpose }) =>
    purpose.type === 'publish'
      ? { publishing: { ...publishing, own_heads: [...new Set([...publishing.own_heads, purpose.head])] } }
      : {},
  'delivery.prepared': ({ publishing }) => {
    const shared = publishing.shared || publishing.take_in !== null;
    return { publishing: { ...publishing, prepared: true, take_in: null, shared }, catching_up: false };
  },
  'delivery.conflicted': ({ publishing }, conflict) => ({ publishing: { ...publishing, conflict } }),
  'delivery.overtaken': ({ publishing, target, rounds, pull_request }, { head }) => {
    // Where the run commits to its own base branch, newer commits there are simply a base that moved.
    // A fork's branch is another branch, whatever its name.
    const isBase = pull_request === null && target?.branch === target?.base_branch;
    return {
      publishing: { ...publishing, prepared: false, take_in: isBase ? null : head, overtaken_by: head },
      rounds: { ...rounds, overtaken: rounds.overtaken + 1 },
    };
  },
  'delivery.abandoned': ({ publishing }, { reason }) => ({ publishing: { ...publishing, abandoned: reason } }),
  'delivery.withheld': ({ evidence }) => ({ evidence: { ...evidence, is_candidate: false } }),
  'delivery.completed': (_run, delivery) => ({ delivery }),
  'check.posted': (_run, posted) => ({ posted }),
};
